#pragma once

// Each format has a reader that makes a Sketch. What all formats share happens in finish_sketch.

#include <optional>
#include <string>
#include <vector>

#include "server/import/map_file.hpp"

namespace earshot::import {

inline constexpr double feet_per_square = 5;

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
  protocol::LightDraft draft;  ///< Everything but its place and radii.
  bool is_darkness = false;    ///< It sheds magical darkness, and so becomes an area.
};

/// A map as its file draws it.
struct Sketch {
  std::string name;  ///< Empty if the file gives none.
  double columns = 0;
  double rows = 0;
  Brightness ambient = Brightness::bright;
  std::vector<SketchedWall> walls;
  std::vector<SketchedLight> lights;
  std::optional<Picture> picture;
  /// Where the picture starts. It then ends at `columns` and `rows`, before they are rounded up.
  std::optional<Place> picture_from;
  std::optional<Scale> scale;  ///< It makes an overview map.
  bool wants_picture = false;
  bool wants_grid = false;
  std::vector<std::string> warnings;
};

/// Clips to the map, makes every place exact, welds the walls and checks the limits.
Result<MapFile> finish_sketch(Sketch sketch);

}  // namespace earshot::import
