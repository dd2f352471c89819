#include "engine/geometry/shape.hpp"

#include <cmath>
#include <numbers>

#include "engine/geometry/grid.hpp"

namespace earshot {
namespace {

Box bounds(const Rectangle& rectangle) {
  return box_around(rectangle.from, rectangle.to);
}

Box bounds(const Circle& circle) {
  return Box{circle.centre, circle.centre}.grown(units(circle.radius));
}

Box bounds(const Polygon& polygon) {
  Box box{polygon.corners.front(), polygon.corners.front()};
  for (const Point corner : polygon.corners) box = box_around(box, {corner, corner});
  return box;
}

void append_clamped(Stretch part, std::vector<Stretch>& parts) {
  if (part.last < 0 || part.first > 1) return;
  parts.push_back({std::max(part.first, 0.0), std::min(part.last, 1.0)});
}

void append_parts(const Rectangle& rectangle, const Segment& line, std::vector<Stretch>& parts) {
  if (const auto part = clip(line, bounds(rectangle))) parts.push_back(*part);
}

void append_parts(const Circle& circle, const Segment& line, std::vector<Stretch>& parts) {
  const double radius = units(circle.radius);
  const double clearance = squared_distance(circle.centre, line) - (radius * radius);
  if (clearance > 0) return;
  const double middle = share_along(line, circle.centre);
  const auto length = static_cast<double>(squared_distance(line.from, line.to));
  const auto across = static_cast<double>(orientation(line.from, line.to, circle.centre));
  const double half =
      std::sqrt(std::max(0.0, (radius * radius) - (across * across / length)) / length);
  // A line that only touches the circle must not gain a length by rounding.
  const double touch = std::clamp(middle, 0.0, 1.0);
  append_clamped(clearance == 0 ? Stretch{touch, touch} : Stretch{middle - half, middle + half},
                 parts);
}

/// A corner that lies on the line is taken to be on one side of it, and then on the other. The two
/// passes together cover the edges that the line runs along.
void append_parts(const Polygon& polygon, const Segment& line, std::vector<Stretch>& parts) {
  for (const std::int64_t least : {0, 1}) {
    const auto is_right = [&](Point corner) {
      return orientation(line.from, line.to, corner) >= least;
    };
    std::vector<double> crossings;
    Point previous = polygon.corners.back();
    for (const Point corner : polygon.corners) {
      if (is_right(previous) != is_right(corner)) {
        const std::int64_t start = orientation(previous, corner, line.from);
        const std::int64_t end = orientation(previous, corner, line.to);
        crossings.push_back(static_cast<double>(start) / static_cast<double>(start - end));
      }
      previous = corner;
    }
    std::ranges::sort(crossings);
    for (std::size_t i = 1; i < crossings.size(); i += 2) {
      append_clamped({crossings[i - 1], crossings[i]}, parts);
    }
  }
}

}  // namespace

Box box_around(const Shape& shape) {
  return std::visit([](const auto& typed) { return bounds(typed); }, shape);
}

bool contains(const Shape& shape, Point point) {
  if (const auto* circle = std::get_if<Circle>(&shape)) {
    const std::int64_t radius = units(circle->radius);
    return squared_distance(circle->centre, point) <= radius * radius;
  }
  std::vector<Stretch> parts;
  append_parts_inside(shape, {point, {point.x + 1, point.y}}, parts);
  return std::ranges::find(parts, 0.0, &Stretch::first) != parts.end();
}

void append_parts_inside(const Shape& shape, const Segment& line, std::vector<Stretch>& parts) {
  if (line.from != line.to) {
    std::visit([&](const auto& typed) { append_parts(typed, line, parts); }, shape);
  } else if (contains(shape, line.from)) {
    parts.push_back({0, 1});
  }
}

double share_covered(std::vector<Stretch> parts) {
  std::ranges::sort(parts, {}, &Stretch::first);
  double covered = 0;
  double reached = 0;
  for (const auto& [first, last] : parts) {
    covered += std::max(0.0, last - std::max(first, reached));
    reached = std::max(reached, last);
  }
  return covered;
}

double direction_of(const Segment& line) {
  const double degrees =
      std::atan2(line.to.x - line.from.x, line.from.y - line.to.y) * 180 / std::numbers::pi;
  return degrees < 0 ? degrees + 360 : degrees;
}

bool runs_within(const Cone& cone, const Segment& line) {
  constexpr double rounding = 1e-9;
  return std::abs(std::remainder(direction_of(line) - cone.facing, 360)) <=
         (cone.width / 2.0) + rounding;
}

}  // namespace earshot
