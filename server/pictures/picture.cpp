#include "server/pictures/picture.hpp"

#include <array>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <utility>

#include <vips/vips8>

namespace earshot::pictures {
namespace {

using vips::VImage;

struct Codec {
  std::string_view name;
  std::string_view media_type;
  std::string_view extension;
  const char* loader;
  const char* saver;
};

/// In the order of PictureFormat.
constexpr std::array codecs{
    Codec{"PNG", "image/png", "png", "VipsForeignLoadPng", ".png"},
    Codec{"JPEG", "image/jpeg", "jpg", "VipsForeignLoadJpeg", ".jpg[Q=92]"},
    Codec{"WebP", "image/webp", "webp", "VipsForeignLoadWebp", ".webp[Q=92]"},
};

const Codec& codec_of(PictureFormat format) {
  return codecs.at(static_cast<std::size_t>(format));
}

void start_vips() {
  if (VIPS_INIT("earshot") != 0) throw std::runtime_error{vips_error_buffer()};

  vips_operation_block_set("VipsForeignLoad", TRUE);
  for (const Codec& codec : codecs) vips_operation_block_set(codec.loader, FALSE);

  // A cached operation would outlive the bytes that it borrows.
  vips_cache_set_max(0);
  // A damaged picture is reported by a refusal, not on the standard error.
  const GLogFunc ignore = [](const char*, GLogLevelFlags, const char*, void*) {};
  g_log_set_handler("VIPS", G_LOG_LEVEL_WARNING, ignore, nullptr);
}

/// Reads only the header; pixels are decoded when they are asked for.
VImage open(const std::string& bytes, VipsAccess access) {
  // libjpeg calls corrupt data a warning, and paints the rest of the picture grey.
  return VImage::new_from_buffer(
      bytes, "", VImage::option()->set("access", access)->set("fail_on", VIPS_FAIL_ON_WARNING));
}

/// Browsers disagree on which formats' EXIF tags to obey, so the pixels themselves are turned.
Picture turned_upright(const std::string& bytes, PictureFormat format) {
  const VImage upright = open(bytes, VIPS_ACCESS_RANDOM).autorot();
  void* buffer = nullptr;
  std::size_t size = 0;
  upright.write_to_buffer(codec_of(format).saver, &buffer, &size);
  const std::unique_ptr<char, decltype(&g_free)> saved{static_cast<char*>(buffer), g_free};
  return {std::string{saved.get(), size}, format, upright.width(), upright.height()};
}

}  // namespace

std::string_view media_type(PictureFormat format) {
  return codec_of(format).media_type;
}

std::string_view extension(PictureFormat format) {
  return codec_of(format).extension;
}

std::optional<PictureFormat> format_of(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG\r\n\x1a\n")) return PictureFormat::png;
  if (bytes.starts_with("\xff\xd8\xff")) return PictureFormat::jpeg;
  if (bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WEBP") {
    return PictureFormat::webp;
  }
  return std::nullopt;
}

Result<Picture> read_picture(std::string bytes) {
  const auto format = format_of(bytes);
  if (!format) return refuse("The picture is not a PNG, JPEG or WebP.");

  static std::once_flag started;
  std::call_once(started, start_vips);

  try {
    const VImage image = open(bytes, VIPS_ACCESS_SEQUENTIAL);
    if (image.width() > picture_side_pixels || image.height() > picture_side_pixels) {
      return refuse("The picture is {} x {} pixels, and a side may be at most {}.", image.width(),
                    image.height(), picture_side_pixels);
    }
    image.avg();  // Visits every pixel without holding them all.

    if (vips_image_get_orientation(image.get_image()) != 1) return turned_upright(bytes, *format);
    return Picture{std::move(bytes), *format, image.width(), image.height()};
  } catch (const vips::VError&) {
    vips_error_clear();
    return refuse("The {} picture is damaged or cut short. Export or download it again.",
                  codec_of(*format).name);
  }
}

}  // namespace earshot::pictures
