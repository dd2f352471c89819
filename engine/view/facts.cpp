#include "engine/view/facts.hpp"

#include "engine/view/known_ground.hpp"
#include "engine/view/reasons.hpp"

namespace earshot {
namespace {

std::vector<const Creature*> bystanders_seen(const Game& game, const Creature& viewer) {
  std::vector<const Creature*> seen;
  if (!game.rules().creatures_give_cover) return seen;
  for (const Notice& notice : game.world().of<Notice>(viewer.id)) {
    const auto& bystander = game.world().get<Creature>(notice.id.target);
    if (notice.awareness == Awareness::seen && !game.rules().is(Effect::lying, bystander))
      seen.push_back(&bystander);
  }
  return seen;
}

/// Counted in squares, as for a weapon's range.
Feet range_between(const Rules& rules, const Space& a, const Space& b) {
  const Square in_a = a.nearest_to(b.at);
  const Square gap = b.nearest_to(in_a) - in_a;
  const int diagonals = std::min(std::abs(gap.x), std::abs(gap.y));
  Feet range = square_side * (steps_between(a, b) - diagonals);
  for (int before = 0; before < diagonals; ++before)
    range = range + rules.ask(DiagonalStep{before}).length;
  return range;
}

/// By the walls that the seat knows, and the target as the seat sees it.
CoverRuling known_cover(const Viewpoint& seat, const Creature& viewer, Creature target) {
  const Acquaintance known = seat.acquaintance(target.id).value();
  if (!known.seen) target.stance.peek.reset();
  if (!known.shown) {  // A marker tells only which squares it fills.
    const Space space = target.space();
    target.size = static_cast<Size>(static_cast<int>(Size::small) + space.span);
    target.stance = {space.at, space.elevation};
  }
  const MapSize map = seat.world().get<Scene>(viewer.scene).size;
  const auto walls = known_walls(seat, viewer.scene,
                                 squares_touching(box_around(viewer.box(), target.box()), map));
  return cover_between(*walls, viewer, target, bystanders_seen(seat.game(), viewer));
}

/// A player can tell this much from their own view.
std::string why_unseen(const Watcher& viewer, const Space& space) {
  const Rules& rules = *viewer.stage().rules;
  if (const Condition* blind = rules.cause_of(Effect::blind, viewer.creature())) {
    return fmt::format("{} is {}", viewer.creature().name, blind->term.id);
  }
  const SeenSquare square = viewer.sight().at(space.at);
  if (square.shade > Shade::made_out) return "its square is in sight, but it is not";
  for (const Air air : {square.air, viewer.sight().at(viewer.creature().space().at).air}) {
    if (air == Air::fog) return "fog on the way";
    if (air == Air::darkness) return "magical darkness on the way";
  }
  return square.shade == Shade::made_out ? "its square is barely made out"
                                         : "its square is out of sight";
}

}  // namespace

protocol::Facts facts_between(const Viewpoint& seat, const Creature& viewer,
                              const Creature& target) {
  const Watcher& watcher = seat.game().perception().of(viewer);
  const Overruling overruling = viewer.overruling_of(target.id);
  const bool noticed = seat.world().find<Notice>({viewer.id, target.id}) != nullptr;
  const Verdict verdict = judge(watcher, target, noticed ? History::noticed : History::hidden);
  const CoverRuling cover = known_cover(seat, viewer, target);

  protocol::Facts facts{
      .distance = range_between(seat.game().rules(), viewer.space(), target.space()),
      .cover = overruling.cover.value_or(cover.cover),
      .obscurement = Obscurement::heavy,
      .awareness = verdict.awareness,
      .reasons = {overruling.cover ? by_the_dm : reason_for(cover), "", "no sound of it arrives",
                  "not noticed"},
      .lines = cover.lines};
  if (noticed || seat.is_dm()) {
    facts.audible = is_audible(watcher, target);
    facts.reasons.awareness = reason_for(verdict, watcher, target);
    if (facts.audible) facts.reasons.audible = "within earshot";
  }
  if (verdict.awareness == Awareness::seen || seat.is_dm()) {
    const Obscured obscured =
        obscurement_between(watcher.stage(), viewer, watcher.vantage(), target);
    facts.obscurement = obscured.grade;
    facts.reasons.obscurement = reason_for(obscured, viewer, seat.is_dm());
  } else {
    facts.reasons.obscurement = why_unseen(watcher, target.space());
  }
  if (seat.is_dm()) {
    facts.reasons.audible = reason_for_hearing(watcher, target);
    if (overruling != Overruling{}) facts.overruled = overruling;
  }
  return facts;
}

}  // namespace earshot
