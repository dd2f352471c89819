#pragma once

#include <optional>

#include "engine/rules/rules.hpp"
#include "engine/rules/senses.hpp"
#include "engine/scene/lighting.hpp"
#include "engine/scene/wall_index.hpp"

namespace earshot {

/// A scene laid out for quick questions. It is derived from the records and never stored.
struct Stage {
  Stage(Scene record, const Rules& in_force)
      : scene{std::move(record)},
        rules{&in_force},
        walls{scene.size},
        lighting{walls, areas, scene.ambient} {}
  Stage(const Stage&) = delete;
  Stage(Stage&&) = delete;
  Stage& operator=(const Stage&) = delete;
  Stage& operator=(Stage&&) = delete;
  ~Stage() = default;

  Scene scene;
  const Rules* rules;
  WallIndex walls;
  Areas areas;
  Lighting lighting;
};

inline std::optional<Lamp> lamp_of(const Light& light, const Rules& rules) {
  if (!light.lit) return {};
  return Lamp{.at = light.at,
              .bright = light.bright,
              .dim = rules.ask(DimLight{light.bright, light.dim}).dim,
              .color = light.color,
              .cone = light.cone};
}

/// Of the light that it carries and those that it sheds, the one that reaches farthest.
inline std::optional<Lamp> lamp_of(const Creature& bearer, const Rules& rules) {
  std::optional<Lamp> lamp;
  if (bearer.veiled) return lamp;
  const Space space = bearer.space();
  if (const auto* source = bearer.light ? rules.light_source(*bearer.light) : nullptr) {
    lamp = {space.centre(), space.elevation, source->bright, source->dim, source->color};
    if (source->cone) lamp->cone = Cone{bearer.facing, *source->cone};
  }
  for (const Influenced& one : bearer.influences) {
    const std::optional<Radiance>& light = one.influence.light;
    if (light && (!lamp || light->bright + light->dim > lamp->bright + lamp->dim))
      lamp = {space.centre(), space.elevation, light->bright, light->dim, light->color};
  }
  if (lamp) lamp->dim = rules.ask(DimLight{lamp->bright, lamp->dim}).dim;
  return lamp;
}

}  // namespace earshot
