#pragma once

#include <optional>

#include "engine/rules/rules.hpp"

namespace earshot {

/// What a creature's senses make of light, looked up once for many squares.
struct Eyesight {
  Eyesight(const Creature& creature, const Rules& rules)
      : space{creature.space()},
        blindsight{creature.range_of(Sense::blindsight)},
        darkvision{creature.range_of(Sense::darkvision)},
        devils_sight{creature.range_of(Sense::devils_sight)},
        truesight{creature.range_of(Sense::truesight)},
        is_blind{rules.is(Effect::blind, creature)},
        has_low_light{rules.is(Effect::low_light, creature)} {}

  /// Whether it has the sense that is given, with a range that reaches the square.
  [[nodiscard]] bool reaches(std::optional<Feet> sense, Square square,
                             Feet elevation = 0_ft) const {
    return sense && distance_between(space, {square, 1, elevation}) <= reach_of(*sense);
  }

  Space space;
  std::optional<Feet> blindsight;
  std::optional<Feet> darkvision;
  std::optional<Feet> devils_sight;
  std::optional<Feet> truesight;
  bool is_blind;
  bool has_low_light;
};

}  // namespace earshot
