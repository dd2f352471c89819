#include "engine/movement/footing.hpp"

#include <algorithm>
#include <array>

namespace earshot {

using protocol::Motion;

Footing footing_on(const Areas& areas, Square square) {
  Footing footing{.difficult = areas.is_difficult(centre_of(square))};
  if (const Area* area = areas.ground_at(centre_of(square))) {
    footing.ground = area->kind;
    if (footing.is_pit()) footing.drop = area->height.value_or(usual_pit_depth);
  }
  return footing;
}

Footing footing_under(const Space& space, const Footings& footings) {
  Footing worst;
  if (space.elevation > 0_ft) return worst;
  std::optional<Feet> shallowest;
  for (const Square square : space.squares()) {
    const Footing one = footings(square);
    worst.difficult = worst.difficult || one.difficult;
    if (!one.is_pit()) worst.ground = std::max(worst.ground, one.ground);
    if (one.hazard) worst.hazard = one.hazard;
    shallowest = std::min(shallowest.value_or(one.drop), one.drop);
  }
  worst.drop = shallowest.value_or(0_ft);
  if (worst.drop > 0_ft) worst.ground = AreaKind::pit;
  return worst;
}

Effort effort_of(Feet length, Feet extra, const Footing& from, const Footing& to,
                 const Burden& burden, Momentum momentum) {
  const bool in_the_air = momentum.leapt > 0_ft;
  if (to.is_pit() && (in_the_air || (!from.is_pit() && !burden.slow))) {
    momentum.leapt = momentum.leapt + length;
    const bool holds = momentum.leapt <= burden.leap_after(momentum.run) && !burden.crawls;
    return holds ? Effort{Motion::jump, length + extra, momentum}
                 : Effort{Motion::fall, length + extra};
  }

  const Feet climb =
      in_the_air || from.is_pit() == to.is_pit() ? 0_ft : std::max(from.drop, to.drop);
  Motion motion = to.ground == AreaKind::water ? Motion::swim : Motion::walk;
  if (climb > 0_ft || to.ground == AreaKind::steep) motion = Motion::climb;
  const bool labours = (to.ground == AreaKind::water && !burden.swims) ||
                       (to.ground == AreaKind::steep && !burden.climbs);

  // Each hindrance adds the step's length. Dragging and half speed each double the whole.
  const int times = 1 + static_cast<int>(std::ranges::count(
                            std::array{to.difficult, burden.crawls, labours}, true));
  const Feet level = (length * times + extra) * (burden.drags ? 2 : 1) * (burden.slow ? 2 : 1);
  const Feet run = motion == Motion::walk ? std::min(momentum.run + length, Burden::run_up) : 0_ft;
  return {motion, level + climb * (burden.climbs ? 1 : 2), {run}};
}

int dice_of_fall(Feet drop) {
  return std::min(20, count(drop) / 10);
}

}  // namespace earshot
