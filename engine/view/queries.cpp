#include "engine/view/queries.hpp"

#include "engine/view/facts.hpp"
#include "engine/view/known_ground.hpp"
#include "engine/view/map_view.hpp"

namespace earshot {

Result<protocol::Finding> answer(const Viewpoint& seat, const protocol::FindRoute& query) {
  return seat.own_creature(query.creature).and_then([&](const Creature* walker) {
    return plan_walk(seat, *walker, query.to, {}, query.slow.value_or(false))
        .map([&](protocol::Route route) {
          if (seat.is_dm() && !walker->is_in_party())
            route.noticed_by = witnesses_along(seat.game(), *walker, route.squares);
          return route;
        });
  });
}

Result<protocol::Finding> answer(const Viewpoint& seat, const protocol::Look& query) {
  const auto viewer = seat.own_creature(query.viewer);
  if (!viewer) return refusal_of(viewer);
  const auto* target = seat.named<Creature>(ThingKind::creature, query.target);
  if (target == nullptr || target == *viewer || target->scene != (*viewer)->scene ||
      !seat.acquaintance(target->id)) {
    return refuse("There is no such creature to look at.");
  }
  return facts_between(seat, **viewer, *target);
}

Result<protocol::Finding> answer(const Viewpoint& seat, const protocol::FindEarshot& query) {
  const auto found = seat.own_creature(query.creature);
  if (!found) return refusal_of(found);
  const Creature& speaker = **found;
  const Stage& stage = seat.game().perception().in(speaker.scene).stage();

  // Silence cannot be seen, and a range that the rules roll is a secret.
  const Feet range = seat.is_dm() ? hearing_range(stage, Creature{}, query.volume).range
                                  : usual_range(*stage.rules, query.volume);
  const Squares region = squares_touching(speaker.box().grown(units(range)), stage.scene.size);
  const auto walls = known_walls(seat, speaker.scene, region);
  const SoundField voice{*walls, seat.is_dm() ? &stage.areas : nullptr, speaker.space(),
                         reach_of(range)};

  protocol::Earshot earshot;
  for (const Square square : region) {
    if (!is_explored(seat, speaker.scene, square) || !voice.carries({square}, reach_of(range)))
      continue;
    auto& letters =
        earshot.chunks.try_emplace(key_of(chunk_of(square)), squares_per_chunk, '.').first->second;
    letters[index_in_chunk(square)] = voice.carries({square}, reach_of_words(range)) ? 'w' : 'v';
  }
  return earshot;
}

}  // namespace earshot
