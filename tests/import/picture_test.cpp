#include "server/pictures/picture.hpp"

#include <string>

#include "painting.hpp"
#include "reading.hpp"

using namespace earshot;
using namespace earshot::import;
using pictures::noise;
using pictures::saved;

namespace {

/// A picture of noise, so that most of its bytes are pixels.
std::string picture(int width, int height, const std::string& suffix, int orientation = 1) {
  auto image = noise(width, height)[0].copy();
  image.set(VIPS_META_ORIENTATION, orientation);
  return saved(image, suffix);
}

std::string grid_for(int width, int height, const std::string& name) {
  const MapSize size = imported(picture(width, height, ".jpg"), name).scene.size;
  return fmt::format("{}x{}", size.columns, size.rows);
}

std::string map_holding(const std::string& bytes, const std::string& prefix = "") {
  char* const base64 = g_base64_encode(reinterpret_cast<const guchar*>(bytes.data()), bytes.size());
  std::string map =
      R"({"resolution":{"map_size":{"x":3,"y":2}},"image":")" + prefix + base64 + R"("})";
  g_free(base64);
  return map;
}

}  // namespace

TEST_CASE("A picture is known by its content") {
  for (const auto& [suffix, name] :
       {std::pair{".png", "PNG"}, {".jpg", "JPEG"}, {".webp", "WebP"}}) {
    const Picture read = imported(picture(300, 200, suffix), "map.dd2vtt").picture.value();
    CHECK(std::string{name_of(read.format)} == name);
    CHECK(read.width == 300);
    CHECK(read.height == 200);
  }
}

TEST_CASE("A picture that is cut short is refused") {
  for (const std::string suffix : {".png", ".png[interlace]", ".jpg", ".jpg[interlace]", ".webp"}) {
    const std::string bytes = picture(300, 200, suffix);
    for (const std::size_t size : {std::size_t{16}, bytes.size() / 2, bytes.size() - 40}) {
      CAPTURE(suffix);
      CAPTURE(size);
      check_refused(bytes.substr(0, size), "damaged or cut short");
    }
  }
}

TEST_CASE("A picture with a hole in it is refused") {
  for (const std::string suffix : {".png", ".jpg", ".webp"}) {
    CAPTURE(suffix);
    std::string bytes = picture(300, 200, suffix);
    check_refused(bytes.erase(bytes.size() / 2, 2'000), "damaged or cut short");
  }
}

TEST_CASE("A picture that is too large is refused from its header alone") {
  CHECK(imported(picture(16'384, 8, ".png")).picture.value().width == 16'384);
  check_refused(picture(16'385, 8, ".png").substr(0, 20'000), "16385 x 8 pixels");
  check_refused(picture(8, 16'385, ".jpg"), "at most 16384");
}

TEST_CASE("A picture of any other format is refused, and libvips itself will not load it") {
  imported(picture(30, 20, ".png"));
  for (const std::string& bytes : {picture(30, 20, ".tif"), picture(30, 20, ".gif"),
                                   std::string{R"(<svg width="30" height="20"></svg>)"}}) {
    check_refused(bytes, "not a Universal VTT map");
    check_refused(map_holding(bytes), "not a PNG, JPEG or WebP");
    CHECK_THROWS_AS(vips::VImage::new_from_buffer(bytes, ""), vips::VError);
  }
}

TEST_CASE("A photograph taken sideways gets an upright map") {
  for (const std::string suffix : {".jpg", ".webp"}) {
    CAPTURE(suffix);
    const MapFile map = imported(picture(300, 200, suffix, 6));
    CHECK(map.picture.value().width == 200);
    CHECK(map.scene.size == MapSize{20, 30});
  }
}

TEST_CASE("A plain picture gets a grid of square squares") {
  CHECK(grid_for(600, 400, "crypt-15x10.jpg") == "15x10");
  CHECK(grid_for(600, 400, "crypt [10 × 15].jpg") == "15x10");
  CHECK(grid_for(600, 400, "crypt_600x400_12X8.jpg") == "12x8");
  CHECK(grid_for(600, 400, "crypt-10x10.jpg") == "12x8");
  CHECK(grid_for(770, 560, "crypt.jpg") == "11x8");
  CHECK(grid_for(640, 360, "crypt.jpg") == "30x17");
  CHECK(grid_for(1, 1, "dot.jpg") == "30x30");
}

TEST_CASE("The DM is told where a plain picture's grid came from") {
  const std::string bytes = picture(600, 400, ".jpg");
  check_mentions(imported(bytes, "a-15x10.jpg").warnings.at(0), "15 x 10 squares comes from");
  check_mentions(imported(bytes, "a.jpg").warnings.at(0), "12 x 8 squares is a guess");
  CHECK(!imported(bytes, "a-15x10.jpg").wants_grid);
  CHECK(imported(bytes, "a.jpg").wants_grid);
}

TEST_CASE("A Universal VTT file's picture is checked like any other") {
  const std::string bytes = picture(300, 200, ".png");
  CHECK((imported(map_holding(bytes)).picture.value().bytes == bytes));
  CHECK(imported(map_holding(bytes, "data:image/png;base64,")).warnings.empty());
  check_mentions(imported(map_holding(picture(200, 200, ".png"))).warnings.at(0), "stretched");
  check_refused(map_holding(bytes.substr(0, 9'000)), "damaged or cut short");
}
