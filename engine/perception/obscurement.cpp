#include "engine/perception/obscurement.hpp"

#include "engine/perception/cover.hpp"

namespace earshot {
namespace {

const Obscured& worse_of(const Obscured& a, const Obscured& b) {
  return b.grade > a.grade ? b : a;
}

Obscured by_opaque_cover(const Vantage::Outlook& eye, const SquarePoints& points, Feet elevation) {
  const Centres centres{centre_of(eye.square), points.back()};
  SquareStops stops;
  std::ranges::transform(points, stops.begin(),
                         [&](Point point) { return eye.horizon.stop(point, elevation, centres); });
  const auto [cover, wall] = tally(stops);
  if (cover < Cover::three_quarters) return {};
  return {.grade = cover == Cover::total ? Obscurement::heavy : Obscurement::light,
          .cause = Obscured::Cause::wall,
          .wall = wall->kind};
}

bool blindsight_reaches(const Stage& stage, const Creature& viewer, const Creature& target) {
  if (!viewer.senses_by(Sense::blindsight, distance_between(viewer.space(), target.space()))) {
    return false;
  }
  return stage.rules->blindsight_passes_cover ||
         cover_from_walls(stage.walls, viewer, target).cover != Cover::total;
}

}  // namespace

Obscured by_light(const Stage& stage, const Creature& viewer, Square square, Feet elevation) {
  const Brightness brightness = stage.lighting.at(square, elevation);
  if (brightness == Brightness::bright) return {};
  const bool dark = brightness == Brightness::dark;
  const auto as = [&](Obscurement grade, std::optional<Sense> sense = {}) {
    return Obscured{.grade = grade, .brightness = brightness, .sense = sense};
  };

  if (!viewer.senses.empty()) {
    const double distance = distance_between(viewer.space(), {square, 1, elevation});
    if (viewer.senses_by(Sense::truesight, distance))
      return as(Obscurement::none, Sense::truesight);
    if (dark && viewer.senses_by(Sense::devils_sight, distance)) {
      return as(Obscurement::none, Sense::devils_sight);
    }
    if (viewer.senses_by(Sense::darkvision, distance)) {
      return as(dark ? Obscurement::light : Obscurement::none, Sense::darkvision);
    }
  }
  return as(dark ? Obscurement::heavy : Obscurement::light);
}

Obscured obscurement_between(const Stage& stage, const Creature& viewer, const Vantage& vantage,
                             const Creature& target) {
  if (target.veiled) return {.grade = Obscurement::heavy, .cause = Obscured::Cause::veil};
  if (blindsight_reaches(stage, viewer, target)) return {.sense = Sense::blindsight};

  const Feet elevation = target.stance.elevation;
  Obscured best;
  bool first = true;
  for (const Square square : target.space().squares()) {
    const Obscured light = by_light(stage, viewer, square, elevation);
    const SquarePoints points = points_of(square, stage.walls);
    for (const Vantage::Outlook& eye : vantage.outlooks()) {
      if (!first && best.grade <= light.grade) break;  // No eye can do better on this square.
      const Obscured here = light.grade == Obscurement::heavy
                                ? light
                                : worse_of(light, by_opaque_cover(eye, points, elevation));
      if (std::exchange(first, false) || here.grade < best.grade) best = here;
    }
  }
  return best;
}

}  // namespace earshot
