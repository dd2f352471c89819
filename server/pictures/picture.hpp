#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/refusal.hpp"

namespace earshot::pictures {

inline constexpr int picture_side_pixels = 16'384;

enum class PictureFormat : std::uint8_t { png, jpeg, webp };

/// A picture file that is known to decode.
struct Picture {
  std::string bytes;
  PictureFormat format = PictureFormat::png;
  int width = 0;  ///< Once it is turned upright, as is `height`.
  int height = 0;
};

/// Such as "JPEG".
std::string_view name_of(PictureFormat format);

/// The format that a file's first bytes claim.
std::optional<PictureFormat> format_of(std::string_view bytes);

/// Decodes the whole picture to check it, which can take seconds. Any thread may call this.
Result<Picture> read_picture(std::string bytes, std::optional<int> most_megapixels = {});

}  // namespace earshot::pictures
