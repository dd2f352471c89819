#pragma once

// The ground that a creature sees, tried point by point.

#include <bitset>

#include "tests/property/oracle/encounter.hpp"
#include "tests/property/oracle/plane.hpp"

namespace earshot::oracle {

struct SeenSquare {
  char level = '.';       ///< As in `SightChunk::levels`.
  std::string air;        ///< What hangs over it, or lies on the way to it.
  std::bitset<64> cells;  ///< Row by row.
};

/// It is good while the encounter and the viewer are.
class Eyesight {
 public:
  Eyesight(const Encounter& encounter, const Figure& viewer);

  /// Whether walls leave some eye a line to a point on the ground.
  bool has_line_to(Point point) const;

  /// Every square of which anything shows.
  std::map<Square, SeenSquare> squares() const;

 private:
  bool has(Sense sense, Square square) const;
  bool passes_walls(const Line& line) const;
  Obscurement least_murk(Point point, Square square) const;
  char level_by_light(Square square) const;
  std::string air_over(Square square) const;
  SeenSquare in_sight(Square square) const;
  SeenSquare at_the_fringe(Square square, const std::map<Square, SeenSquare>& in_sight) const;

  const Encounter& encounter_;
  const Figure& viewer_;
  std::vector<Spot> eyes_;
};

}  // namespace earshot::oracle
