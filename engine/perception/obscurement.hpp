#pragma once

#include <cstdint>
#include <optional>

#include "engine/perception/vantage.hpp"
#include "engine/scene/stage.hpp"

namespace earshot {

struct Obscured {
  enum class Cause : std::uint8_t { light, wall, veil };

  Obscurement grade = Obscurement::none;
  Cause cause = Cause::light;
  Brightness brightness = Brightness::bright;  ///< For `light`: what falls on the target.
  std::optional<Sense> sense;                  ///< For `light`: the sense that helps.
  WallKind wall = WallKind::wall;              ///< For `wall`.
};

/// How the light on a square obscures it, for a viewer with its senses.
Obscured by_light(const Stage& stage, const Creature& viewer, Square square, Feet elevation);

/// The best view that any of the viewer's eyes has of any of the target's squares.
Obscured obscurement_between(const Stage& stage, const Creature& viewer, const Vantage& vantage,
                             const Creature& target);

}  // namespace earshot
