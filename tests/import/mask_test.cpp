#include "server/pictures/mask.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <random>
#include <ranges>
#include <set>
#include <vector>

#include "painting.hpp"
#include "server/pictures/tile_cache.hpp"
#include "server/pictures/tiles.hpp"

using namespace earshot;
using namespace earshot::pictures;

namespace {

/// Explored cells, counted from the map's corner, eight to a square.
struct Explored {
  MapSize map;
  std::set<std::pair<int, int>> cells;
  Rectangle frame{{}, {map.columns * units_per_square, map.rows* units_per_square}};

  Explored& add(int left, int top, int width, int height) {
    for (int y = top; y < std::min(top + height, 8 * map.rows); ++y) {
      for (int x = left; x < std::min(left + width, 8 * map.columns); ++x) cells.emplace(x, y);
    }
    return *this;
  }

  [[nodiscard]] Hidden hidden_in(const Pyramid& pyramid, Tile tile) const {
    const ScenePicture picture{.map = map, .frame = frame};
    const Plot plot = plot_around(pyramid, tile, picture);
    const auto [columns, rows] = plot.size;
    ShownGround ground{plot, std::vector<std::uint64_t>(static_cast<std::size_t>(columns) * rows)};
    for (const auto& [x, y] : cells) {
      const int column = (x / 8) - plot.corner.x;
      const int row = (y / 8) - plot.corner.y;
      if (column < 0 || column >= columns || row < 0 || row >= rows) continue;
      ground.cells.at((row * columns) + column) |= std::uint64_t{1} << (y % 8 * 8 + x % 8);
    }
    return hidden_pixels(pyramid, tile, picture, ground);
  }

  [[nodiscard]] std::string tile_of(const CutPicture& picture, Tile tile) const {
    return masked_tile(picture.file(), tile, hidden_in(picture.file().pyramid(), tile));
  }

  /// White for each pixel of a picture that lies wholly within `reach` cells of explored ground.
  [[nodiscard]] VImage within(int reach, int width, int height) const {
    const int across = 8 * map.columns;
    const int down = 8 * map.rows;
    std::vector<bool> near(static_cast<std::size_t>(across) * down);
    for (const auto& [from_x, from_y] : cells) {
      for (int y = std::max(from_y - reach, 0); y <= std::min(from_y + reach, down - 1); ++y) {
        for (int x = std::max(from_x - reach, 0); x <= std::min(from_x + reach, across - 1); ++x) {
          if (std::hypot(x - from_x, y - from_y) <= reach) near[(y * across) + x] = true;
        }
      }
    }
    std::vector<std::uint8_t> pixels(static_cast<std::size_t>(width) * height, 255);
    // The pixels that a cell touches, along one side of the picture.
    const auto pixels_on = [](int cell, int from, int to, int length) {
      const auto edge = [&](int at) {
        return std::clamp<double>((at * units_per_square / 8.0 - from) * length / (to - from), 0,
                                  length);
      };
      return std::views::iota(static_cast<int>(edge(cell)),
                              static_cast<int>(std::ceil(edge(cell + 1))));
    };
    for (int y = 0; y < down; ++y) {
      for (int x = 0; x < across; ++x) {
        if (near[(y * across) + x]) continue;
        for (const int row : pixels_on(y, frame.from.y, frame.to.y, height)) {
          for (const int column : pixels_on(x, frame.from.x, frame.to.x, width)) {
            pixels[(row * width) + column] = 0;
          }
        }
      }
    }
    return VImage::new_from_memory(pixels.data(), pixels.size(), width, height, 1,
                                   VIPS_FORMAT_UCHAR)
        .copy()
        .copy_memory();
  }
};

Explored rooms_and_specks(MapSize map, std::mt19937& chance) {
  const auto below = [&](int limit) { return static_cast<int>(chance() % limit); };
  Explored explored{map};
  for (int piece = 0; piece < 40; ++piece) {
    const int largest = piece < 4 ? 3 * map.rows : 3;
    explored.add(below(8 * map.columns), below(8 * map.rows), 1 + below(largest),
                 1 + below(largest));
  }
  return explored;
}

bool is_hidden(const Hidden& hidden, int pixel) {
  return std::ranges::any_of(
      hidden, [&](Run run) { return run.first <= pixel && pixel < run.first + run.count; });
}

}  // namespace

