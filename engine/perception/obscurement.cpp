#include "engine/perception/obscurement.hpp"

#include "engine/perception/cover.hpp"

namespace earshot {
namespace {

const Obscured& worse_of(const Obscured& a, const Obscured& b) {
  return b.grade > a.grade ? b : a;
}

/// What lies between one eye and one square.
struct Way {
  const Vantage::Outlook* eye;
  Feet eye_elevation;
  SquarePoints points;
  Feet elevation;
  Pierces pierces;
};

/// Opaque cover, counting a line through heavy obscurement as stopped, and then light areas.
Obscured on_the_way(const Areas& areas, const Way& way) {
  const Horizon& horizon = way.eye->horizon;
  const Centres centres{centre_of(way.eye->square), way.points.back()};
  SquareStops stops;
  Murk thickest;
  bool any_left_clear = false;
  for (std::size_t i = 0; i < stops.size(); ++i) {
    Stop& stop = stops.at(i) = horizon.stop(way.points.at(i), way.elevation, centres);
    if (stop.grade == Cover::total) continue;
    const Murk murk = areas.murk_on(
        {horizon.origin(), way.points.at(i), way.eye_elevation, way.elevation}, way.pierces);
    if (murk.grade > thickest.grade) thickest = murk;
    if (murk.grade == Obscurement::heavy) stop = {Cover::total};
    const bool to_corner = i + 1 < stops.size();
    any_left_clear = any_left_clear || (to_corner && stop.grade < Cover::three_quarters &&
                                        murk.grade == Obscurement::none);
  }

  const auto [cover, wall] = tally(stops);
  if (cover < Cover::three_quarters && any_left_clear) return {};
  const Obscurement grade = cover == Cover::total ? Obscurement::heavy : Obscurement::light;
  if (cover >= Cover::three_quarters && wall != nullptr) {
    return {.grade = grade, .cause = Obscured::Cause::wall, .wall = wall->kind};
  }
  return {.grade = grade, .cause = Obscured::Cause::area, .area = thickest.kind};
}

/// All that obscures one of the target's squares alike for every eye.
Obscured on_the_spot(const Stage& stage, const Creature& viewer, const Eyesight& eyesight,
                     const Creature& target, const Exposure& exposure, Whereabouts whereabouts) {
  const Space space{exposure.square, 1, target.stance.elevation};
  if (stage.rules->is_invisible(target)) {
    const double distance = distance_between(viewer.space(), space);
    if (!viewer.senses_by(Sense::see_invisible, distance) &&
        !viewer.senses_by(Sense::truesight, distance)) {
      return {Obscurement::heavy, Obscured::Cause::invisibility};
    }
  }
  const bool brings_light = whereabouts == Whereabouts::supposed && lamp_of(target, *stage.rules);
  const Obscured light =
      brings_light ? Obscured{} : by_light(stage, eyesight, space.at, space.elevation);
  return exposure.peeking ? worse_of(light, {Obscurement::light, Obscured::Cause::peeking}) : light;
}

Obscured by_sight(const Stage& stage, const Creature& viewer, const Vantage& vantage,
                  const Creature& target, Whereabouts whereabouts) {
  const Feet elevation = target.stance.elevation;
  const Eyesight eyesight{viewer, *stage.rules};
  std::optional<Obscured> best;
  for (const Exposure& exposure : exposures_of(target, stage.walls)) {
    const Obscured spot = on_the_spot(stage, viewer, eyesight, target, exposure, whereabouts);
    if (!best && spot.grade == Obscurement::heavy) best = spot;
    Way way{nullptr, viewer.stance.elevation, points_of(exposure.square, stage.walls), elevation,
            pierced_by(eyesight, exposure.square, elevation)};
    for (const Vantage::Outlook& eye : vantage.outlooks()) {
      if (best && best->grade <= spot.grade) break;  // No eye can do better on this square.
      way.eye = &eye;
      const Obscured here = worse_of(spot, on_the_way(stage.areas, way));
      if (!best || here.grade < best->grade) best = here;
    }
  }
  return best.value();
}

bool blindsight_reaches(const Stage& stage, const Creature& viewer, const Creature& target) {
  if (!viewer.senses_by(Sense::blindsight, distance_between(viewer.space(), target.space())) ||
      stage.rules->is(Effect::incorporeal, target)) {
    return false;
  }
  return stage.rules->blindsight_passes_cover ||
         cover_from_walls(stage.walls, viewer, target).cover != Cover::total;
}

}  // namespace

Obscured by_light(const Stage& stage, const Eyesight& viewer, Square square, Feet elevation) {
  const Brightness brightness = stage.lighting.at(square, elevation);
  if (brightness == Brightness::bright) return {};
  const bool dark = brightness == Brightness::dark;
  const auto as = [&](Obscurement grade, std::optional<Sense> sense = {}) {
    return Obscured{.grade = grade, .brightness = brightness, .sense = sense};
  };

  const auto reaches = [&](std::optional<Feet> sense) {
    return viewer.reaches(sense, square, elevation);
  };
  if (reaches(viewer.truesight)) return as(Obscurement::none, Sense::truesight);
  if (dark && reaches(viewer.devils_sight)) return as(Obscurement::none, Sense::devils_sight);
  if (reaches(viewer.darkvision) && !stage.areas.stop_light(spot(square, elevation))) {
    return as(dark && !stage.rules->darkvision_is_clear ? Obscurement::light : Obscurement::none,
              Sense::darkvision);
  }
  if (dark) return as(Obscurement::heavy);
  return as(viewer.has_low_light ? Obscurement::none : Obscurement::light);
}

Pierces pierced_by(const Eyesight& viewer, Square square, Feet elevation) {
  const bool truesight = viewer.reaches(viewer.truesight, square, elevation);
  return {.darkness = truesight || viewer.reaches(viewer.devils_sight, square, elevation),
          .illusions = truesight};
}

Obscured obscurement_between(const Stage& stage, const Creature& viewer, const Vantage& vantage,
                             const Creature& target, Whereabouts whereabouts) {
  using enum Obscured::Cause;
  const auto because_of = [&](Effect effect, Obscurement grade) {
    const Condition* cause = stage.rules->cause_of(effect, viewer);
    return cause != nullptr
               ? std::optional{Obscured{.grade = grade, .cause = condition, .condition = cause}}
               : std::nullopt;
  };
  if (target.veiled) return {Obscurement::heavy, veil};
  if (const auto grade = viewer.overruling_of(target.id).obscurement) return {*grade, dm};
  if (const auto unaware = because_of(Effect::unaware, Obscurement::heavy)) return *unaware;
  if (blindsight_reaches(stage, viewer, target)) return {.sense = Sense::blindsight};
  if (const auto blind = because_of(Effect::blind, Obscurement::heavy)) return *blind;

  const Obscured seen = by_sight(stage, viewer, vantage, target, whereabouts);
  if (seen.grade != Obscurement::none) return seen;
  if (is_sheltered_from(viewer, target)) return {Obscurement::light, shelter};
  return because_of(Effect::distracted, Obscurement::light).value_or(seen);
}

}  // namespace earshot
