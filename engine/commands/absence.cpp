// A seat is never rewound, so neither of these is a deed.

#include "engine/combat/joining.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/commands/lifting.hpp"
#include "engine/play/steps.hpp"

namespace earshot {
namespace {

void set_away(Play& play, Seat seat, bool away, const std::string& news) {
  seat.away = away;
  play.tell_all(protocol::Narration{seat.name + news});
  play.world().put(std::move(seat));
}

template <class Test>
std::vector<CreatureId> creatures_where(const World& world, Test test) {
  std::vector<CreatureId> ids;
  for (const Creature& creature : world.all<Creature>()) {
    if (test(creature)) ids.push_back(creature.id);
  }
  return ids;
}

/// Whom a party member comes back to: the party may have moved on, or split.
const Creature& guide_for(const World& world, const Creature& creature) {
  const Creature* guide = &creature;
  if (!creature.is_with_party()) return *guide;
  for (const Creature& member : world.all<Creature>()) {
    if (!member.is_with_party()) continue;
    if (member.scene == creature.scene) return member;
    if (guide == &creature) guide = &member;
  }
  return *guide;
}

Result<> rejoin(Play& play, Creature creature) {
  creature.veiled = false;
  const Creature& guide = guide_for(play.world(), creature);
  if (lift_near(play, creature, play.world().get<Scene>(guide.scene), guide.stance.at)) return {};
  return refuse("There is no room beside the party for {}.", creature.name);
}

}  // namespace

Result<Reply> handle(Play& play, const protocol::SendAway& command) {
  World& world = play.world();
  const auto* player = world.find<Seat>(command.seat);
  if (player == nullptr || player->role != Role::player) return refuse("There is no such player.");
  if (player->away) return refuse("{} is away already.", player->name);
  const Seat* stand_in = command.lend_to ? world.find<Seat>(*command.lend_to) : nullptr;
  if (command.lend_to && (stand_in == nullptr || stand_in == player || stand_in->away ||
                          stand_in->role == Role::screen))
    return refuse("Lend to the DM, or to another player who is here.");

  for (const CreatureId id :
       creatures_where(world, [&](const Creature& one) { return one.holder == player->id; })) {
    // A summons may have ended as its caster left.
    if (world.find<Creature>(id) == nullptr) continue;
    if (stand_in == nullptr) {
      call_off_walk(world, id);
      leave_fight(play, world.get<Creature>(id));
    }
    play.edit(id, [&](Creature& creature) {
      // One that it had only borrowed still goes back to its own player.
      if (!creature.loan) creature.loan = Loan{player->id};
      creature.holder = stand_in != nullptr && !is_dm(*stand_in) ? command.lend_to : std::nullopt;
      if (stand_in == nullptr) creature.loan->off_the_map = !std::exchange(creature.veiled, true);
    });
  }
  set_away(play, *player, true,
           stand_in != nullptr ? fmt::format(" is away, and {} stands in.", stand_in->name)
                               : " is away.");
  play.perceive({.stagecraft = true});
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::ComeBack& command) {
  World& world = play.world();
  if (!play.actor().is_dm() && command.seat != play.actor().seat())
    return refuse("Only the DM can bring someone else back.");
  const auto* player = world.find<Seat>(command.seat);
  if (player == nullptr || !player->away) return refuse("That player is not away.");

  for (const CreatureId id : creatures_where(world, [&](const Creature& one) {
         return one.loan && one.loan->player == player->id;
       })) {
    Creature creature = world.get<Creature>(id);
    const bool is_off_the_map = creature.loan.value().off_the_map && creature.veiled;
    creature.loan.reset();
    creature.holder = player->id;
    if (!is_off_the_map) {
      world.put(std::move(creature));
    } else if (const auto back = rejoin(play, std::move(creature)); !back) {
      return refusal_of(back);
    }
  }
  set_away(play, *player, false, " is back.");
  play.perceive({.stagecraft = true});
  return Reply{};
}

}  // namespace earshot
