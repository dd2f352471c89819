#pragma once

#include <optional>

#include "engine/scene/wall_index.hpp"
#include "engine/state/creature.hpp"

namespace earshot {

/// A legal step to a neighbouring square.
struct Stride {
  Stance stance;
  Feet extra{};  ///< What climbing a low wall and squeezing add to its length.
};

/// The step to `to`, unless it leaves the map or a wall stops it.
std::optional<Stride> stride(const WallIndex& walls, Size size, const Stance& from, Square to);

/// Whether the space is on the map, with the centre of none of its squares on a wall.
bool can_stand(const WallIndex& walls, const Space& space);

/// Whether no wall runs between the squares of the space.
bool is_in_one_piece(const WallIndex& walls, const Space& space);

/// Whether the square shares a side with the space, and walls allow a step into it.
bool can_lean(const WallIndex& walls, const Space& space, Square toward);

/// What the wall does to someone who moves along the line at this elevation.
WallMovement hindrance_of(const Wall& wall, const Segment& line, Feet elevation);

}  // namespace earshot
