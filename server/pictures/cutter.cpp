#include "server/pictures/cutter.hpp"

#include <memory>
#include <utility>
#include <vector>

#include "server/pictures/codecs.hpp"

namespace earshot::pictures {
namespace {

/// Lossless, since a lossy format would smear each pixel over its neighbours before they are
/// masked.
constexpr const char* stored_format = ".png[compression=1,filter=up]";

VImage over_black(const VImage& image) {
  return image.has_alpha() ? image.flatten() : image;
}

/// A picture that must be turned is held whole. Left to itself, libvips would use a temporary file.
VImage upright(const VImage& image) {
  if (vips_image_get_orientation(image.get_image()) == 1) return image;
  return image.copy_memory().autorot();
}

/// Each pixel is the mean of four. An odd last row or column is taken twice.
VImage halved(const VImage& image) {
  const auto even = [](int length) { return length + (length % 2); };
  return image
      .embed(0, 0, even(image.width()), even(image.height()),
             VImage::option()->set("extend", VIPS_EXTEND_COPY))
      .shrink(2, 2)
      .copy_memory();
}

/// Takes a picture's rows of tiles from the top down, and makes the higher levels as it goes.
class Cutter {
 public:
  Cutter(Pyramid pyramid, const Append& append)
      : pyramid_{pyramid}, file_{pyramid, append}, upper_halves_(pyramid.levels()) {}

  Result<> add_row(int level, int row, const VImage& band) {
    for (int column = 0; column < pyramid_.columns(level); ++column) {
      const Tile tile{level, column, row};
      const Pixels part = pyramid_.pixels_of(tile);
      const VImage pixels = band.crop(part.left, 0, part.width, part.height);
      if (auto added = file_.add(tile, encoded(pixels, stored_format)); !added) return added;
    }
    if (level + 1 == pyramid_.levels()) return file_.finish();

    VImage& above = upper_halves_.at(level);
    const bool is_lower_half = row % 2 == 1;
    above = is_lower_half ? above.join(halved(band), VIPS_DIRECTION_VERTICAL) : halved(band);
    const bool is_whole = is_lower_half || row + 1 == pyramid_.rows(level);
    return is_whole ? add_row(level + 1, row / 2, std::exchange(above, {})) : Result<>{};
  }

 private:
  Pyramid pyramid_;
  TileFileWriter file_;
  std::vector<VImage> upper_halves_;  ///< What each level has made of the next one's coming row.
};

}  // namespace

Result<> cut_into_tiles(const Picture& picture, const Append& append, const Progress& progress) {
  const Pyramid pyramid{picture.width, picture.height};
  try {
    const VImage image = upright(over_black(in_srgb(open(picture.bytes))));
    const std::unique_ptr<VipsRegion, decltype(&g_object_unref)> reader{
        vips_region_new(image.get_image()), g_object_unref};
    Cutter cutter{pyramid, append};
    for (int row = 0; row < pyramid.rows(0); ++row) {
      const Pixels first = pyramid.pixels_of({0, 0, row});
      std::size_t size = 0;
      const std::unique_ptr<VipsPel, decltype(&g_free)> pixels{
          vips_region_fetch(reader.get(), 0, first.top, pyramid.width, first.height, &size),
          g_free};
      if (!pixels) throw vips::VError{};

      const VImage band = image_of(pixels.get(), pyramid.width, first.height);
      if (auto added = cutter.add_row(0, row, band); !added) return added;
      progress(100 * (row + 1) / pyramid.rows(0));
    }
    return {};
  } catch (const vips::VError&) {
    return refuse_damaged(picture.format);
  }
}

}  // namespace earshot::pictures
