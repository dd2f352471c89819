#include "halls.hpp"

#include <set>

#include "tests/support/maps.hpp"

namespace earshot::bench {
namespace {

using test::Chance;

/// The map is cut into plots, with a hall in the middle of each.
constexpr int plot_side = 20;

Square middle_of(Square plot) {
  return {(plot.x * plot_side) + 11, (plot.y * plot_side) + 14};
}

Squares hall_in(Square plot, Chance& chance) {
  const auto reach = [&] { return Square{chance.between(3, 8), chance.between(3, 8)}; };
  return {middle_of(plot) - reach(), middle_of(plot) + reach()};
}

/// Two squares wide, from a plot's hall to the next. It is off centre, so that few line up.
Squares corridor(Square plot, Square way, Chance& chance) {
  const int aside = chance.between(-3, 2);
  const Square start = middle_of(plot) + Square{way.y * aside, way.x * aside};
  return {start, start + Square{(way.x * plot_side) + 1, (way.y * plot_side) + 1}};
}

/// As if traced by hand: each corner of the grid is always missed by the same small amount.
Point traced(Square corner) {
  Chance hand{static_cast<unsigned>((corner.x * 108) + corner.y)};
  const Point exact = corner_of(corner);
  return {exact.x + hand.between(-300, 300), exact.y + hand.between(-300, 300)};
}

std::vector<protocol::WallDraft> outline_of(const std::set<Square>& floor) {
  std::vector<protocol::WallDraft> walls;
  for (const Square square : floor) {
    const std::array corners{square + Square{1, 0}, square + Square{1, 1}, square + Square{0, 1},
                             square};
    for (std::size_t side = 0; side < corners.size(); ++side) {
      if (floor.contains(square + directions.at(side))) continue;
      walls.push_back({traced(corners.at(side)), traced(corners.at((side + 1) % corners.size()))});
    }
  }
  return walls;
}

void add_pillar(Square at, std::vector<protocol::WallDraft>& walls) {
  const auto [low, high] = box_of(at).grown(-300);
  Point from{low.x, high.y};
  for (const Point to : {low, {high.x, low.y}, high, from}) {
    walls.push_back({std::exchange(from, to), to, WallKind::terrain});
  }
}

protocol::SceneDraft dungeon(const Squares& plots, std::size_t wall_count, int light_count) {
  const MapSize size{((plots.last.x + 1) * plot_side) + 2, ((plots.last.y + 1) * plot_side) + 8};
  Chance chance{1};
  std::vector<Squares> halls;
  std::vector<protocol::WallDraft> doors;
  std::set<Square> floor;
  const auto dig = [&](const Squares& squares) { floor.insert(squares.begin(), squares.end()); };
  for (const Square plot : plots) {
    dig(halls.emplace_back(hall_in(plot, chance)));
    if (plots.contains(plot + Square{0, 1})) dig(corridor(plot, {0, 1}, chance));
    if (!plots.contains(plot + Square{1, 0})) continue;
    const Squares eastward = corridor(plot, {1, 0}, chance);
    dig(eastward);
    const Square hinge = eastward.first + Square{plot_side / 2, 0};
    if (plot.x == plots.last.x / 2)
      doors.push_back({traced(hinge), traced(hinge + Square{0, 2}), WallKind::door});
  }

  protocol::SceneDraft scene{"generated", size, Brightness::dark, outline_of(floor)};
  scene.walls.insert(scene.walls.end(), doors.begin(), doors.end());
  while (scene.walls.size() < wall_count) {
    add_pillar(chance.square_in(chance.pick(halls)), scene.walls);
  }
  scene.walls.resize(wall_count);
  for (int i = 0; i < light_count; ++i) {
    const Point at = centre_of(chance.square_in(chance.pick(halls)));
    scene.lights.push_back({at, 20_ft, 20_ft, "#ff9944"});
  }
  return scene;
}

}  // namespace

protocol::SceneDraft generated_halls() {
  return dungeon({{0, 0}, {3, 4}}, 2'016, 39);
}

protocol::SceneDraft generated_cellars() {
  return dungeon({{0, 0}, {2, 0}}, 250, 9);
}

}  // namespace earshot::bench
