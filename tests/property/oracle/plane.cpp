#include "tests/property/oracle/plane.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace earshot::oracle {
namespace {

bool lie_apart(int a1, int a2, int b1, int b2) {
  return std::max(a1, a2) < std::min(b1, b2) || std::max(b1, b2) < std::min(a1, a2);
}

}  // namespace

Fraction Line::height_at(Fraction share) const {
  const int rise = count(to.elevation) - count(from.elevation);
  return {(count(from.elevation) + 5) * share.under + rise * share.over, share.under};
}

Wide Line::squared_length() const {
  const Wide rise = Wide{count(to.elevation) - count(from.elevation)} * foot;
  return dot(from.point, to.point, to.point) + rise * rise;
}

double Line::feet() const {
  return std::sqrt(static_cast<double>(squared_length())) / foot;
}

Point centre(Square square) {
  return {(2 * square.x + 1) * units_per_square / 2, (2 * square.y + 1) * units_per_square / 2};
}

Wide turn(Point a, Point b, Point point) {
  return Wide{b.x - a.x} * (point.y - a.y) - Wide{b.y - a.y} * (point.x - a.x);
}

Wide dot(Point origin, Point a, Point b) {
  return Wide{a.x - origin.x} * (b.x - origin.x) + Wide{a.y - origin.y} * (b.y - origin.y);
}

std::optional<Part> meeting(const Line& line, Point a, Point b) {
  const Point from = line.from.point;
  const Point to = line.to.point;
  if (lie_apart(from.x, to.x, a.x, b.x) || lie_apart(from.y, to.y, a.y, b.y)) return {};
  const Wide before = turn(a, b, from);
  const Wide after = turn(a, b, to);
  if (before * after > 0 || turn(from, to, a) * turn(from, to, b) > 0) return {};
  if (before != after) {
    const Fraction share =
        before > after ? Fraction{before, before - after} : Fraction{-before, after - before};
    return Part{share, share};
  }
  if (from == to) return Part{{0}, {1}};
  const Wide whole = dot(from, to, to);
  const Fraction at_a{std::clamp<Wide>(dot(from, to, a), 0, whole), whole};
  const Fraction at_b{std::clamp<Wide>(dot(from, to, b), 0, whole), whole};
  return Part{std::min(at_a, at_b), std::max(at_a, at_b)};
}

Fraction squared_gap(Point point, Point a, Point b) {
  if (dot(a, b, point) <= 0) return {dot(point, a, a)};
  if (dot(b, a, point) <= 0) return {dot(point, b, b)};
  return {turn(a, b, point) * turn(a, b, point), dot(a, b, b)};
}

Fraction squared(Feet feet) {
  return {Wide{count(feet)} * foot * count(feet) * foot};
}

bool reaches(Feet radius, const Line& line) {
  const Wide reach = Wide{count(radius)} * foot + units_per_square / 2;
  return line.squared_length() <= reach * reach;
}

double degrees_off(int direction, Point from, Point to) {
  const double bearing = std::atan2(to.x - from.x, from.y - to.y) * 180 / std::numbers::pi;
  return std::abs(std::remainder(bearing - direction, 360));
}

}  // namespace earshot::oracle
