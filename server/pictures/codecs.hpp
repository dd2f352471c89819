#pragma once

// The way into libvips and out of it, for this part alone. Each of these may throw vips::VError.

#include <string>
#include <string_view>

#include <vips/vips8>

#include "server/pictures/picture.hpp"

namespace earshot::pictures {

using vips::VImage;

/// Tiles are 8-bit sRGB.
inline constexpr int bytes_per_pixel = 3;

/// For what makes an image before it opens any.
void start_codecs();

/// Reads only the header; pixels are decoded when they are asked for, once and from the top down,
/// from `bytes` as borrowed. No loader but those for PNG, JPEG and WebP can be reached.
VImage open(std::string_view bytes);

/// In 8 bits, with its alpha if it has one. Each pixel is taken by itself.
VImage in_srgb(VImage image);

/// Borrows `pixels`. The image has no metadata.
VImage image_of(void* pixels, int width, int height);

/// `format` is a suffix with its options, such as ".jpg[Q=90]".
std::string encoded(const VImage& image, const char* format);

/// For the handler of a vips::VError.
tl::unexpected<Refusal> refuse_damaged(PictureFormat format);

}  // namespace earshot::pictures