TEST_CASE("Pictures that differ only outside the mask give the same bytes at every zoom") {
  const int seeds = std::getenv("EARSHOT_LONG") != nullptr ? 100 : 4;
  for (int seed = 1; seed <= seeds; ++seed) {
    CAPTURE(seed);
    std::mt19937 chance{static_cast<unsigned>(seed)};
    const int width = 1'025 + static_cast<int>(chance() % 1'200);
    const int height = 400 + static_cast<int>(chance() % 700);
    const int columns = 6 + static_cast<int>(chance() % 40);
    Explored explored = rooms_and_specks({columns, 1 + columns * height / width}, chance);
    if (seed > 1) {
      const auto slip = [&] { return static_cast<int>(chance() % 900); };
      const Point corner = explored.frame.to;
      explored.frame = {{slip(), slip()}, {corner.x - slip(), corner.y - slip()}};
    }

    const VImage picture = noise(width, height);
    const VImage other = noise(width, height, 2) / 2;
    const auto keeping = [&](int reach) {
      const VImage mixed = explored.within(reach, width, height).ifthenelse(picture, other);
      return CutPicture{mixed.cast(VIPS_FORMAT_UCHAR)};
    };
    const CutPicture original{picture};
    const CutPicture twin = keeping(2);
    const CutPicture control = keeping(1);

    std::set<int> levels_that_differ;
    for (const Tile tile : original.tiles()) {
      CAPTURE(tile.level);
      const std::string bytes = explored.tile_of(original, tile);
      CHECK((explored.tile_of(twin, tile) == bytes));
      if (explored.tile_of(control, tile) != bytes) levels_that_differ.insert(tile.level);
    }
    CHECK(std::ssize(levels_that_differ) == original.file().pyramid().levels());
  }
}

TEST_CASE("A player is shown a quarter of a square beyond what they explored, across tiles too") {
  const Pyramid pyramid{1'280, 640};  // 64 pixels a square, so the second tile starts at square 8.
  const Explored square = Explored{{20, 10}}.add(7 * 8, 2 * 8, 8, 8);
  const auto shows = [&](int level, int x, int y) {
    const Tile tile{level, x / tile_side, 0};
    const int width = pyramid.pixels_of(tile).width;
    return !is_hidden(square.hidden_in(pyramid, tile), (y * width) + (x % tile_side));
  };
  for (int level = 0; level < pyramid.levels(); ++level) {
    CAPTURE(level);
    const int middle = 160 >> level;
    CHECK(shows(level, 432 >> level, middle));
    CHECK(shows(level, (528 >> level) - 1, middle));
    CHECK_FALSE(shows(level, (432 >> level) - 1, middle));
    CHECK_FALSE(shows(level, 528 >> level, middle));
  }
}

TEST_CASE("A picture that lies off the grid is masked where it lies") {
  // 50 pixels a square, from 0.3 of a square in. So square 4 is pixels 185 to 235.
  const Pyramid pyramid{500, 100};
  Explored square = Explored{{11, 2}}.add(4 * 8, 0, 8, 16);
  square.frame = {{600, 0}, {20'600, 4'000}};
  const Hidden hidden = square.hidden_in(pyramid, {});
  CHECK(hidden.at(0) == Run{0, 173});
  CHECK(hidden.at(1).first == 247);

  square.frame = {};
  CHECK_THROWS(static_cast<void>(square.hidden_in(pyramid, {})));
}

TEST_CASE("A map that is all explored is shown to its very edges, and one that is not is black") {
  const CutPicture cut{noise(1'031, 517)};
  const Explored nothing{{9, 5}};
  const Explored all = Explored{nothing}.add(0, 0, 72, 40);
  for (const Tile tile : cut.tiles()) {
    CHECK(all.hidden_in(cut.file().pyramid(), tile).empty());
    CHECK(decoded(nothing.tile_of(cut, tile)).max() == 0);
  }
}

TEST_CASE("The cache never gives the tile of other ground, or of another picture") {
  const CutPicture crypt{noise(600, 300)};
  const CutPicture cave{noise(600, 300, 2)};
  const Explored hall = Explored{{10, 5}}.add(0, 0, 30, 40);
  const Explored more = Explored{hall}.add(30, 8, 1, 1);
  TileCache cache{10'000'000};
  for (const CutPicture* picture : {&crypt, &cave}) {
    for (const Explored* explored : {&hall, &more, &hall}) {
      for (const Tile tile : picture->tiles()) {
        const Hidden hidden = explored->hidden_in(picture->file().pyramid(), tile);
        CHECK((cache.tile(picture->file(), tile, hidden) == explored->tile_of(*picture, tile)));
      }
    }
  }
}

TEST_CASE("Exploring costs only the tiles at the frontier, and a full cache forgets the oldest") {
  const CutPicture cut{noise(1'536, 512)};
  const TileFile file = cut.file();
  Explored explored = Explored{{24, 8}}.add(0, 0, 150, 64);
  const std::size_t one_tile = explored.tile_of(cut, {}).size();
  TileCache cache{one_tile * 5 / 2};
  const auto ask = [&](int column) {
    return cache.tile(file, {0, column, 0}, explored.hidden_in(file.pyramid(), {0, column, 0}));
  };
  ask(0);
  ask(1);
  explored.add(150, 0, 42, 64);
  ask(0);
  ask(2);

  // Without the file, only what is cached can be had.
  std::filesystem::remove(file.path());
  CHECK_NOTHROW(ask(0));
  CHECK_NOTHROW(ask(2));
  CHECK_THROWS(ask(1));
}
