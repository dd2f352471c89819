#pragma once

// A picture that is sent whole: a token's, a prop's, a stage's or a handout's.

#include <cstddef>
#include <string>
#include <string_view>

#include "protocol/refusal.hpp"

namespace earshot::pictures {

inline constexpr std::size_t image_file_bytes = 25'000'000;

/// A WebP file.
struct Image {
  std::string bytes;
  int width = 0;
  int height = 0;
};

/// Saves a PNG, JPEG or WebP anew: upright, in sRGB, with its transparency and without its
/// metadata. It is shrunk to fit `longest_side`, and never enlarged. Slow, and safe on any thread.
Result<Image> image_from(std::string_view bytes, int longest_side);

}  // namespace earshot::pictures
