#pragma once

#include <array>
#include <map>

#include "engine/geometry/grid.hpp"
#include "protocol/map.hpp"

namespace earshot {

using ChunkCells = std::array<CellMask, squares_per_chunk>;

/// Any part of a map, to the nearest cell.
class CellSet {
 public:
  static CellSet whole(MapSize map);
  /// The cells of the map whose centres lie in the shape.
  static CellSet within(const FogShape& shape, MapSize map);

  void add(Square square, CellMask cells);
  void add(Chunk chunk, const ChunkCells& cells) { chunks_[chunk] = cells; }

  [[nodiscard]] CellMask at(Square square) const;
  [[nodiscard]] bool contains(Point point) const;
  /// Whether it has the centre of any square of the space.
  [[nodiscard]] bool touches(const Space& space) const;

  [[nodiscard]] const std::map<Chunk, ChunkCells>& chunks() const { return chunks_; }

 private:
  void add(const Shape& shape, MapSize map);
  /// A run of one row of cells, both ends included, all counted from the map's corner.
  void add_run(int row, int first, int last);

  std::map<Chunk, ChunkCells> chunks_;
};

}  // namespace earshot
