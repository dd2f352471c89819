#pragma once

#include "engine/geometry/grid.hpp"
#include "protocol/commands.hpp"

namespace earshot::test {

/// One of the eight ways to mirror or rotate a map: first flip its axes, then exchange them.
struct Symmetry {
  MapSize size;  ///< Of the original.
  bool flips_x = false;
  bool flips_y = false;
  bool transposes = false;

  Point of(Point point) const;
  /// The top-left square of a space.
  Square of(Square square, int span = 1) const;
  int of_direction(int degrees) const;
  Wind of(Wind wind) const;
  Shape of(Shape shape) const;
  protocol::LightDraft of(protocol::LightDraft light) const;
  protocol::SceneDraft of(protocol::SceneDraft map) const;
};

}  // namespace earshot::test
