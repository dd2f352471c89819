#include "server/pictures/stitch.hpp"

#include <algorithm>
#include <cmath>

#include "server/pictures/codecs.hpp"

namespace earshot::pictures {
namespace {

/// Bounds both the level that is held in memory and the picture that is made of it.
constexpr double most_pixels = 70e6;

int sharpest_level(const Pyramid& pyramid) {
  int level = 0;
  while ((pyramid.width >> level) * (pyramid.height >> level) > most_pixels) ++level;
  return level;
}

VImage whole_level(const TileFile& file, int level) {
  const Pyramid& pyramid = file.pyramid();
  const Pixels last =
      pyramid.pixels_of({level, pyramid.columns(level) - 1, pyramid.rows(level) - 1});
  const VImage whole = VImage::black(last.left + last.width, last.top + last.height,
                                     VImage::option()->set("bands", bytes_per_pixel))
                           .copy(VImage::option()->set("interpretation", VIPS_INTERPRETATION_sRGB))
                           .copy_memory();
  for (int row = 0; row < pyramid.rows(level); ++row) {
    for (int column = 0; column < pyramid.columns(level); ++column) {
      const std::string stored = file.read({level, column, row});
      whole.draw_image(open(stored), column * tile_side, row * tile_side);
    }
  }
  return whole;
}

int pixels_per_square(const VImage& picture, MapSize map, const Rectangle& frame) {
  const double across = 1.0 * picture.width() * units_per_square / (frame.to.x - frame.from.x);
  const double down = 1.0 * picture.height() * units_per_square / (frame.to.y - frame.from.y);
  return static_cast<int>(std::min({std::max(1.0, std::round(std::max(across, down))),
                                    std::sqrt(most_pixels / map.columns / map.rows),
                                    1.0 * picture_side_pixels / std::max(map.columns, map.rows)}));
}

}  // namespace

Stitched stitch(const TileFile& file, MapSize map, const Rectangle& frame) {
  start_codecs();
  const VImage picture = whole_level(file, sharpest_level(file.pyramid()));
  const int square = pixels_per_square(picture, map, frame);
  const auto pixel_at = [&](int units) {
    return static_cast<int>(std::lround(1.0 * units * square / units_per_square));
  };
  const int left = pixel_at(frame.from.x);
  const int top = pixel_at(frame.from.y);
  const double width = std::max(1, pixel_at(frame.to.x) - left);
  const double height = std::max(1, pixel_at(frame.to.y) - top);

  const VImage laid = picture
                          .resize(width / picture.width(),
                                  VImage::option()->set("vscale", height / picture.height()))
                          .embed(left, top, map.columns * square, map.rows * square);
  return {encoded(laid, ".jpg[Q=90]"), square};
}

}  // namespace earshot::pictures
