#pragma once

#include <string>

#include "protocol/map.hpp"
#include "server/pictures/tile_file.hpp"

namespace earshot::pictures {

/// A JPEG file of a whole map.
struct Stitched {
  std::string bytes;
  int pixels_per_square = 0;
};

/// Joins a picture's tiles and lays it over `frame`, with black around it. It keeps its sharpness
/// as nearly as a whole number of pixels to a square allows, up to 70 megapixels and
/// `picture_side_pixels`. Slow, and safe on any thread. Throws if the file is damaged.
Stitched stitch(const TileFile& file, MapSize map, const Rectangle& frame);

}  // namespace earshot::pictures
