#include "server/pictures/picture.hpp"

#include <array>
#include <utility>

#include "server/pictures/codecs.hpp"

namespace earshot::pictures {

std::string_view name_of(PictureFormat format) {
  constexpr std::array names{"PNG", "JPEG", "WebP"};
  return names.at(static_cast<std::size_t>(format));
}

std::optional<PictureFormat> format_of(std::string_view bytes) {
  if (bytes.starts_with("\x89PNG\r\n\x1a\n")) return PictureFormat::png;
  if (bytes.starts_with("\xff\xd8\xff")) return PictureFormat::jpeg;
  if (bytes.starts_with("RIFF") && bytes.size() >= 12 && bytes.substr(8, 4) == "WEBP") {
    return PictureFormat::webp;
  }
  return std::nullopt;
}

Result<Picture> read_picture(std::string bytes, std::optional<int> most_megapixels) {
  const auto format = format_of(bytes);
  if (!format) return refuse("The picture is not a PNG, JPEG or WebP.");

  try {
    const VImage image = open(bytes);
    int width = image.width();
    int height = image.height();
    if (width > picture_side_pixels || height > picture_side_pixels) {
      return refuse("The picture is {} x {} pixels, and a side may be at most {}.", width, height,
                    picture_side_pixels);
    }
    if (most_megapixels && width * height > *most_megapixels * 1'000'000) {
      return refuse("The picture is {} x {} pixels, and may have at most {} million.", width,
                    height, *most_megapixels);
    }
    image.avg();  // Visits every pixel without holding them all.

    if (vips_image_get_orientation_swap(image.get_image()) != 0) std::swap(width, height);
    return Picture{std::move(bytes), *format, width, height};
  } catch (const vips::VError&) {
    return refuse_damaged(*format);
  }
}

}  // namespace earshot::pictures
