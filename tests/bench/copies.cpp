#include "copies.hpp"

#include <algorithm>

namespace earshot::bench {
namespace {

Point moved_east(Point point, int squares) {
  return {point.x + (squares * units_per_square), point.y};
}

/// Cuts away whatever crosses the corridor, and gives it sides.
void dig_corridor(std::vector<protocol::WallDraft>& walls, const Box& corridor) {
  for (const protocol::WallDraft& wall : std::exchange(walls, {})) {
    const Segment line{wall.from, wall.to};
    const Stretch cut = clip(line, corridor).value_or(Stretch{1, 1});
    for (const auto [first, last] : {Stretch{0, cut.first}, Stretch{cut.last, 1}}) {
      protocol::WallDraft piece = wall;
      piece.from = point_along(line, first);
      piece.to = point_along(line, last);
      if (piece.from != piece.to) walls.push_back(piece);
    }
  }
  for (const int y : {corridor.low.y, corridor.high.y})
    walls.push_back({{corridor.low.x, y}, {corridor.high.x, y}});
}

}  // namespace

protocol::SceneDraft connected_copies(const Floor& floor, int copies) {
  const protocol::SceneDraft& map = floor.map();
  const Square east = std::ranges::max(floor.squares(), {}, &Square::x);
  const Square west = std::ranges::min(
      floor.squares(), {}, [&](Square square) { return std::pair{square.y != east.y, square.x}; });
  protocol::SceneDraft all = map;
  all.size.columns *= copies;
  for (int shift = map.size.columns; shift < all.size.columns; shift += map.size.columns) {
    for (protocol::WallDraft wall : map.walls) {
      wall.from = moved_east(wall.from, shift);
      wall.to = moved_east(wall.to, shift);
      all.walls.push_back(wall);
    }
    for (protocol::LightDraft light : map.lights) {
      light.at = moved_east(light.at, shift);
      all.lights.push_back(light);
    }
    const Squares between{east + Square{shift - map.size.columns, 0}, west + Square{shift, 0}};
    dig_corridor(all.walls, between.box());
  }
  return all;
}

}  // namespace earshot::bench
