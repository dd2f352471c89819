#include "server/pictures/codecs.hpp"

#include <memory>
#include <mutex>
#include <stdexcept>

namespace earshot::pictures {
namespace {

void start_vips() {
  if (VIPS_INIT("earshot") != 0) throw std::runtime_error{vips_error_buffer()};

  vips_operation_block_set("VipsForeignLoad", TRUE);
  for (const char* loader : {"VipsForeignLoadPng", "VipsForeignLoadJpeg", "VipsForeignLoadWebp"}) {
    vips_operation_block_set(loader, FALSE);
  }

  // A cached operation would outlive the bytes that it borrows.
  vips_cache_set_max(0);
  // Requests already run side by side, and an import must leave cores for the tables.
  vips_concurrency_set(1);
  // A damaged picture is reported by a refusal, not on the standard error.
  const GLogFunc ignore = [](const char*, GLogLevelFlags, const char*, void*) {};
  g_log_set_handler("VIPS", G_LOG_LEVEL_WARNING, ignore, nullptr);
}

/// Browsers also ignore a profile that is broken, or that is for another kind of picture.
bool has_usable_profile(const VImage& image) {
  if (image.get_typeof(VIPS_META_ICC_NAME) == 0) return false;
  std::size_t size = 0;
  const void* profile = image.get_blob(VIPS_META_ICC_NAME, &size);
  return vips_icc_is_compatible_profile(image.get_image(), profile, size) != 0;
}

}  // namespace

void start_codecs() {
  static std::once_flag started;
  std::call_once(started, start_vips);
}

VImage open(std::string_view bytes) {
  start_codecs();

  // libjpeg calls corrupt data a warning, and paints the rest of the picture grey.
  return VImage::new_from_buffer(bytes.data(), bytes.size(), "",
                                 VImage::option()
                                     ->set("access", VIPS_ACCESS_SEQUENTIAL)
                                     ->set("fail_on", VIPS_FAIL_ON_WARNING));
}

VImage in_srgb(VImage image) {
  const VipsInterpretation colours = image.interpretation();
  if (colours == VIPS_INTERPRETATION_GREY16) image = image.colourspace(VIPS_INTERPRETATION_B_W);
  if (colours == VIPS_INTERPRETATION_RGB16) image = image.colourspace(VIPS_INTERPRETATION_sRGB);

  if (has_usable_profile(image)) {
    image = image.icc_transform("srgb", VImage::option()->set("embedded", true));
  } else if (colours == VIPS_INTERPRETATION_CMYK) {
    image = image.icc_transform("srgb", VImage::option()->set("input_profile", "cmyk"));
  }
  return image.colourspace(VIPS_INTERPRETATION_sRGB);
}

VImage image_of(void* pixels, int width, int height) {
  const std::size_t size = static_cast<std::size_t>(width) * height * bytes_per_pixel;
  return VImage::new_from_memory(pixels, size, width, height, bytes_per_pixel, VIPS_FORMAT_UCHAR)
      .copy(VImage::option()->set("interpretation", VIPS_INTERPRETATION_sRGB));
}

std::string encoded(const VImage& image, const char* format) {
  void* buffer = nullptr;
  std::size_t size = 0;
  image.write_to_buffer(format, &buffer, &size, VImage::option()->set("strip", true));
  const std::unique_ptr<char, decltype(&g_free)> saved{static_cast<char*>(buffer), g_free};
  return {saved.get(), size};
}

tl::unexpected<Refusal> refuse_damaged(PictureFormat format) {
  vips_error_clear();
  return refuse("The {} picture is damaged or cut short. Export or download it again.",
                name_of(format));
}

}  // namespace earshot::pictures
