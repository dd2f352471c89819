#include "engine/play/searching.hpp"

#include <fmt/ranges.h>

#include "engine/combat/influences.hpp"
#include "engine/combat/rolls.hpp"
#include "engine/perception/awareness.hpp"
#include "engine/perception/landmarks.hpp"
#include "engine/rules/senses.hpp"

namespace earshot {
namespace {

constexpr Feet secret_door_range = 15_ft;

/// Both dice always fall and show, so that the roll does not tell what is there.
struct PerceptionRoll {
  int first = 0;
  int second = 0;
  Odds odds;  ///< The searcher's own, whatever it looks for.

  [[nodiscard]] int with(Edge edge) const {
    const bool advantage = edge == Edge::advantage || odds.has(Mode::advantage);
    if (advantage == (edge == Edge::disadvantage || odds.has(Mode::disadvantage))) return first;
    return advantage ? std::max(first, second) : std::min(first, second);
  }
};

PerceptionRoll roll_perception(Play& play, const Creature& searcher) {
  const Combatant self{play.game(), searcher};
  PerceptionRoll roll{.odds = odds_of(self, {.skill = Skill::perception})};
  // A keen sense counts only against what it would find, which the edge says.
  std::erase_if(roll.odds.reasons, [&](const Odds::Reason& reason) {
    return reason.mode == Mode::advantage &&
           std::ranges::any_of(self.traits(),
                               [&](const Trait* trait) { return trait->label == reason.text; });
  });
  Rolled shown = roll_d20(play, searcher, {roll.odds.bonus, roll.odds.dice}, "Perception");
  const int second = roll_d20(play, searcher, {}, "Perception").natural;
  shown.result.terms.front().dice.push_back({second, protocol::DieFate::dropped});
  shown.result.comment = "Search. The second die counts only with advantage or disadvantage";
  for (const std::string& reason : roll.odds.in_words()) *shown.result.comment += "; " + reason;
  play.tell_roll(searcher, shown.result);
  undergo(play, searcher.id, Occurrence::checks);
  roll.first = shown.total;
  roll.second = shown.total - shown.natural + second;
  return roll;
}

std::set<Pair> hiders_found(const Game& game, const Creature& searcher,
                            const PerceptionRoll& roll) {
  std::set<Pair> found;
  const Watcher& watcher = game.perception().of(searcher);
  for (const auto& [id, other] : game.perception().in(searcher.scene).watchers()) {
    const Creature& hider = other.creature();
    const Pair pair{searcher.id, id};
    if (id == searcher.id || !hider.hiding || game.world().find<Notice>(pair) != nullptr) continue;
    const Verdict verdict = judge(watcher, hider, History::hidden);
    if (verdict.ground == Verdict::Ground::stealth &&
        game.rules().ask(HiderFound{roll.with(verdict.edge), hider.hiding->total}).found) {
      found.insert(pair);
    }
  }
  return found;
}

std::vector<const Wall*> secret_doors_found(const Game& game, const Creature& searcher, int total) {
  std::vector<const Wall*> found;
  for (const Wall& door : game.world().all<Wall>()) {
    if (door.kind == WallKind::secret_door && door.scene == searcher.scene && total >= door.dc &&
        game.world().find<KnownDoor>({searcher.id, door.id}) == nullptr &&
        distance_between(searcher.space(), door.segment()) <= reach_of(secret_door_range) &&
        game.perception().of(searcher).sees(door)) {
      found.push_back(&door);
    }
  }
  return found;
}

std::set<std::string> find_traps(Play& play, const Creature& searcher, const PerceptionRoll& roll) {
  World& world = play.world();
  std::set<std::string> finds;
  for (const Fixture& trap : world.all<Fixture>()) {
    if (trap.scene != searcher.scene || trap.veiled || !trap.must_be_found() ||
        world.find<KnownFixture>({searcher.id, trap.id}) != nullptr)
      continue;
    const auto edge = edge_against_trap(play.game().perception().of(searcher), trap);
    if (!edge || roll.with(*edge) < trap.trap->find_dc) continue;
    learn_of_fixture(world, searcher.id, trap);
    finds.insert("a trap: " + std::get<Hazard>(trap.look).name);
  }
  return finds;
}

/// Listening needs no roll: what stirred is located, and stays so for the rest of the party too.
bool listen(World& world, const Creature& searcher, Occasion& occasion) {
  bool any = false;
  for (const Notice& notice : world.of<Notice>(searcher.id)) {
    if (!notice.vague) continue;
    any = true;
    occasion.found.insert(notice.id);
    Creature heard = world.get<Creature>(notice.id.target);
    if (searcher.is_with_party()) heard.idle = false;
    world.put(std::move(heard));
  }
  return any;
}

/// A find ends the disguise for all only if the party makes it. Anyone else's is their own secret.
std::set<std::string> see_through_disguises(World& world, const Creature& searcher, int total) {
  std::set<std::string> finds;
  for (const Notice& notice : world.of<Notice>(searcher.id)) {
    Creature seen = world.get<Creature>(notice.id.target);
    if (notice.awareness != Awareness::seen || seen.side == Side::party || !seen.disguise ||
        !seen.disguise->dc || total < *seen.disguise->dc) {
      continue;
    }
    const std::string disguise = seen.disguise->name;
    seen.disguise.reset();
    finds.insert(fmt::format("{} disguised as {}", seen.appearance().name, disguise));
    if (searcher.is_with_party()) world.put(std::move(seen));
  }
  return finds;
}

}  // namespace

Result<> search(Play& play, const Creature& searcher, const protocol::Act& /*act*/) {
  const PerceptionRoll roll = roll_perception(play, searcher);
  World& world = play.world();
  std::vector<std::string> finds;
  Occasion occasion{.found = hiders_found(play.game(), searcher, roll)};
  if (!occasion.found.empty()) finds.emplace_back("someone hiding");
  const auto doors = secret_doors_found(play.game(), searcher, roll.with(Edge::none));
  if (!doors.empty()) finds.emplace_back("a secret door");
  if (searcher.explores()) {
    for (const Wall* door : doors) learn_of_door(world, searcher.id, *door);
    std::ranges::copy(find_traps(play, searcher, roll), std::back_inserter(finds));
    if (listen(world, searcher, occasion)) finds.emplace_back("what was stirring");
    std::ranges::copy(see_through_disguises(world, searcher, roll.with(Edge::none)),
                      std::back_inserter(finds));
  }
  if (finds.empty()) finds.emplace_back("nothing new");

  play.perceive(occasion);
  play.tell(
      [&](const Seat& seat) { return is_dm(seat) || searcher.holder == seat.id; },
      protocol::Narration{fmt::format("{} finds {}.", searcher.name, fmt::join(finds, ", and "))});
  return {};
}

}  // namespace earshot
