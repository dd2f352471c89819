#include "server/pictures/cutter.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "painting.hpp"
#include "reading.hpp"
#include "server/pictures/tiles.hpp"

using namespace earshot;
using namespace earshot::pictures;

namespace {

using Colour = std::vector<double>;

const Colour brick{180, 70, 40};

VImage painted(const Colour& colour) {
  return noise(40, 30).new_from_image(colour).copy_memory();
}

double greatest_difference(const VImage& a, const VImage& b) {
  REQUIRE(a.width() == b.width());
  REQUIRE(a.height() == b.height());
  return (a - b).abs().max();
}

/// How far the tile that is sent for a plain picture lies from a colour.
double distance_from(const Colour& colour, const std::string& bytes) {
  const VImage tile = decoded(masked_tile(CutPicture{bytes}.file(), {}, {}));
  REQUIRE(tile.bands() == 3);
  return greatest_difference(tile, painted(colour));
}

VImage with_profile(const VImage& image, const std::string& profile) {
  VImage tagged = image.copy();
  vips_image_set_blob_copy(tagged.get_image(), VIPS_META_ICC_NAME, profile.data(), profile.size());
  return tagged;
}

}  // namespace

TEST_CASE("A pyramid halves a picture until it is one tile") {
  CHECK(Pyramid{512, 512}.levels() == 1);
  CHECK(Pyramid{513, 1}.levels() == 2);
  const Pyramid large{9'600, 7'200};
  CHECK(large.levels() == 6);
  CHECK(large.tiles() == (19 * 15) + (10 * 8) + (5 * 4) + (3 * 2) + (2 * 1) + 1);
  CHECK(large.pixels_of({5, 0, 0}).width == 300);
  CHECK(large.has({0, 18, 14}));
  for (const Tile tile : {Tile{0, 19, 0}, {0, 0, 15}, {6, 0, 0}, {99, 0, 0}, {0, -1, 0}, {-1}}) {
    CHECK_FALSE(large.has(tile));
  }
}

TEST_CASE("The lowest level is the picture exactly, and each other pixel the mean of its block") {
  for (const auto& [width, height] : {std::pair{1'100, 1'541}, {2'049, 3}, {1, 1'025}, {1, 1}}) {
    const VImage picture = noise(width, height);
    const CutPicture cut{picture};
    for (const Tile tile : cut.tiles()) {
      CAPTURE(width);
      CAPTURE(tile.level);
      const auto [left, top, across, down] = cut.file().pyramid().pixels_of(tile);
      const VImage stored = decoded(cut.file().read(tile));
      CHECK(stored.width() == across);
      CHECK(stored.height() == down);

      const int block = 1 << tile.level;
      const int columns = std::min(across, (width / block) - left);
      const int rows = std::min(down, (height / block) - top);
      if (columns == 0 || rows == 0) continue;
      const VImage means = picture.crop(left * block, top * block, columns * block, rows * block)
                               .cast(VIPS_FORMAT_FLOAT)
                               .shrink(block, block);
      CHECK(greatest_difference(stored.crop(0, 0, columns, rows), means) <= tile.level);
    }
  }
}

TEST_CASE("A picture keeps its colours, however it was saved") {
  const VImage plain = painted(brick);
  const VImage wide = plain.icc_transform("p3", VImage::option()->set("input_profile", "srgb"));
  const VImage inks = plain.icc_transform("cmyk", VImage::option()->set("input_profile", "srgb"));
  const VImage deep = plain.colourspace(VIPS_INTERPRETATION_RGB16);
  REQUIRE(greatest_difference(wide, plain) > 10);

  CHECK(distance_from(brick, saved(plain, ".jpg[interlace]")) <= 3);
  CHECK(distance_from(brick, saved(plain, ".webp[Q=100]")) <= 3);
  CHECK(distance_from(brick, saved(plain, ".png[interlace]")) <= 3);
  CHECK(distance_from(brick, saved(plain, ".png[palette,bitdepth=2]")) <= 3);
  CHECK(distance_from(brick, saved(deep, ".png[bitdepth=16]")) <= 3);
  CHECK(distance_from(brick, saved(wide, ".png")) <= 3);
  CHECK(distance_from(brick, saved(wide, ".jpg")) <= 3);
  CHECK(distance_from(brick, saved(wide.bandjoin(255), ".webp[lossless]")) <= 3);
  CHECK(distance_from(brick, saved(inks, ".jpg")) <= 8);
  CHECK(distance_from(brick, saved(inks, ".jpg[strip]")) <= 8);
}

