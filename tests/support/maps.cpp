#include "tests/support/maps.hpp"

#include <cmath>
#include <cstdlib>

#include "protocol/wall_kinds.hpp"

namespace earshot::test {
namespace {

WallProperties with_a_quirk(Chance& chance, WallProperties properties) {
  const Feet distance{5 * chance.between(1, 4)};
  switch (chance.between(1, 4)) {
    case 1: properties.only_from = chance.up_to(WallSide::right); break;
    case 2: properties.height = distance; break;
    case 3: properties.sight.passes_within = properties.light.passes_within = distance; break;
    default: properties.sight.passes_beyond = distance;
  }
  return properties;
}

}  // namespace

Point point(double x, double y) {
  return {static_cast<int>(std::lround(x * units_per_square)),
          static_cast<int>(std::lround(y * units_per_square))};
}

protocol::WallDraft wall(double x1, double y1, double x2, double y2, WallKind kind) {
  return {point(x1, y1), point(x2, y2), kind};
}

protocol::SceneDraft field(Brightness ambient) {
  return {"Field", {40, 12}, ambient};
}

protocol::SceneDraft two_rooms(Brightness ambient, WallKind door) {
  return {"Two rooms",
          {20, 10},
          ambient,
          {wall(10, 0, 10, 5), wall(10, 5, 10, 6, door), wall(10, 6, 10, 10)}};
}

Square Chance::square_in(const Squares& region) {
  return {between(region.first.x, region.last.x), between(region.first.y, region.last.y)};
}

Point Chance::point_in(const Squares& region) {
  const Point corner = corner_of(square_in(region));
  const auto offset = [&] { return pick<int>({0, 0, 0, 1000, 100, between(0, 1999)}); };
  const Box inside = region.box().grown(-1);
  return {std::clamp(corner.x + offset(), inside.low.x, inside.high.x),
          std::clamp(corner.y + offset(), inside.low.y, inside.high.y)};
}

std::vector<protocol::WallDraft> random_walls(Chance& chance, const Squares& region, int chains) {
  std::vector<protocol::WallDraft> walls;
  for (int chain = 0; chain < chains; ++chain) {
    Point from = chance.point_in(region);
    const WallKind usual = chance.one_in(2) ? WallKind::wall : chance.up_to(WallKind::terrain);
    for (int links = chance.between(1, 4); links > 0; --links) {
      const Square here{from.x / units_per_square, from.y / units_per_square};
      const Squares nearby{
          {std::max(region.first.x, here.x - 4), std::max(region.first.y, here.y - 4)},
          {std::min(region.last.x, here.x + 4), std::min(region.last.y, here.y + 4)}};
      Point to = chance.point_in(nearby);
      if (!chance.one_in(3)) chance.one_in(2) ? to.x = from.x : to.y = from.y;
      if (to == from) continue;
      protocol::WallDraft next{from, to, chance.one_in(5) ? WallKind::door : usual};
      if (chance.one_in(6)) next.properties = with_a_quirk(chance, properties_of(next.kind));
      walls.push_back(next);
      from = to;
    }
  }
  return walls;
}

protocol::AreaDraft random_area(Chance& chance, const Squares& region) {
  protocol::AreaDraft area{chance.one_in(2) ? chance.up_to(AreaKind::haze)
                                            : chance.up_to(AreaKind::silence)};
  const Point middle = chance.point_in({region.first + Square{3, 3}, region.last - Square{3, 3}});
  switch (chance.between(1, 3)) {
    case 1: area.shape = Rectangle{chance.point_in(region), middle}; break;
    case 2: area.shape = Circle{middle, Feet{chance.between(5, 14)}}; break;
    default:
      area.shape = Polygon{
          {middle, chance.point_in(region), chance.point_in(region), chance.point_in(region)}};
  }
  if (chance.one_in(4)) area.height = square_side * chance.between(1, 3);
  if (chance.one_in(6)) area.illusory = true;
  return area;
}

unsigned seeds(unsigned usually) {
  return std::getenv("EARSHOT_LONG") != nullptr ? usually * 20 : usually;
}

}  // namespace earshot::test
