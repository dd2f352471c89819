#include "engine/view/queries.hpp"

#include "engine/view/facts.hpp"
#include "engine/view/known_ground.hpp"

namespace earshot {

Result<protocol::Finding> answer(const Viewpoint& seat, const protocol::FindRoute& query) {
  return seat.own_creature(query.creature).and_then([&](const Creature* walker) {
    return plan_walk(seat, *walker, query.to);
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

}  // namespace earshot