TEST_CASE("A grey picture stays grey") {
  const Colour grey{100, 100, 100};
  const VImage one_band = painted(grey).colourspace(VIPS_INTERPRETATION_B_W);
  CHECK(distance_from(grey, saved(one_band, ".jpg")) <= 1);
  CHECK(distance_from(grey, saved(one_band.bandjoin(255), ".png")) <= 1);
  const VImage deep = one_band.colourspace(VIPS_INTERPRETATION_GREY16);
  CHECK(distance_from(grey, saved(deep, ".png[bitdepth=16]")) <= 1);
}

TEST_CASE("A colour profile that is broken, or meant for inks, is ignored") {
  const VImage plain = painted(brick);
  const VImage inks = plain.icc_transform("cmyk", VImage::option()->set("input_profile", "srgb"));
  std::size_t size = 0;
  const auto* for_inks = static_cast<const char*>(inks.get_blob(VIPS_META_ICC_NAME, &size));
  for (const std::string& profile : {std::string(300, 'x'), std::string{for_inks, size}}) {
    CHECK(distance_from(brick, saved(with_profile(plain, profile), ".jpg")) <= 3);
  }
}

TEST_CASE("What is transparent is black, whatever was painted under it") {
  const VImage plain = painted(brick);
  CHECK(distance_from({0, 0, 0}, saved(plain.bandjoin(0), ".png")) == 0);
  CHECK(distance_from({0, 0, 0}, saved(plain.bandjoin(0), ".png[palette]")) == 0);
  CHECK(distance_from({90, 35, 20}, saved(plain.bandjoin(128), ".webp[lossless]")) <= 3);
  const VImage deep = plain.bandjoin(128).colourspace(VIPS_INTERPRETATION_RGB16);
  CHECK(distance_from({90, 35, 20}, saved(deep, ".png[bitdepth=16]")) <= 3);
}

TEST_CASE("A photograph is turned upright, whichever way it was taken") {
  for (int orientation = 1; orientation <= 8; ++orientation) {
    CAPTURE(orientation);
    VImage taken = noise(700, 600).copy();
    taken.set(VIPS_META_ORIENTATION, orientation);
    const CutPicture cut{saved(taken, ".webp[lossless,effort=0]")};
    CHECK(cut.file().pyramid().width == (orientation <= 4 ? 700 : 600));
    CHECK(greatest_difference(decoded(cut.file().read({})),
                              taken.autorot().crop(0, 0, tile_side, tile_side)) == 0);
  }
}

TEST_CASE("A picture's captions are neither stored nor sent") {
  const char* const exif_title = "exif-ifd0-ImageDescription";
  const char* const png_title = "png-comment-0-Title";
  const std::string caption = "The lich is in the well";
  VImage image = painted(brick).copy();
  image.set(exif_title, caption.c_str());
  image.set(png_title, caption.c_str());
  for (const std::string suffix : {".png", ".jpg", ".webp"}) {
    CAPTURE(suffix);
    const std::string bytes = saved(image, suffix);
    REQUIRE(decoded(bytes).get_typeof(suffix == ".png" ? png_title : exif_title) != 0);
    const CutPicture captioned{bytes};
    const CutPicture bare{saved(image, suffix + "[strip]")};
    CHECK((import::bytes_of(captioned.file().path()) == import::bytes_of(bare.file().path())));
    CHECK(masked_tile(captioned.file(), {}, {}).find("Exif") == std::string::npos);
  }
}

TEST_CASE("Cutting tells how far it is, and stops at the first write that fails") {
  const Picture picture = read_picture(saved(noise(20, 2'000), ".png")).value();
  std::vector<int> told;
  const auto tell = [&](int percent) { told.push_back(percent); };
  CHECK(cut_into_tiles(picture, [](std::string_view) { return Result<>{}; }, tell));
  CHECK(told == std::vector{25, 50, 75, 100});

  int writes = 0;
  const auto fill_up = [&](std::string_view) {
    return ++writes < 3 ? Result<>{} : refuse("Full.");
  };
  CHECK(cut_into_tiles(picture, fill_up, tell).error().reason == "Full.");
  CHECK(writes == 3);
}

TEST_CASE("A stored picture that has been cut short is noticed") {
  const CutPicture cut{noise(600, 20)};
  const auto path = cut.file().path();
  std::filesystem::resize_file(path, std::filesystem::file_size(path) - 1);
  CHECK_FALSE(TileFile::is_at(path));
  CHECK_THROWS_WITH(TileFile{path}, doctest::Contains("missing or damaged"));
}
