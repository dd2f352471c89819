#pragma once

#include <cstdint>
#include <optional>

#include "engine/perception/eyesight.hpp"
#include "engine/perception/vantage.hpp"
#include "engine/scene/stage.hpp"

namespace earshot {

struct Obscured {
  enum class Cause : std::uint8_t {
    light,
    wall,
    area,
    peeking,
    invisibility,
    condition,
    shelter,
    dm,
    veil
  };

  Obscurement grade = Obscurement::none;
  Cause cause = Cause::light;
  Brightness brightness = Brightness::bright;  ///< For `light`: what falls on the target.
  std::optional<Sense> sense;                  ///< For `light`: the sense that helps.
  WallKind wall = WallKind::wall;              ///< For `wall`.
  AreaKind area = AreaKind::fog;               ///< For `area`.
  const Condition* condition = nullptr;        ///< For `condition`: the viewer's.
};

/// What the viewer's senses see through on the way to a square.
Pierces pierced_by(const Eyesight& viewer, Square square, Feet elevation);

/// How the light on a square obscures it, for a viewer with its senses.
Obscured by_light(const Stage& stage, const Eyesight& viewer, Square square, Feet elevation);

/// Whether the DM has allowed the target to hide from this viewer where it stands.
inline bool is_sheltered_from(const Creature& viewer, const Creature& target) {
  return target.stance.sheltered && !on_same_side(viewer.side, target.side);
}

/// A `supposed` target is not where the stage has it, and so neither is the light that it carries.
enum class Whereabouts : std::uint8_t { actual, supposed };

/// The best view that any of the viewer's eyes has of any of the target's squares.
Obscured obscurement_between(const Stage& stage, const Creature& viewer, const Vantage& vantage,
                             const Creature& target, Whereabouts whereabouts = Whereabouts::actual);

}  // namespace earshot
