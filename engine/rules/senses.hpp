#pragma once

// What the engine asks a ruleset about the map and the senses. Each question holds the engine's own
// answer, which the rules that a table has switched on may change.

#include <optional>
#include <string_view>

#include "engine/rules/rules.hpp"

namespace earshot {

class Watcher;
struct Obscured;

/// How far does a listener hear a sound of this volume?
struct HearingRange {
  const Scene* scene = nullptr;
  const Creature* listener = nullptr;
  Volume volume = Volume::normal;
  Feet range{};
  bool advantage = false;  ///< On Perception, against what it hears.
  std::string_view because;
};

/// How far does a creature find others by their scent? It has advantage against those.
struct ScentRange {
  const Creature* creature = nullptr;
  std::optional<Feet> range;
  Feet upwind{};
};

/// Does this Perception score, passive or rolled, find a hider with this Stealth total?
struct HiderFound {
  int perception = 0;
  int stealth = 0;
  bool found = perception >= stealth;
};

/// How long is a diagonal step, after this many others in the same move?
struct DiagonalStep {
  int diagonals_before = 0;
  Feet length = square_side;
};

/// Can a creature that keeps a Stealth total be hidden from this viewer?
struct HidingTest {
  const Watcher* viewer = nullptr;
  const Creature* hider = nullptr;
  const Obscured* obscured = nullptr;
  bool may_start = false;
  bool may_stay = false;
  bool passive_finds = true;  ///< If not, only a Search does.
};

/// How far does a lamp's dim light reach beyond its bright?
struct DimLight {
  Feet bright{};
  Feet dim{};
};

}  // namespace earshot
