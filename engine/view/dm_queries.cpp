#include "engine/movement/stride.hpp"
#include "engine/perception/witnesses.hpp"
#include "engine/scene/gaps.hpp"
#include "engine/view/facts.hpp"
#include "engine/view/queries.hpp"
#include "engine/view/reasons.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

constexpr Feet hiding_places_within = 200_ft;

protocol::Sighting sighting(const Game& game, const Watcher& viewer, const Creature& target) {
  const Creature& self = viewer.creature();
  const Verdict verdict = verdict_on(game, self, target);
  std::string reason = reason_for(verdict, viewer, target);
  const auto* notice = game.world().find<Notice>({self.id, target.id});
  if (notice != nullptr && notice->vague) reason = "idle, so heard only as a stirring";
  if (!target.veiled && verdict.ground != Verdict::Ground::dm &&
      verdict.ground != Verdict::Ground::fog) {
    const Obscured obscured = obscurement_between(viewer.stage(), self, viewer.vantage(), target);
    reason += "; " + reason_for(obscured, self, /*in_full=*/true);
  }
  return {dm_handle_of(self.id), dm_handle_of(target.id), verdict.awareness, std::move(reason)};
}

}  // namespace

Result<protocol::Finding> answer(const Viewpoint& dm, const protocol::FindEyes& query) {
  return dm.scene(query.scene).map([&](const Scene* scene) {
    protocol::Eyes eyes;
    const auto& watchers = dm.game().perception().in(scene->id).watchers();
    for (const auto& [id, viewer] : watchers) {
      if (viewer.creature().object) continue;
      for (const auto& [other_id, other] : watchers) {
        if (id != other_id && (viewer.creature().explores() || other.creature().explores())) {
          eyes.sightings.push_back(sighting(dm.game(), viewer, other.creature()));
        }
      }
    }
    return eyes;
  });
}

Result<protocol::Finding> answer(const Viewpoint& dm, const protocol::FindHidingPlaces& query) {
  const auto found = dm.own_creature(query.creature);
  if (!found) return refusal_of(found);
  Creature hider = **found;
  hider.veiled = false;
  const Stage& stage = dm.game().perception().in(hider.scene).stage();

  protocol::HidingPlaces places;
  for (const Square square :
       squares_touching(hider.box().grown(units(hiding_places_within) - 1), stage.scene.size)) {
    hider.stance = {square, hider.stance.elevation};
    if (!can_stand(stage.walls, hider.space()) || !is_in_one_piece(stage.walls, hider.space()))
      continue;
    const Awareness best = best_of(witnesses_if(dm.game().perception(), hider, {}));
    if (best == Awareness::seen) continue;
    auto& letters =
        places.chunks.try_emplace(key_of(chunk_of(square)), squares_per_chunk, '.').first->second;
    letters[index_in_chunk(square)] = best == Awareness::hidden ? 'h' : 'l';
  }
  return places;
}

std::vector<std::map<Handle, Awareness>> witnesses_along(const Game& game, Creature walker,
                                                         const std::vector<Square>& way) {
  const WallIndex& walls = game.perception().in(walker.scene).stage().walls;
  Witnesses witnesses = witnesses_of(game.world(), game.perception(), walker);
  walker.stir();
  std::vector<std::map<Handle, Awareness>> along;
  for (const Square square : way) {
    walker.stance = stride(walls, walker.size, walker.stance, square).value().stance;
    witnesses = witnesses_if(game.perception(), walker, witnesses);
    auto& here = along.emplace_back();
    for (const auto& [member, awareness] : witnesses) here[dm_handle_of(member)] = awareness;
  }
  return along;
}

Result<protocol::Finding> answer(const Viewpoint& dm, const protocol::FindGaps& query) {
  const auto scene = dm.scene(query.scene);
  if (!scene) return refusal_of(scene);
  const WallIndex& walls = dm.game().perception().in((*scene)->id).stage().walls;
  // Two loose ends that face each other are one gap.
  std::set<std::pair<Point, Point>> found;
  for (const Wall& wall : dm.world().all<Wall>()) {
    if (wall.scene != (*scene)->id) continue;
    for (const Point end : {wall.from, wall.to}) {
      const auto gap = found.size() < limits::gaps_found ? gap_at(walls, wall, end) : std::nullopt;
      if (gap) found.insert(std::minmax({gap->from, gap->to}));
    }
  }
  protocol::Gaps gaps;
  for (const auto& [from, to] : found) gaps.fillers.push_back({from, to});
  return gaps;
}

}  // namespace earshot
