#include "server/pictures/image.hpp"

#include <string>

#include "painting.hpp"
#include "reading.hpp"

using namespace earshot;
using namespace earshot::pictures;

namespace {

std::string size_of(const std::string& bytes, int longest_side) {
  const Image image = image_from(bytes, longest_side).value();
  CHECK(format_of(image.bytes) == PictureFormat::webp);
  const VImage pixels = decoded(image.bytes);
  CHECK(pixels.width() == image.width);
  CHECK(pixels.height() == image.height);
  return fmt::format("{}x{}", image.width, image.height);
}

}  // namespace

TEST_CASE("An image is shrunk to fit, and never enlarged") {
  for (const std::string suffix : {".png", ".jpg", ".webp"}) {
    CHECK(size_of(saved(noise(300, 200), suffix), 150) == "150x100");
    CHECK(size_of(saved(noise(200, 300), suffix), 150) == "100x150");
    CHECK(size_of(saved(noise(30, 20), suffix), 150) == "30x20");
  }
  CHECK(size_of(saved(noise(4'000, 1), ".png"), 100) == "100x1");
}

TEST_CASE("A photograph is turned upright, and says nothing of who took it") {
  VImage photograph = noise(900, 600).copy();
  photograph.set(VIPS_META_ORIENTATION, 6);
  photograph.set("exif-ifd0-Artist", "Orla Venn (Orla Venn, ASCII, 10 components, 10 bytes)");
  const std::string bytes = saved(photograph, ".jpg");
  REQUIRE(bytes.find("Orla") != std::string::npos);

  CHECK(size_of(bytes, 150) == "100x150");
  CHECK(size_of(bytes, 1'000) == "600x900");
  CHECK(image_from(bytes, 150).value().bytes.find("Orla") == std::string::npos);
}

TEST_CASE("An image keeps its transparency, in colour or in 16 bits of grey") {
  const VImage right_half = VImage::xyz(200, 100)[0] >= 100;
  const VImage token = noise(200, 100).bandjoin(right_half);
  for (const VImage& image : {token, token.colourspace(VIPS_INTERPRETATION_GREY16)}) {
    const VImage kept = decoded(image_from(saved(image, ".png"), 100).value().bytes);
    REQUIRE(kept.bands() == 4);
    CHECK(kept(10, 10).at(3) == 0);
    CHECK(kept(90, 10).at(3) == 255);
    CHECK(kept.crop(60, 0, 40, 50)[1].avg() == doctest::Approx(128).epsilon(0.05));
  }
}

TEST_CASE("A bad image is refused with its cause") {
  const auto check_refused = [](const std::string& bytes, const std::string& cause) {
    import::check_mentions(reason_of(image_from(bytes, 100)).value_or("accepted"), cause);
  };
  check_refused("", "empty");
  check_refused(saved(noise(30, 20), ".gif"), "not a PNG, JPEG or WebP");
  check_refused(saved(noise(300, 200), ".jpg").substr(0, 9'000), "damaged or cut short");
  check_refused(saved(noise(16'385, 1), ".png"), "at most 16384");
  check_refused(saved(VImage::black(9'000, 8'000), ".jpg"), "at most 70 million");
  check_refused(std::string(image_file_bytes + 1, ' '), "at most 25 MB");
}
