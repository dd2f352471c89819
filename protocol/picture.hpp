#pragma once

// What a table tells the server about a seat's share of a picture. None of it is sent to a seat.

#include <cstdint>
#include <string>
#include <vector>

#include "protocol/map.hpp"

namespace earshot {

/// A scene's stored picture.
struct ScenePicture {
  std::string name;
  MapSize map;
  bool masked = true;  ///< False if the seat may see all of it.
  Rectangle frame;  ///< It is stretched over this part of the map. `from` is its top-left corner.
};

/// A stored picture for a token, a prop, a stage or a handout.
struct StoredImage {
  std::string name;    ///< Random, so that nobody can ask for one that they were never shown.
  std::string digest;  ///< Of its bytes, by which a seat's second upload of it is known.
};

/// A rectangle of a map's squares.
struct Plot {
  Square corner;
  MapSize size;
};

/// The ground of a plot whose picture a seat may see.
struct ShownGround {
  static constexpr int cells_per_side = 8;

  Plot plot;
  /// One for each square, row by row. Bit (8 * row + column) is one of its cells.
  std::vector<std::uint64_t> cells;
};

}  // namespace earshot
