#pragma once

#include <functional>

#include "server/pictures/picture.hpp"
#include "server/pictures/tile_file.hpp"

namespace earshot::pictures {

/// Is told how much is done, from 0 to 100.
using Progress = std::function<void(int percent)>;

/// Writes a picture as a tile file: upright, in 8-bit sRGB over black, and without its metadata.
/// It holds one row of tiles at a time, unless the format or a turn needs the whole picture. Slow,
/// and safe on any thread.
Result<> cut_into_tiles(const Picture& picture, const Append& append, const Progress& progress);

}  // namespace earshot::pictures
