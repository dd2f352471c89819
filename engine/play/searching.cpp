#include "engine/play/searching.hpp"

#include "engine/perception/awareness.hpp"
#include "engine/perception/exploring.hpp"

namespace earshot {
namespace {

constexpr Feet secret_door_range = 15_ft;

/// Both dice always fall and show, so that the roll does not tell what is there.
struct PerceptionRoll {
  int first = 0;
  int second = 0;

  [[nodiscard]] int with(Edge edge) const {
    if (edge == Edge::none) return first;
    return edge == Edge::advantage ? std::max(first, second) : std::min(first, second);
  }
};

PerceptionRoll roll_perception(Play& play, const Creature& searcher) {
  const auto roll = [&] {
    const std::string formula =
        fmt::format("d20{:+} # Search. The second die counts only with advantage or disadvantage",
                    searcher.perception);
    return play.roll(formula, searcher.name, "perception").value();
  };
  protocol::RollResult shown = roll();
  const protocol::RollResult second = roll();
  shown.terms.front().dice.push_back(
      {second.terms.front().dice.front().face, protocol::DieFate::dropped});
  play.tell_roll(searcher, shown);
  return {static_cast<int>(shown.total), static_cast<int>(second.total)};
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

std::string_view outcome(bool someone, bool door) {
  if (someone) return door ? "someone hiding, and a secret door" : "someone hiding";
  return door ? "a secret door" : "nothing new";
}

}  // namespace

Result<> search(Play& play, Creature searcher, const protocol::Act& /*act*/) {
  const PerceptionRoll roll = roll_perception(play, searcher);
  const Occasion occasion{.found = hiders_found(play.game(), searcher, roll)};
  const auto doors = secret_doors_found(play.game(), searcher, roll.first);
  if (searcher.explores()) {
    for (const Wall* door : doors) learn_of_door(play.world(), searcher.id, *door);
  }
  play.perceive(occasion);
  play.tell([&](const Seat& seat) { return is_dm(seat) || searcher.holder == seat.id; },
            protocol::Narration{fmt::format("{} finds {}.", searcher.name,
                                            outcome(!occasion.found.empty(), !doors.empty()))});
  return {};
}

}  // namespace earshot
