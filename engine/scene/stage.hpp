#pragma once

#include <optional>

#include "engine/rules/rules.hpp"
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

inline std::optional<Lamp> lamp_of(const Light& light) {
  if (!light.lit) return {};
  return Lamp{.at = light.at,
              .bright = light.bright,
              .dim = light.dim,
              .color = light.color,
              .cone = light.cone};
}

inline std::optional<Lamp> lamp_of(const Creature& bearer, const Rules& rules) {
  const auto* source = bearer.light && !bearer.veiled ? rules.light_source(*bearer.light) : nullptr;
  if (source == nullptr) return {};
  const Space space = bearer.space();
  Lamp lamp{space.centre(), space.elevation, source->bright, source->dim, source->color};
  if (source->cone) lamp.cone = Cone{bearer.facing, *source->cone};
  return lamp;
}

}  // namespace earshot
