#include "server/pictures/pyramid.hpp"

#include <algorithm>

namespace earshot::pictures {
namespace {

/// How many pieces of some size it takes to cover a length.
int pieces(int length, int size) {
  return (length + size - 1) / size;
}

}  // namespace

int Pyramid::levels() const {
  int top = 0;
  while (columns(top) > 1 || rows(top) > 1) ++top;
  return top + 1;
}

int Pyramid::columns(int level) const {
  return pieces(width, tile_side << level);
}

int Pyramid::rows(int level) const {
  return pieces(height, tile_side << level);
}

bool Pyramid::has(Tile tile) const {
  const auto [level, column, row] = tile;
  return std::min({level, column, row}) >= 0 && level < levels() && column < columns(level) &&
         row < rows(level);
}

Pixels Pyramid::pixels_of(Tile tile) const {
  const int left = tile.column * tile_side;
  const int top = tile.row * tile_side;
  return {left, top, std::min(tile_side, pieces(width, 1 << tile.level) - left),
          std::min(tile_side, pieces(height, 1 << tile.level) - top)};
}

int Pyramid::index_of(Tile tile) const {
  int below = 0;
  for (int level = 0; level < tile.level; ++level) below += columns(level) * rows(level);
  return below + (tile.row * columns(tile.level)) + tile.column;
}

}  // namespace earshot::pictures
