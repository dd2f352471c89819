#pragma once

// Each format has a reader that makes a Sketch. What all formats share happens in finish_sketch.

#include <optional>
#include <string>
#include <vector>

#include "server/import/map_file.hpp"

namespace earshot::import {

/// In squares from the map's top-left corner. It may lie off the map.
struct Place {
  double x = 0;
  double y = 0;
};

struct SketchedWall {
  Place from;
  Place to;
  protocol::WallDraft draft;  ///< Everything but its ends.
};

struct SketchedLight {
  Place at;
  double bright_feet = 0;
  double whole_feet = 0;
  std::optional<std::string> color;
};

/// A map as its file draws it.
struct Sketch {
  double columns = 0;
  double rows = 0;
  Brightness ambient = Brightness::bright;
  std::vector<SketchedWall> walls;
  std::vector<SketchedLight> lights;
  std::optional<Picture> picture;
  std::vector<std::string> warnings;
};

/// Clips to the map, makes every place exact, welds the walls and checks the limits.
Result<MapFile> finish_sketch(Sketch sketch);

}  // namespace earshot::import
