#pragma once

// All that depends on the map being a grid of 5 ft squares.

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

#include "engine/geometry/segment.hpp"
#include "protocol/words.hpp"

namespace earshot {

inline constexpr Feet square_side = 5_ft;
inline constexpr int units_per_foot = units_per_square / count(square_side);

constexpr int units(Feet feet) {
  return count(feet) * units_per_foot;
}

constexpr Square operator+(Square a, Square b) {
  return {a.x + b.x, a.y + b.y};
}
constexpr Square operator-(Square a, Square b) {
  return {a.x - b.x, a.y - b.y};
}

/// The ways to a square's neighbours: the four sides, then the four corners.
inline constexpr std::array<Square, 8> directions{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

constexpr bool is_diagonal(Square direction) {
  return direction.x != 0 && direction.y != 0;
}

/// How many steps lie between two squares, diagonal or not.
inline int steps_between(Square a, Square b) {
  return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

constexpr Point corner_of(Square square) {
  return {square.x * units_per_square, square.y * units_per_square};
}
constexpr Point centre_of(Square square) {
  return {corner_of(square).x + (units_per_square / 2),
          corner_of(square).y + (units_per_square / 2)};
}

/// The one of the eight directions that is nearest to the way between two different points.
inline Square direction_toward(Point from, Point to) {
  const auto part = [](std::int64_t along, std::int64_t across) {
    // 12 / 5 is close to the tangent of 67.5 degrees.
    if (std::abs(along) * 12 < std::abs(across) * 5) return 0;
    return along < 0 ? -1 : 1;
  };
  return {part(to.x - from.x, to.y - from.y), part(to.y - from.y, to.x - from.x)};
}

inline int nearest_grid_line(int place) {
  return std::max(0, place + (units_per_square / 2)) / units_per_square * units_per_square;
}

/// The square of the map that holds a point, or else the nearest.
inline Square square_at(Point point, MapSize map) {
  return {std::clamp(point.x / units_per_square, 0, map.columns - 1),
          std::clamp(point.y / units_per_square, 0, map.rows - 1)};
}

/// A rectangle of squares, with both corners. It iterates row by row.
struct Squares {
  Square first;
  Square last;

  struct Iterator {
    using value_type = Square;
    using difference_type = int;
    Square at;
    int left = 0;
    int right = 0;
    Square operator*() const { return at; }
    Iterator& operator++() {
      at = at.x < right ? Square{at.x + 1, at.y} : Square{left, at.y + 1};
      return *this;
    }
    Iterator operator++(int) { return std::exchange(*this, ++Iterator{*this}); }
    bool operator==(const Iterator& other) const { return at == other.at; }
  };

  [[nodiscard]] Iterator begin() const { return {first, first.x, last.x}; }
  [[nodiscard]] Iterator end() const { return {{first.x, last.y + 1}}; }
  [[nodiscard]] Box box() const { return {corner_of(first), corner_of(last + Square{1, 1})}; }
  [[nodiscard]] bool contains(Square square) const {
    return first.x <= square.x && square.x <= last.x && first.y <= square.y && square.y <= last.y;
  }
};

inline Box box_of(Square square) {
  return Squares{square, square}.box();
}

constexpr Squares squares_of(MapSize map) {
  return {{0, 0}, {map.columns - 1, map.rows - 1}};
}

/// The squares of the map that a box touches, if only at an edge.
inline Squares squares_touching(const Box& box, MapSize map) {
  return {square_at(box.grown(1).low, map), square_at(box.high, map)};
}

/// Visits each square of the map that a segment touches, and perhaps one that it nearly does.
template <class Visit>
void for_each_square_along(const Segment& line, MapSize map, Visit visit) {
  const Squares bounds = squares_touching(box_around(line.from, line.to), map);
  for (int column = bounds.first.x; column <= bounds.last.x; ++column) {
    const auto part = clip(line, Squares{{column, 0}, {column, map.rows - 1}}.box());
    if (!part) continue;
    const Box box = box_around(point_along(line, part->first), point_along(line, part->last));
    const Squares rows = squares_touching(box, map);
    for (int row = rows.first.y; row <= rows.last.y; ++row) visit(Square{column, row});
  }
}

/// What a creature fills: `span` by `span` squares, at a height above the ground.
struct Space {
  Square at;
  int span = 1;
  Feet elevation{};

  [[nodiscard]] Squares squares() const { return {at, at + Square{span - 1, span - 1}}; }
  [[nodiscard]] Point centre() const;
  [[nodiscard]] Feet top() const { return elevation + square_side * span; }
  [[nodiscard]] Square nearest_to(Square square) const;
  [[nodiscard]] bool overlaps(const Space& other) const;
  [[nodiscard]] bool fits(MapSize map) const;
};
BOOST_DESCRIBE_STRUCT(Space, (), (at, span, elevation))

int span_of(Size size);

/// Counted in squares, as for reach, with elevation as a third axis. Neighbours are 1 apart.
int steps_between(const Space& a, const Space& b);

/// The straight distance between the centres of the nearest squares, in units.
double distance_between(const Space& a, const Space& b);
double distance_between(Point a, Point b, Feet rise);

/// From the centre of the nearest square to the nearest point of the segment, along the ground.
double distance_between(const Space& space, const Segment& segment);

/// A radius reaches whatever lies within it plus half a square.
constexpr int reach_of(Feet radius) {
  return units(radius) + (units_per_square / 2);
}

/// The 8 x 8 cells of one square, a bit each, row by row.
using CellMask = std::uint64_t;
inline constexpr int cells_per_side = 8;
inline constexpr int units_per_cell = units_per_square / cells_per_side;
inline constexpr CellMask all_cells = ~CellMask{0};

Point centre_of_cell(Square square, int cell);
CellMask cell_at(Point point);

/// The cells whose centres have an `orientation(a, b, centre)` of at least `least`.
CellMask cells_right_of(Point a, Point b, Square square, std::int64_t least);

/// 8 x 8 squares: the unit in which ground is stored, undone and sent.
struct Chunk {
  int x = 0;
  int y = 0;
  auto operator<=>(const Chunk&) const = default;
};
BOOST_DESCRIBE_STRUCT(Chunk, (), (x, y))

inline constexpr int chunk_side = 8;
inline constexpr std::size_t squares_per_chunk = 64;

constexpr Chunk chunk_of(Square square) {
  return {square.x / chunk_side, square.y / chunk_side};
}
constexpr std::size_t index_in_chunk(Square square) {
  const int index = ((square.y % chunk_side) * chunk_side) + (square.x % chunk_side);
  return static_cast<std::size_t>(index);
}
/// Its name in a view.
std::string key_of(Chunk chunk);
Squares squares_of(Chunk chunk, MapSize map);
std::vector<Chunk> chunks_of(const Squares& squares);

}  // namespace earshot
