#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/refusal.hpp"

namespace earshot::pictures {

inline constexpr int picture_side_pixels = 16'384;

enum class PictureFormat : std::uint8_t { png, jpeg, webp };

/// A picture file that is known to decode, and is stored upright.
struct Picture {
  std::string bytes;
  PictureFormat format = PictureFormat::png;
  int width = 0;
  int height = 0;
};

/// Such as "image/jpeg".
std::string_view media_type(PictureFormat format);

/// Such as "jpg", without a dot.
std::string_view extension(PictureFormat format);

/// The format that a file's first bytes claim.
std::optional<PictureFormat> format_of(std::string_view bytes);

/// Decodes the whole picture to check it, which can take seconds. The bytes stay as they are unless
/// an EXIF tag says that the picture is turned. Any thread may call this.
Result<Picture> read_picture(std::string bytes);

}  // namespace earshot::pictures
