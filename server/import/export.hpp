#pragma once

#include <string>

#include "protocol/map.hpp"
#include "protocol/refusal.hpp"
#include "server/pictures/tile_file.hpp"

namespace earshot::import {

struct LaidPicture {
  pictures::TileFile file;
  Rectangle frame;  ///< Where on the map it lies.
};

/// A scene as a Universal VTT file. docs/maps.md lists what the format cannot hold. `picture` may
/// be null. Slow, and safe on any thread. Throws if the picture's file is damaged.
Result<std::string> universal_vtt_of(const protocol::SceneDraft& scene, const LaidPicture* picture);

}  // namespace earshot::import
