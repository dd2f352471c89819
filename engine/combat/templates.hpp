#pragma once

// The squares that an area of effect covers.

#include <vector>

#include "engine/scene/wall_index.hpp"
#include "engine/state/creature.hpp"
#include "protocol/tabletop.hpp"

namespace earshot {

struct Covered {
  Point origin;
  Feet elevation{};
  std::vector<Square> squares;  ///< Sorted.
};

/// A square is covered when its centre is within the figure, and it lacks total cover from the
/// origin. `aim` is the centre of an area that has a range, which stops short of any wall on its
/// way; for any other it is the direction.
Covered covered_by(const WallIndex& walls, const Creature& user, const Power& power, Point aim);

/// Whatever the walls, so that it tells nothing of them.
std::vector<Square> squares_under(const Stencil& stencil, MapSize map);

/// A circle, cut back to the walls that give total cover from its centre.
Shape outline_of(const WallIndex& walls, Point centre, Feet radius);

/// Whether any of the space is in the area, whose height is its size.
bool is_caught(const Covered& covered, const Template& area, const Space& space);

/// What the space has against something that bursts from a point.
Cover cover_from(const WallIndex& walls, Point origin, Feet elevation, const Space& space);

/// Whether nothing that gives total cover lies between the user and the point.
bool has_clear_path(const WallIndex& walls, const Creature& user, Point point);

}  // namespace earshot
