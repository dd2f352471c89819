#pragma once

#include <optional>

#include "protocol/words.hpp"

namespace earshot::import {

struct Segment {
  Point from;
  Point to;
};

/// The map's bottom-right corner.
constexpr Point far_corner(MapSize size) {
  return {size.columns * units_per_square, size.rows * units_per_square};
}

/// Whether they share any point, if only an end. Exact.
bool touch(Segment a, Segment b);

double distance(Point a, Point b);
double distance(Point point, Segment segment);

/// A whole point on the map, next to where `target` is nearest to `near`, such that the segment
/// from `anchor` to it touches `target`. A slanted target passes through few whole points, so this
/// one may lie just beyond it. There always is one if `anchor` is `near`.
std::optional<Point> landing_on(Segment target, Point near, Point anchor, MapSize size);

}  // namespace earshot::import
