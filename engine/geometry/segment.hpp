#pragma once

// Exact plane geometry on integer points.

#include <algorithm>
#include <cstdint>
#include <optional>

#include "protocol/words.hpp"

namespace earshot {

struct Segment {
  Point from;
  Point to;
};

/// It includes its edges.
struct Box {
  Point low;
  Point high;

  [[nodiscard]] Box grown(int by) const {
    return {{low.x - by, low.y - by}, {high.x + by, high.y + by}};
  }
  [[nodiscard]] bool touches(const Box& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
           other.low.y <= high.y;
  }
  [[nodiscard]] bool contains(Point point) const { return touches({point, point}); }
};

inline Box box_around(Point a, Point b) {
  return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

inline Box box_around(const Box& a, const Box& b) {
  return {box_around(a.low, b.low).low, box_around(a.high, b.high).high};
}

/// Positive when `point` lies to the right of the way from `a` to `b`, with y downward.
inline std::int64_t orientation(Point a, Point b, Point point) {
  return (std::int64_t{b.x - a.x} * (point.y - a.y)) - (std::int64_t{b.y - a.y} * (point.x - a.x));
}

inline std::int64_t squared_distance(Point a, Point b) {
  return (std::int64_t{b.x - a.x} * (b.x - a.x)) + (std::int64_t{b.y - a.y} * (b.y - a.y));
}

/// A part of a segment, from 0 at its start to 1 at its end. The ends are correctly rounded
/// quotients of integers, so two stretches that meet at one point hold the same number.
struct Stretch {
  double first = 0;
  double last = 0;
};

/// The part of `line` that touches `other`, if only at an end.
std::optional<Stretch> contact(const Segment& line, const Segment& other);

/// The part of `line` in the box.
std::optional<Stretch> clip(const Segment& line, const Box& box);

/// How far along `line` the foot of the perpendicular from `point` lies.
double share_along(const Segment& line, Point point);

/// The nearest integer point.
Point point_along(const Segment& line, double share);

double squared_distance(Point point, const Segment& segment);

}  // namespace earshot
