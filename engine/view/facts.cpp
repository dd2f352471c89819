#include "engine/view/facts.hpp"

#include "engine/combat/combatant.hpp"
#include "engine/view/known_ground.hpp"
#include "engine/view/reasons.hpp"

namespace earshot {
namespace {

std::vector<const Creature*> bystanders_seen(const Game& game, const Creature& viewer) {
  std::vector<const Creature*> seen;
  if (!game.rules().creatures_give_cover) return seen;
  for (const Notice& notice : game.world().of<Notice>(viewer.id)) {
    const auto& bystander = game.world().get<Creature>(notice.id.target);
    const bool stands = bystander.appearance().object || !game.rules().is(Effect::lying, bystander);
    if (notice.awareness == Awareness::seen && stands) seen.push_back(&bystander);
  }
  return seen;
}

CoverRuling cover_by_known_walls(const Viewpoint& seat, const Creature& viewer,
                                 const Creature& target) {
  const MapSize map = seat.world().get<Scene>(viewer.scene).size;
  const auto walls = known_walls(seat, viewer.scene,
                                 squares_touching(box_around(viewer.box(), target.box()), map));
  return cover_between(*walls, viewer, target, bystanders_seen(seat.game(), viewer));
}

/// All that a marker tells.
Creature filling(const Space& space, CreatureId id) {
  return {.id = id,
          .size = static_cast<Size>(static_cast<int>(Size::small) + space.span),
          .stance = {space.at, space.elevation}};
}

/// A player can tell this much from their own view.
std::string why_unseen(const Watcher& viewer, const Space& space) {
  const Rules& rules = *viewer.stage().rules;
  if (const Condition* blind = rules.cause_of(Effect::blind, viewer.creature())) {
    return fmt::format("{} is {}", viewer.creature().name, blind->id);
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

protocol::Facts simple_facts(const Viewpoint& seat, const Watcher& viewer, const Creature& target,
                             const Verdict& verdict) {
  const bool seen = verdict.awareness == Awareness::seen;
  const std::string why =
      seen || seat.is_dm() ? reason_for(verdict, viewer, target) : "not noticed";
  const Overruling overruling = viewer.creature().overruling_of(target.id);
  protocol::Facts facts{
      .distance = range_between(seat.game().rules(), viewer.creature().space(), target.space()),
      .cover = overruling.cover.value_or(Cover::none),
      .obscurement = seen ? Obscurement::none : Obscurement::heavy,
      .audible = seen,
      .awareness = verdict.awareness,
      .reasons = {overruling.cover ? by_the_dm : "the DM's choice, on the roll", why, why, why}};
  if (seat.is_dm() && overruling != Overruling{}) facts.overruled = overruling;
  return facts;
}

}  // namespace

CoverRuling known_cover(const Viewpoint& seat, const Creature& viewer, Creature target) {
  const Acquaintance known = seat.acquaintance(target.id).value();
  if (!known.seen) target.stance.peek.reset();
  return cover_by_known_walls(seat, viewer,
                              known.shown ? target : filling(target.space(), target.id));
}

CoverRuling known_cover(const Viewpoint& seat, const Creature& viewer, const Space& space) {
  return cover_by_known_walls(seat, viewer, filling(space, {}));
}

Verdict verdict_on(const Game& game, const Creature& viewer, const Creature& target) {
  const bool noticed = game.world().find<Notice>({viewer.id, target.id}) != nullptr;
  return judge(game.perception().of(viewer), target, noticed ? History::noticed : History::hidden);
}

protocol::Facts facts_between(const Viewpoint& seat, const Creature& viewer,
                              const Creature& target) {
  const Watcher& watcher = seat.game().perception().of(viewer);
  const Overruling overruling = viewer.overruling_of(target.id);
  const bool noticed = track_of(seat.world(), {viewer.id, target.id}) != nullptr;
  const Verdict verdict = verdict_on(seat.game(), viewer, target);
  if (watcher.stage().scene.simple) return simple_facts(seat, watcher, target, verdict);
  const CoverRuling cover = known_cover(seat, viewer, target);

  protocol::Facts facts{
      .distance = range_between(seat.game().rules(), viewer.space(), target.space()),
      .cover = overruling.cover.value_or(cover.cover),
      .obscurement = Obscurement::heavy,
      .awareness = noticed || seat.is_dm() ? verdict.awareness : Awareness::hidden,
      .reasons = {overruling.cover ? by_the_dm : reason_for(cover, seat), "",
                  "no sound of it arrives", "not noticed"},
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
