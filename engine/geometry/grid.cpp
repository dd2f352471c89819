#include "engine/geometry/grid.hpp"

#include <cmath>
#include <cstdlib>

namespace earshot {
namespace {

Feet rise_between(const Space& a, const Space& b) {
  return Feet{std::abs(count(a.elevation) - count(b.elevation))};
}

std::pair<Square, Square> nearest_squares(const Space& a, const Space& b) {
  const Square in_a = a.nearest_to(b.at);
  return {in_a, b.nearest_to(in_a)};
}

}  // namespace

Point Space::centre() const {
  const int half = span * units_per_square / 2;
  return {corner_of(at).x + half, corner_of(at).y + half};
}

Square Space::nearest_to(Square square) const {
  return {std::clamp(square.x, at.x, at.x + span - 1), std::clamp(square.y, at.y, at.y + span - 1)};
}

bool Space::overlaps(const Space& other) const {
  const auto [mine, theirs] = nearest_squares(*this, other);
  return mine == theirs && elevation < other.top() && other.elevation < top();
}

bool Space::fits(MapSize map) const {
  return at.x >= 0 && at.y >= 0 && at.x <= map.columns - span && at.y <= map.rows - span;
}

int span_of(Size size) {
  return std::max(1, static_cast<int>(size) - static_cast<int>(Size::small));
}

int steps_between(const Space& a, const Space& b) {
  const auto [in_a, in_b] = nearest_squares(a, b);
  const int side = count(square_side);
  return std::max(steps_between(in_a, in_b), (count(rise_between(a, b)) + side - 1) / side);
}

double distance_between(const Space& a, const Space& b) {
  const auto [in_a, in_b] = nearest_squares(a, b);
  return distance_between(centre_of(in_a), centre_of(in_b), rise_between(a, b));
}

double distance_between(Point a, Point b, Feet rise) {
  const std::int64_t up = units(rise);
  return std::sqrt(static_cast<double>(squared_distance(a, b) + (up * up)));
}

double distance_between(const Space& space, const Segment& segment) {
  const auto from = [&](Square square) { return squared_distance(centre_of(square), segment); };
  return std::sqrt(from(std::ranges::min(space.squares(), {}, from)));
}

Point centre_of_cell(Square square, int cell) {
  return {corner_of(square).x + ((cell % cells_per_side) * units_per_cell) + (units_per_cell / 2),
          corner_of(square).y + ((cell / cells_per_side) * units_per_cell) + (units_per_cell / 2)};
}

CellMask cell_at(Point point) {
  const int column = point.x % units_per_square / units_per_cell;
  const int row = point.y % units_per_square / units_per_cell;
  return CellMask{1} << ((row * cells_per_side) + column);
}

CellMask cells_right_of(Point a, Point b, Square square, std::int64_t least) {
  // Orientation is linear, so it changes by a fixed amount from one cell to the next.
  const std::int64_t first = orientation(a, b, centre_of_cell(square, 0)) - least;
  const std::int64_t across = std::int64_t{a.y - b.y} * units_per_cell;
  const std::int64_t down = std::int64_t{b.x - a.x} * units_per_cell;

  constexpr int last = cells_per_side - 1;
  const auto [left, right] = std::minmax({std::int64_t{0}, across * last});
  const auto [top, bottom] = std::minmax({std::int64_t{0}, down * last});
  if (first + left + top >= 0) return all_cells;
  if (first + right + bottom < 0) return 0;

  // The line cuts each row once. Count the cells on its right, from the end where they start.
  // The half makes the rounded quotient of whole numbers exact.
  const double per_cell = 1 / std::max(static_cast<double>(std::abs(across)), 0.01);
  CellMask cells = 0;
  for (int row = 0; row < cells_per_side; ++row) {
    const double highest = static_cast<double>(first + (row * down) + right) + 0.5;
    const auto count =
        static_cast<int>(std::clamp((highest * per_cell) + 1, 0.0, 1.0 * cells_per_side));
    const CellMask run = (CellMask{1} << count) - 1;
    cells |= (across > 0 ? run << (cells_per_side - count) : run) << (row * cells_per_side);
  }
  return cells;
}

std::string key_of(Chunk chunk) {
  return std::to_string(chunk.x) + ',' + std::to_string(chunk.y);
}

Squares squares_of(Chunk chunk, MapSize map) {
  const Square first{chunk.x * chunk_side, chunk.y * chunk_side};
  return {first,
          {std::min(first.x + chunk_side, map.columns) - 1,
           std::min(first.y + chunk_side, map.rows) - 1}};
}

std::vector<Chunk> chunks_of(const Squares& squares) {
  std::vector<Chunk> chunks;
  for (int y = chunk_of(squares.first).y; y <= chunk_of(squares.last).y; ++y) {
    for (int x = chunk_of(squares.first).x; x <= chunk_of(squares.last).x; ++x) {
      chunks.push_back({x, y});
    }
  }
  return chunks;
}

}  // namespace earshot
