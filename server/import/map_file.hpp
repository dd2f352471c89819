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
  std::optional<Picture> picture;     ///< It is stretched over the scene's frame.
  std::vector<std::string> warnings;  ///< What was assumed or left out, as sentences for the DM.
  bool wants_picture = false;         ///< Its format keeps the picture in another file.
  bool wants_grid = false;            ///< Its grid is a guess.
};

/// Reads a Universal VTT file, a Foundry scene or a plain picture, told apart by their content. The
/// file's name names a scene that has no name of its own, and may give a plain picture its grid.
/// Slow, and safe on any thread.
Result<MapFile> read_map_file(std::string_view bytes, std::string_view file_name);

}  // namespace earshot::import
