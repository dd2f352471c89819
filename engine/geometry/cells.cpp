#include "engine/geometry/cells.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "engine/geometry/shape.hpp"

namespace earshot {
namespace {

/// The band that a brush sweeps between two points, without its round ends.
Polygon band_along(const Segment& line, Feet radius) {
  const double scale = units(radius) / distance_between(line.from, line.to, 0_ft);
  const Point side{static_cast<int>(std::lround((line.from.y - line.to.y) * scale)),
                   static_cast<int>(std::lround((line.to.x - line.from.x) * scale))};
  const auto beside = [&](Point point, int sign) {
    return Point{point.x + (sign * side.x), point.y + (sign * side.y)};
  };
  return {{beside(line.from, 1), beside(line.to, 1), beside(line.to, -1), beside(line.from, -1)}};
}

std::vector<Shape> pieces_of(const Brush& brush) {
  std::vector<Shape> pieces;
  Point previous = brush.points.front();
  for (const Point point : brush.points) {
    pieces.emplace_back(Circle{point, brush.radius});
    if (point != previous) pieces.emplace_back(band_along({previous, point}, brush.radius));
    previous = point;
  }
  return pieces;
}

std::vector<Shape> pieces_of(const Shape& shape) {
  return {shape};
}

}  // namespace

CellSet CellSet::whole(MapSize map) {
  CellSet all;
  for (const Square square : squares_of(map)) all.add(square, all_cells);
  return all;
}

CellSet CellSet::within(const FogShape& shape, MapSize map) {
  CellSet cells;
  for (const Shape& piece : std::visit([](const auto& typed) { return pieces_of(typed); }, shape)) {
    cells.add(piece, map);
  }
  return cells;
}

void CellSet::add(const Shape& shape, MapSize map) {
  const Box bounds = squares_touching(box_around(shape), map).box();
  const auto cell_number = [&](double share) {
    return (std::lerp(bounds.low.x, bounds.high.x, share) / units_per_cell) - 0.5;
  };
  std::vector<Stretch> parts;
  for (int y = bounds.low.y + (units_per_cell / 2); y < bounds.high.y; y += units_per_cell) {
    parts.clear();
    append_parts_inside(shape, {{bounds.low.x, y}, {bounds.high.x, y}}, parts);
    for (const auto& [first, last] : parts) {
      add_run(y / units_per_cell, static_cast<int>(std::ceil(cell_number(first))),
              static_cast<int>(std::floor(cell_number(last))));
    }
  }
}

void CellSet::add_run(int row, int first, int last) {
  while (first <= last) {
    const int column = first % cells_per_side;
    const int length = std::min(cells_per_side - column, last - first + 1);
    const CellMask run = (CellMask{1} << length) - 1;
    add(Square{first / cells_per_side, row / cells_per_side},
        run << (((row % cells_per_side) * cells_per_side) + column));
    first += length;
  }
}

void CellSet::add(Square square, CellMask cells) {
  chunks_[chunk_of(square)].at(index_in_chunk(square)) |= cells;
}

CellMask CellSet::at(Square square) const {
  const auto chunk = chunks_.find(chunk_of(square));
  return chunk == chunks_.end() ? 0 : chunk->second.at(index_in_chunk(square));
}

bool CellSet::contains(Point point) const {
  return point.x >= 0 && point.y >= 0 &&
         (at({point.x / units_per_square, point.y / units_per_square}) & cell_at(point)) != 0;
}

bool CellSet::touches(const Space& space) const {
  return std::ranges::any_of(space.squares(),
                             [&](Square square) { return contains(centre_of(square)); });
}

}  // namespace earshot
