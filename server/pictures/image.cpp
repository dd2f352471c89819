#include "server/pictures/image.hpp"

#include <memory>
#include <span>

#include "server/pictures/codecs.hpp"

namespace earshot::pictures {
namespace {

/// Players send these too, and some formats are held whole while they are decoded.
constexpr int image_megapixels = 70;

/// libvips 8.14 writes metadata into a WebP even when it is told to strip it.
VImage without_metadata(const VImage& image) {
  VImage bare = image.copy();
  const std::unique_ptr<char*, decltype(&g_strfreev)> fields{
      vips_image_get_fields(bare.get_image()), g_strfreev};
  for (const char* field : std::span{fields.get(), g_strv_length(fields.get())}) {
    vips_image_remove(bare.get_image(), field);
  }
  return bare;
}

}  // namespace

Result<Image> image_from(std::string_view bytes, int longest_side) {
  if (bytes.empty()) return refuse("The file is empty.");
  if (bytes.size() > image_file_bytes) {
    return refuse("A picture may be at most {} MB.", image_file_bytes / 1'000'000);
  }
  const auto picture = read_picture(std::string{bytes}, image_megapixels);
  if (!picture) return refusal_of(picture);

  try {
    const VImage image =
        in_srgb(open(bytes))
            .thumbnail_image(
                longest_side,
                VImage::option()->set("height", longest_side)->set("size", VIPS_SIZE_DOWN));
    return Image{encoded(without_metadata(image), ".webp[Q=88,smart_subsample]"), image.width(),
                 image.height()};
  } catch (const vips::VError&) {
    return refuse_damaged(picture->format);
  }
}

}  // namespace earshot::pictures
