#include "server/pictures/mask.hpp"

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <utility>

namespace earshot::pictures {
namespace {

constexpr int cells_per_side = ShownGround::cells_per_side;
constexpr int margin_cells = cells_per_side / 4;

/// From `first` up to, but without, `end`.
struct Range {
  int first = 0;
  int end = 0;
};

/// One direction of a picture, which is stretched over a part of the map.
struct Axis {
  int pixels = 0;
  int squares = 0;
  Range frame;  ///< In the units of a Point.

  /// The cells touched by all that went into some pixels of a level.
  [[nodiscard]] Range cells_under(int level, int first, int count) const {
    // Lengths are multiplied by `pixels`, which keeps them whole.
    const std::int64_t cell = std::int64_t{pixels} * (units_per_square / cells_per_side);
    const auto edge_of = [&](std::int64_t pixel) {
      return (std::int64_t{frame.first} * pixels) + (pixel * (frame.end - frame.first));
    };
    const int end = std::min((first + count) << level, pixels);
    return {static_cast<int>(edge_of(first << level) / cell),
            static_cast<int>((edge_of(end) + cell - 1) / cell)};
  }

  [[nodiscard]] Range squares_around(int level, int first, int count) const {
    const Range cells = cells_under(level, first, count);
    return {std::max(cells.first - margin_cells, 0) / cells_per_side,
            std::min((cells.end + margin_cells + cells_per_side - 1) / cells_per_side, squares)};
  }
};

/// Across and down. A pixel that lay on no cell would never be hidden, so the frame is checked.
std::pair<Axis, Axis> axes_of(const Pyramid& pyramid, const ScenePicture& picture) {
  const auto [from, to] = picture.frame;
  const Axis across{pyramid.width, picture.map.columns, {from.x, to.x}};
  const Axis down{pyramid.height, picture.map.rows, {from.y, to.y}};
  for (const auto& [pixels, squares, frame] : {across, down}) {
    if (frame.first < 0 || frame.first >= frame.end || frame.end > squares * units_per_square) {
      throw std::logic_error{"A picture's frame is empty or off its map."};
    }
  }
  return {across, down};
}

/// A plot's cells, each 1 or 0. A rim that no answer includes spares the tests for edges.
class CellGrid {
 public:
  explicit CellGrid(const ShownGround& ground)
      : left_{ground.plot.corner.x * cells_per_side},
        top_{ground.plot.corner.y * cells_per_side},
        width_{ground.plot.size.columns * cells_per_side},
        height_{ground.plot.size.rows * cells_per_side},
        cells_(place_of(0, height_ + 1)) {
    for (int y = 0; y < height_; ++y) {
      const int first_square = y / cells_per_side * ground.plot.size.columns;
      const int first_bit = y % cells_per_side * cells_per_side;
      for (int x = 0; x < width_; ++x) {
        const std::uint64_t square = ground.cells.at(first_square + (x / cells_per_side));
        cells_[place_of(x, y)] = (square >> (first_bit + (x % cells_per_side))) & 1U;
      }
    }
  }

  /// Adds the four neighbours of each cell. Corners are left, as they lie more than a cell away.
  void grow() {
    const std::vector<std::uint8_t> was = cells_;
    for (int y = 0; y < height_; ++y) {
      for (int x = 0; x < width_; ++x) {
        cells_[place_of(x, y)] |=
            static_cast<std::uint8_t>(was[place_of(x - 1, y)] | was[place_of(x + 1, y)] |
                                      was[place_of(x, y - 1)] | was[place_of(x, y + 1)]);
      }
    }
  }

  /// The ranges count from the map's corner, and lie within the plot.
  [[nodiscard]] bool has_all(Range columns, Range rows) const {
    for (int y = rows.first; y < rows.end; ++y) {
      for (int x = columns.first; x < columns.end; ++x) {
        if (cells_[place_of(x - left_, y - top_)] == 0) return false;
      }
    }
    return true;
  }

 private:
  [[nodiscard]] std::size_t place_of(int x, int y) const {
    return (static_cast<std::size_t>(y + 1) * (width_ + 2)) + (x + 1);
  }

  int left_;
  int top_;
  int width_;
  int height_;
  std::vector<std::uint8_t> cells_;
};

void hide(Hidden& hidden, int pixel) {
  if (hidden.empty() || hidden.back().first + hidden.back().count < pixel) {
    hidden.push_back({pixel, 0});
  }
  ++hidden.back().count;
}

}  // namespace

Plot plot_around(const Pyramid& pyramid, Tile tile, const ScenePicture& picture) {
  const auto [across, down] = axes_of(pyramid, picture);
  const auto [left, top, width, height] = pyramid.pixels_of(tile);
  const Range columns = across.squares_around(tile.level, left, width);
  const Range rows = down.squares_around(tile.level, top, height);
  return {{columns.first, rows.first}, {columns.end - columns.first, rows.end - rows.first}};
}

Hidden hidden_pixels(const Pyramid& pyramid, Tile tile, const ScenePicture& picture,
                     const ShownGround& ground) {
  CellGrid mask{ground};
  for (int step = 0; step < margin_cells; ++step) mask.grow();

  const auto [across, down] = axes_of(pyramid, picture);
  const auto [left, top, width, height] = pyramid.pixels_of(tile);
  std::vector<Range> columns(width);
  for (int x = 0; x < width; ++x) {
    columns[x] = across.cells_under(tile.level, left + x, 1);
  }
  Hidden hidden;
  for (int y = 0; y < height; ++y) {
    const Range rows = down.cells_under(tile.level, top + y, 1);
    for (int x = 0; x < width; ++x) {
      if (!mask.has_all(columns[x], rows)) hide(hidden, (y * width) + x);
    }
  }
  return hidden;
}

}  // namespace earshot::pictures
