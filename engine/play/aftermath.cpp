#include "engine/play/aftermath.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/combat/order.hpp"
#include "protocol/listing.hpp"

namespace earshot {
namespace {

/// The creatures outside the party that a member who is with it sees. Some come twice.
std::vector<const Creature*> strangers_seen(const World& world, const Perception& perception) {
  std::vector<const Creature*> seen;
  for (const CreatureId member : perception.explorers()) {
    if (!world.get<Creature>(member).is_with_party()) continue;
    for (const Notice& notice : world.of<Notice>(member)) {
      if (notice.awareness != Awareness::seen) continue;
      const auto& target = world.get<Creature>(notice.id.target);
      if (target.side != Side::party) seen.push_back(&target);
    }
  }
  return seen;
}

CopyId copy_id_of(const Creature& creature) {
  return {creature.scene, std::string{creature.appearance().name}, creature.id};
}

/// Those who were only now put on the stage are no news to the DM who put them there.
bool is_new(CreatureId id, const Changes& changes) {
  const auto change = changes.of<Creature>().find(id);
  return change != changes.of<Creature>().end() && !change->second.before;
}

/// The target was hidden, or has been seen for the first time since it last was.
bool is_news(const Change<Notice>& change) {
  return change.after && (!change.before || (change.after->name && !change.before->name));
}

/// With its number, if the party knows it by its true name as one of several.
std::string name_with_number(const World& world, const Creature& creature) {
  const auto* copy = world.find<Copy>({creature.scene, creature.name, creature.id});
  return copy != nullptr && copy->number > 1 ? fmt::format("{} {}", creature.name, copy->number)
                                             : creature.name;
}

}  // namespace

void drop_loose_ends(World& world) {
  const auto is_gone = [&](SeatId seat) { return world.find<Seat>(seat) == nullptr; };
  for (const Creature& creature : world.all<Creature>()) {
    const bool has_no_holder = creature.holder && is_gone(*creature.holder);
    const bool has_no_player = creature.loan && is_gone(creature.loan->player);
    if (!has_no_holder && !has_no_player) continue;
    Creature freed = creature;
    if (has_no_holder) freed.holder.reset();
    if (has_no_player) freed.loan.reset();
    world.put(std::move(freed));
  }
  for (const Entry& entry : world.all<Entry>()) {
    if (entry.owner && is_gone(*entry.owner)) world.put(Entry{entry.id, entry.block});
  }
  world.erase_if<Profile>(
      [&](const Profile& profile) { return world.find<Creature>(profile.id) == nullptr; });
  world.erase_if<Fight>([&](const Fight& fight) { return world.find<Scene>(fight.id) == nullptr; });
  world.erase_if<Action>([&](const Action& action) {
    const auto* request = std::get_if<Consenting>(&action.steps.back());
    const bool is_card = !action.waits_on.lines.empty();
    return (!is_card && world.find<Creature>(action.waits_on.creature) == nullptr) ||
           (request != nullptr && is_gone(request->seat));
  });
}

void number_copies(World& world, const Perception& perception) {
  const auto is_numbered = [&](const Creature* creature) {
    return world.find<Copy>(copy_id_of(*creature)) != nullptr;
  };
  std::vector<const Creature*> met = strangers_seen(world, perception);
  std::erase_if(met, is_numbered);
  std::ranges::sort(met, {}, [](const Creature* creature) {
    return std::tuple{creature->stance.at, creature->stance.elevation, creature->size,
                      creature->appearance().icon};
  });
  for (const Creature* creature : met) {
    if (is_numbered(creature)) continue;
    Copy copy{copy_id_of(*creature)};
    for (const Copy& other : world.of<Copy>(creature->scene)) {
      if (other.id.name == copy.id.name) copy.number = std::max(copy.number, other.number + 1);
    }
    world.put(std::move(copy));
  }
}

bool wake_those_seen(World& world, const Perception& perception) {
  bool any = false;
  for (const Creature* seen : strangers_seen(world, perception)) {
    if (!seen->is_idle()) continue;
    Creature woken = *seen;
    woken.idle = false;
    world.put(std::move(woken));
    any = true;
  }
  return any;
}

void raise_alert(Play& play, const Changes& changes, const Changes& learnt) {
  const World& world = play.game().world();
  std::map<std::pair<CreatureId, Awareness>, std::vector<std::string_view>> noticed;
  for (const auto& [pair, change] : learnt.of<Notice>()) {
    if (!is_news(change) || is_new(pair.viewer, changes) || is_new(pair.target, changes)) continue;
    const auto& enemy = world.get<Creature>(pair.viewer);
    const auto& member = world.get<Creature>(pair.target);
    if (enemy.side == Side::enemy && !enemy.veiled && member.is_in_party() &&
        !world.get<Scene>(enemy.scene).simple && fight_of(world, enemy) == nullptr) {
      noticed[{enemy.id, change.after->awareness}].emplace_back(member.name);
    }
  }
  if (noticed.empty()) return;

  protocol::Alert alert;
  for (const auto& [how, members] : noticed) {
    const auto [enemy, awareness] = how;
    alert.text += fmt::format("{}{} {} {}.", alert.text.empty() ? "" : " ",
                              name_with_number(world, world.get<Creature>(enemy)),
                              awareness == Awareness::seen ? "sees" : "locates", listed(members));
    if (alert.enemies.empty() || alert.enemies.back() != dm_handle_of(enemy))
      alert.enemies.push_back(dm_handle_of(enemy));
  }
  play.tell(is_dm, alert);
  if (play.rules().alerts_pause && !play.actor().is_dm()) play.world().put(Pause{});
}

void tell_of_traps(Play& play, const Changes& learnt) {
  const World& world = play.game().world();
  std::vector<std::tuple<Point, std::string, CreatureId>> finds;
  for (const auto& [id, change] : learnt.of<KnownFixture>()) {
    const auto* trap = world.find<Fixture>(id.fixture);
    if (!change.before && trap != nullptr && trap->must_be_found() &&
        world.find<Creature>(id.creature) != nullptr)
      finds.emplace_back(trap->at, std::get<Hazard>(trap->look).name, id.creature);
  }
  std::ranges::sort(finds);
  for (const auto& [at, name, finder] : finds) {
    play.recount(Doing{.subject = &world.get<Creature>(finder),
                       .predicate = "notices a trap: " + name,
                       .audience = Audience::holder});
  }
}

}  // namespace earshot
