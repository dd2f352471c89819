#pragma once

#include <optional>
#include <string>

#include "server/import/json_field.hpp"
#include "server/import/sketch.hpp"

namespace earshot::import::foundry {

struct Pixel {
  double x = 0;
  double y = 0;
};

/// How a scene's padded canvas lies on our map, which is the whole squares that its picture
/// touches.
struct Canvas {
  Pixel corner;  ///< The map's top-left.
  double pixels_per_square = 0;
  double feet_per_unit = 0;  ///< Of the scene's own units, taking a square as 5 ft.
  Place picture_from;
  Place picture_to;
  std::optional<Scale> scale;  ///< Only an overview map has one.
  std::string why_overview;    ///< Such as "The scene has hexes".

  [[nodiscard]] Place place_of(Pixel pixel) const {
    return {(pixel.x - corner.x) / pixels_per_square, (pixel.y - corner.y) / pixels_per_square};
  }
};

Canvas canvas_of(const JsonField& root);

}  // namespace earshot::import::foundry
