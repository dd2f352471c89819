#pragma once

// Which pixels of a tile a seat may not have. The mask is the ground shown to it, grown by a
// quarter of a square. A pixel of any level is kept only if the whole block of the picture that it
// was made from lies inside the mask, so no scaling carries anything in from outside.

#include <compare>
#include <vector>

#include "protocol/picture.hpp"
#include "server/pictures/pyramid.hpp"

namespace earshot::pictures {

/// A run of a tile's pixels, which are counted row by row.
struct Run {
  int first = 0;
  int count = 0;
  auto operator<=>(const Run&) const = default;
};

/// In order, and no two touch.
using Hidden = std::vector<Run>;

/// The squares whose ground bears on a tile.
Plot plot_around(const Pyramid& pyramid, Tile tile, const ScenePicture& picture);

/// `ground` is that of `plot_around` the tile.
Hidden hidden_pixels(const Pyramid& pyramid, Tile tile, const ScenePicture& picture,
                     const ShownGround& ground);

}  // namespace earshot::pictures
