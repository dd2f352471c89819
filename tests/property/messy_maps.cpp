#include "messy_maps.hpp"

#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "server/import/map_file.hpp"
#include "tests/property/oracle/walls.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

Squares around(Square middle, int reach, const Squares& region) {
  return {{std::max(region.first.x, middle.x - reach), std::max(region.first.y, middle.y - reach)},
          {std::min(region.last.x, middle.x + reach), std::min(region.last.y, middle.y + reach)}};
}

std::vector<Point> random_corners(Chance& chance, const Squares& region) {
  std::vector<Point> corners;
  const auto wanted = static_cast<std::size_t>(chance.between(3, 5));
  while (corners.size() < wanted) {
    const Point corner = chance.point_in(region);
    if (std::ranges::count(corners, corner) == 0) corners.push_back(corner);
  }
  return corners;
}

void add_pillar(Chance& chance, const Squares& region, std::vector<WallDraft>& walls) {
  const auto corners = random_corners(chance, around(chance.square_in(region), 1, region));
  Point from = corners.back();
  for (const Point to : corners) walls.push_back({std::exchange(from, to), to, WallKind::terrain});
}

/// What an imported wall may have, beyond the quirks of `random_walls`.
void mix_properties(Chance& chance, WallDraft& wall) {
  WallProperties its = oracle::wall_of(wall).properties;
  switch (chance.between(1, 5)) {
    case 1: its.sound = chance.up_to(WallSound::stops); break;
    case 2: its.sight = {chance.up_to(Cover::total)}; break;
    case 3: its.cover = {chance.up_to(Cover::total)}; break;
    case 4: its.height = Feet{chance.between(3, 15)}; break;
    default: its.illusory = true;
  }
  wall.properties = its;
}

Shape random_shape(Chance& chance, const Squares& region) {
  switch (chance.between(1, 3)) {
    case 1: return Circle{chance.point_in(region), square_side * chance.between(1, 6)};
    case 2: return Polygon{random_corners(chance, region)};
    default: break;
  }
  for (;;) {
    const Rectangle rectangle{chance.point_in(region), chance.point_in(region)};
    if (rectangle.from.x != rectangle.to.x && rectangle.from.y != rectangle.to.y) return rectangle;
  }
}

std::vector<SceneDraft> read_real_maps() {
  const std::filesystem::path folder{"../shared/maps"};
  if (!exists(folder)) return {};
  const std::set<std::filesystem::path> paths{std::filesystem::directory_iterator{folder}, {}};
  std::vector<SceneDraft> maps;
  for (const auto& path : paths) {
    if (path.extension() != ".dd2vtt") continue;
    std::ostringstream bytes;
    bytes << std::ifstream{path, std::ios::binary}.rdbuf();
    maps.push_back(import::read_map_file(bytes.str(), path.filename().string()).value().scene);
  }
  return maps;
}

}  // namespace

SceneDraft messy_map(Chance& chance) {
  const MapSize size{chance.between(17, 30), chance.between(9, 16)};
  const Squares region = squares_of(size);
  SceneDraft map{"Messy", size, chance.up_to(Brightness::bright),
                 random_walls(chance, region, chance.between(2, 18))};
  for (int i = chance.between(0, 2); i > 0; --i) add_pillar(chance, region, map.walls);
  for (WallDraft& wall : map.walls) {
    if (chance.one_in(8)) mix_properties(chance, wall);
  }
  for (int i = chance.between(0, 3); i > 0; --i) map.lights.push_back(random_light(chance, region));
  map.areas.emplace();
  for (int i = chance.between(0, 4); i > 0; --i) map.areas->push_back(messy_area(chance, region));
  return map;
}

LightDraft random_light(Chance& chance, const Squares& region) {
  LightDraft light{chance.point_in(region), square_side * chance.between(0, 5),
                   square_side * chance.between(1, 5)};
  if (chance.one_in(3)) light.cone = Cone{15 * chance.between(0, 23), 30 * chance.between(1, 9)};
  return light;
}

AreaDraft messy_area(Chance& chance, const Squares& region) {
  using enum AreaKind;
  AreaDraft area{chance.one_in(3) ? chance.pick<AreaKind>({darkness, jungle, silence})
                                  : chance.up_to(silence)};
  const bool thickens = area.kind >= forest && area.kind <= rain;
  area.shape = random_shape(chance, around(chance.square_in(region), thickens ? 30 : 4, region));
  if (thickens && chance.one_in(3)) area.shape = Rectangle{region.box().low, region.box().high};
  if (area.kind == mist) area.depth = chance.pick<Feet>({50_ft, 50_ft, 65_ft});
  if (chance.one_in(4)) area.height = Feet{chance.pick<int>({3, 5, 8, 10, 20})};
  if (chance.one_in(8)) area.illusory = true;
  return area;
}

const std::vector<SceneDraft>& real_maps() {
  static const std::vector<SceneDraft> maps = read_real_maps();
  return maps;
}

Squares busy_part(Chance& chance, const SceneDraft& map) {
  const Point middle = map.walls.empty() ? Point{} : chance.pick(map.walls).from;
  return around(square_at(middle, map.size), 7, squares_of(map.size));
}

}  // namespace earshot::test
