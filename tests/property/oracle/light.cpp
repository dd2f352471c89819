#include "tests/property/oracle/light.hpp"

#include <algorithm>

#include "tests/property/oracle/areas.hpp"
#include "tests/property/oracle/walls.hpp"

namespace earshot::oracle {
namespace {

using protocol::LightDraft;

bool points_at(const LightDraft& light, Point middle) {
  const bool holds_lamp = std::abs(light.at.x - middle.x) <= units_per_square / 2 &&
                          std::abs(light.at.y - middle.y) <= units_per_square / 2;
  return !light.cone || holds_lamp ||
         degrees_off(light.cone->facing, light.at, middle) <= light.cone->width / 2.0 + hair;
}

Brightness shed_by(const Encounter& encounter, const LightDraft& light, Feet elevation, Spot spot) {
  const Line ray{{light.at, elevation}, spot};
  if (!reaches(light.bright + light.dim, ray) || !points_at(light, spot.point) ||
      grade_of(encounter, ray, &WallProperties::light) == Cover::total ||
      passes_through(encounter, ray, AreaKind::darkness)) {
    return Brightness::dark;
  }
  return reaches(light.bright, ray) ? Brightness::bright : Brightness::dim;
}

LightDraft carried_by(const Encounter& encounter, const Figure& bearer) {
  const auto source = std::ranges::find(encounter.table.light_sources, bearer.sheet.light.value(),
                                        &LightSource::id);
  LightDraft light{bearer.centre(), source->bright, source->dim};
  if (source->cone) light.cone = Cone{bearer.sheet.facing, *source->cone};
  return light;
}

}  // namespace

Brightness brightness_at(const Encounter& encounter, Square square, Feet elevation) {
  const Spot spot{centre(square), elevation};
  if (passes_through(encounter, {spot, spot}, AreaKind::darkness)) return Brightness::dark;
  Brightness best = encounter.ambient;
  for (const LightDraft& light : encounter.lights) {
    best = std::max(best, shed_by(encounter, light, 0_ft, spot));
  }
  for (const Figure& bearer : encounter.figures) {
    if (!bearer.sheet.light || bearer.sheet.veiled) continue;
    const LightDraft light = carried_by(encounter, bearer);
    best = std::max(best, shed_by(encounter, light, bearer.sheet.elevation, spot));
  }
  return best;
}

}  // namespace earshot::oracle
