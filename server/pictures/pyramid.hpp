#pragma once

#include <compare>

namespace earshot::pictures {

inline constexpr int tile_side = 512;

/// Level 0 is the picture itself, and each level is half as wide and high as the one below.
struct Tile {
  int level = 0;
  int column = 0;
  int row = 0;
  auto operator<=>(const Tile&) const = default;
};

/// A rectangle in the pixels of one level.
struct Pixels {
  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
};

/// How a picture of some size is cut. Pixel (x, y) of level n is the mean of the picture's block of
/// 2^n by 2^n pixels at (x * 2^n, y * 2^n), and owes nothing to any other. Masking relies on that.
struct Pyramid {
  int width = 0;
  int height = 0;

  /// The top level is one tile.
  [[nodiscard]] int levels() const;
  [[nodiscard]] int columns(int level) const;
  [[nodiscard]] int rows(int level) const;
  [[nodiscard]] bool has(Tile tile) const;

  /// A tile at the right or bottom edge may be smaller than the rest.
  [[nodiscard]] Pixels pixels_of(Tile tile) const;

  /// Tiles are counted level by level, and row by row.
  [[nodiscard]] int index_of(Tile tile) const;
  [[nodiscard]] int tiles() const { return index_of({levels()}); }
};

}  // namespace earshot::pictures
