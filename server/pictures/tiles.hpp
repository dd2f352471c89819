#pragma once

#include <string>
#include <string_view>

#include "server/pictures/mask.hpp"
#include "server/pictures/tile_file.hpp"

namespace earshot::pictures {

inline constexpr std::string_view tile_media_type = "image/jpeg";

/// A tile as it is sent. Its hidden pixels are made black before it is encoded, so its bytes depend
/// on the others alone. Throws if the file is damaged.
std::string masked_tile(const TileFile& file, Tile tile, const Hidden& hidden);

}  // namespace earshot::pictures
