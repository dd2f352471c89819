#pragma once

// Pictures to test with, and their tiles.

#include <filesystem>
#include <fstream>
#include <string>

#include <doctest/doctest.h>
#include <unistd.h>
#include <vips/vips8>

#include "server/pictures/cutter.hpp"

namespace earshot::pictures {

using vips::VImage;

inline VImage noise(int width, int height, int seed = 1) {
  REQUIRE(VIPS_INIT("test") == 0);
  const auto band = [&](int number) {
    return VImage::gaussnoise(width, height, VImage::option()->set("seed", 3 * seed + number));
  };
  return VImage::bandjoin({band(0), band(1), band(2)})
      .cast(VIPS_FORMAT_UCHAR)
      .copy(VImage::option()->set("interpretation", VIPS_INTERPRETATION_sRGB))
      .copy_memory();
}

inline std::string saved(const VImage& image, const std::string& suffix) {
  void* buffer = nullptr;
  std::size_t size = 0;
  image.write_to_buffer(suffix.c_str(), &buffer, &size);
  std::string bytes{static_cast<const char*>(buffer), size};
  g_free(buffer);
  return bytes;
}

inline VImage decoded(const std::string& bytes) {
  return VImage::new_from_buffer(bytes, "").copy_memory();
}

/// A picture file, cut into a tile file that lasts as long as this does.
class CutPicture {
 public:
  explicit CutPicture(const std::string& bytes) {
    const auto picture = read_picture(bytes);
    if (!picture) FAIL(picture.error().reason);
    std::ofstream out{path_, std::ios::binary};
    const auto append = [&](std::string_view part) {
      out << part;
      return Result<>{};
    };
    const auto cut = cut_into_tiles(*picture, append, [](int /*percent*/) {});
    if (!cut) FAIL(cut.error().reason);
  }
  explicit CutPicture(const VImage& image) : CutPicture{saved(image, ".png[compression=0]")} {}
  CutPicture(const CutPicture&) = delete;
  CutPicture& operator=(const CutPicture&) = delete;
  ~CutPicture() { std::filesystem::remove(path_); }

  [[nodiscard]] TileFile file() const { return TileFile{path_}; }

  [[nodiscard]] std::vector<Tile> tiles() const {
    const Pyramid pyramid = file().pyramid();
    std::vector<Tile> all;
    for (int level = 0; level < pyramid.levels(); ++level) {
      for (int row = 0; row < pyramid.rows(level); ++row) {
        for (int x = 0; x < pyramid.columns(level); ++x) all.push_back({level, x, row});
      }
    }
    return all;
  }

 private:
  static std::string new_name() {
    static int count = 0;
    return fmt::format("earshot-tiles-{}-{}", getpid(), ++count);
  }

  std::filesystem::path path_ = std::filesystem::temp_directory_path() / new_name();
};

}  // namespace earshot::pictures
