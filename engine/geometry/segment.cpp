#include "engine/geometry/segment.hpp"

#include <cmath>

namespace earshot {
namespace {

bool on_one_side(std::int64_t a, std::int64_t b) {
  return (a > 0 && b > 0) || (a < 0 && b < 0);
}

double quotient(std::int64_t numerator, std::int64_t denominator) {
  return static_cast<double>(numerator) / static_cast<double>(denominator);
}

std::int64_t projection(const Segment& line, Point point) {
  return (std::int64_t{point.x - line.from.x} * (line.to.x - line.from.x)) +
         (std::int64_t{point.y - line.from.y} * (line.to.y - line.from.y));
}

std::optional<Stretch> collinear_contact(const Segment& line, const Segment& other) {
  if (!box_around(line.from, line.to).touches(box_around(other.from, other.to))) return {};
  if (line.from == line.to) return Stretch{0, 1};
  const double a = share_along(line, other.from);
  const double b = share_along(line, other.to);
  return Stretch{std::max(0.0, std::min(a, b)), std::min(1.0, std::max(a, b))};
}

}  // namespace

std::optional<Stretch> contact(const Segment& line, const Segment& other) {
  const std::int64_t start = orientation(other.from, other.to, line.from);
  const std::int64_t end = orientation(other.from, other.to, line.to);
  if (on_one_side(start, end) || on_one_side(orientation(line.from, line.to, other.from),
                                             orientation(line.from, line.to, other.to))) {
    return {};
  }
  if (start == end) return collinear_contact(line, other);
  const double share = quotient(start, start - end);
  return Stretch{share, share};
}

std::optional<Stretch> clip(const Segment& line, const Box& box) {
  Stretch inside{0, 1};
  for (const auto axis : {&Point::x, &Point::y}) {
    const int start = line.from.*axis;
    const int run = line.to.*axis - start;
    if (run == 0) {
      if (start < box.low.*axis || start > box.high.*axis) return {};
      continue;
    }
    const double a = quotient(box.low.*axis - start, run);
    const double b = quotient(box.high.*axis - start, run);
    inside = {std::max(inside.first, std::min(a, b)), std::min(inside.last, std::max(a, b))};
  }
  if (inside.first > inside.last) return {};
  return inside;
}

double share_along(const Segment& line, Point point) {
  if (line.from == line.to) return 0;
  return quotient(projection(line, point), squared_distance(line.from, line.to));
}

Point point_along(const Segment& line, double share) {
  // The nudge rounds a half the same way whichever two points of a straight line describe it.
  const auto between = [share](int from, int to) {
    return static_cast<int>(std::floor(from + (share * (to - from)) + 0.500001));
  };
  return {between(line.from.x, line.to.x), between(line.from.y, line.to.y)};
}

double squared_distance(Point point, const Segment& segment) {
  const std::int64_t length = squared_distance(segment.from, segment.to);
  const std::int64_t along = projection(segment, point);
  if (along <= 0) return static_cast<double>(squared_distance(point, segment.from));
  if (along >= length) return static_cast<double>(squared_distance(point, segment.to));
  const auto across = static_cast<double>(orientation(segment.from, segment.to, point));
  return across * across / static_cast<double>(length);
}

}  // namespace earshot
