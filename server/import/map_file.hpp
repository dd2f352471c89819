#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/map.hpp"
#include "protocol/refusal.hpp"
#include "server/pictures/picture.hpp"

namespace earshot::import {

using pictures::Picture;

inline constexpr std::size_t map_file_bytes = 200'000'000;

struct MapFile {
  protocol::SceneDraft scene;
  std::optional<Picture> picture;     ///< It is stretched over the whole map.
  std::vector<std::string> warnings;  ///< What was assumed or left out, as sentences for the DM.
};

/// Reads a Universal VTT file or a plain picture, told apart by their content. The file's name
/// names the scene, and may give a plain picture its grid. Slow, and safe on any thread.
Result<MapFile> read_map_file(std::string_view bytes, std::string_view file_name);

}  // namespace earshot::import
