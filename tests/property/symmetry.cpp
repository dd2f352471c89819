#include "symmetry.hpp"

namespace earshot::test {

Point Symmetry::of(Point point) const {
  if (flips_x) point.x = size.columns * units_per_square - point.x;
  if (flips_y) point.y = size.rows * units_per_square - point.y;
  return transposes ? Point{point.y, point.x} : point;
}

Square Symmetry::of(Square square, int span) const {
  if (flips_x) square.x = size.columns - span - square.x;
  if (flips_y) square.y = size.rows - span - square.y;
  return transposes ? Square{square.y, square.x} : square;
}

int Symmetry::of_direction(int degrees) const {
  if (flips_x) degrees = -degrees;
  if (flips_y) degrees = 180 - degrees;
  if (transposes) degrees = 270 - degrees;
  return (degrees + 720) % 360;
}

Wind Symmetry::of(Wind wind) const {
  if (wind == Wind::calm) return wind;
  constexpr int north = static_cast<int>(Wind::north);
  return static_cast<Wind>(north + of_direction(45 * (static_cast<int>(wind) - north)) / 45);
}

Shape Symmetry::of(Shape shape) const {
  if (const auto* box = std::get_if<Rectangle>(&shape))
    return Rectangle{of(box->from), of(box->to)};
  if (const auto* disc = std::get_if<Circle>(&shape)) return Circle{of(disc->centre), disc->radius};
  for (Point& corner : std::get<Polygon>(shape).corners) corner = of(corner);
  return shape;
}

protocol::LightDraft Symmetry::of(protocol::LightDraft light) const {
  light.at = of(light.at);
  if (light.cone) light.cone->facing = of_direction(light.cone->facing);
  return light;
}

protocol::SceneDraft Symmetry::of(protocol::SceneDraft map) const {
  if (transposes) map.size = {size.rows, size.columns};
  const bool mirrors = (flips_x != flips_y) != transposes;
  for (protocol::WallDraft& wall : map.walls) {
    wall.from = of(wall.from);
    wall.to = of(wall.to);
    // So that a one-way wall keeps the side from which it works.
    if (mirrors) std::swap(wall.from, wall.to);
  }
  for (protocol::LightDraft& light : map.lights) light = of(light);
  if (!map.areas) return map;
  for (protocol::AreaDraft& area : *map.areas) area.shape = of(area.shape);
  return map;
}

}  // namespace earshot::test
