#include "server/import/inspect.hpp"

#include <map>

#include <nlohmann/json.hpp>

#include "protocol/shapes.hpp"
#include "server/import/segment.hpp"

namespace earshot::import {
namespace {

using Json = nlohmann::ordered_json;
using protocol::name_of;

double in_squares(double units) {
  return units / units_per_square;
}

Json json_of(Point point) {
  return Json::array({in_squares(point.x), in_squares(point.y)});
}

std::string walls_summary(const std::vector<protocol::WallDraft>& walls) {
  if (walls.empty()) return "none";

  double length = 0;
  std::map<WallKind, int> counts;
  for (const auto& wall : walls) {
    length += distance(wall.from, wall.to);
    ++counts[wall.kind];
  }
  std::string summary = fmt::format("{:.1f} squares long", in_squares(length));
  for (const auto& [kind, count] : counts) summary += fmt::format(", {} {}", count, name_of(kind));
  return summary;
}

std::string picture_summary(const std::optional<Picture>& picture) {
  if (!picture) return "none";
  return fmt::format("{} x {} pixels, {}", picture->width, picture->height,
                     name_of(picture->format));
}

}  // namespace

std::string map_summary(const MapFile& map) {
  const auto& scene = map.scene;
  std::string summary = fmt::format(
      "{}\n"
      "  size     {} x {} squares\n"
      "  picture  {}\n"
      "  ambient  {}\n"
      "  walls    {}\n"
      "  lights   {}",
      scene.name, scene.size.columns, scene.size.rows, picture_summary(map.picture),
      name_of(scene.ambient), walls_summary(scene.walls), scene.lights.size());
  for (const std::string& warning : map.warnings) summary += "\nWarning: " + warning;
  return summary;
}

std::string map_json(const MapFile& map) {
  Json walls = Json::array();
  for (const auto& wall : map.scene.walls) {
    walls.push_back({{"from", json_of(wall.from)},
                     {"to", json_of(wall.to)},
                     {"kind", name_of(wall.kind)},
                     {"open", wall.door == DoorState::open}});
  }
  Json lights = Json::array();
  for (const auto& light : map.scene.lights) {
    lights.push_back(
        {{"point", json_of(light.at)}, {"bright", count(light.bright)}, {"dim", count(light.dim)}});
  }
  Json picture;
  if (map.picture) picture = {{"width", map.picture->width}, {"height", map.picture->height}};

  const Json scene{{"size", Json::array({map.scene.size.columns, map.scene.size.rows})},
                   {"ambient", name_of(map.scene.ambient)},
                   {"picture", picture},
                   {"walls", walls},
                   {"lights", lights},
                   {"warnings", map.warnings}};
  return scene.dump();
}

}  // namespace earshot::import
