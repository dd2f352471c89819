#include "server/import/inspect.hpp"

#include <map>

#include <nlohmann/json.hpp>

#include "protocol/to_json.hpp"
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

Json json_of(const Rectangle& rectangle) {
  return {{"from", json_of(rectangle.from)}, {"to", json_of(rectangle.to)}};
}

Json json_of(const Circle& circle) {
  return {{"centre", json_of(circle.centre)}, {"radius", count(circle.radius)}};
}

Json json_of(const Polygon& polygon) {
  Json corners = Json::array();
  for (const Point corner : polygon.corners) corners.push_back(json_of(corner));
  return {{"corners", corners}};
}

Json json_of(const protocol::WallDraft& wall) {
  Json json{{"from", json_of(wall.from)},
            {"to", json_of(wall.to)},
            {"kind", name_of(wall.kind)},
            {"open", wall.door == DoorState::open}};
  if (wall.door == DoorState::locked) json["locked"] = true;
  if (wall.properties) json["properties"] = protocol::json_of(*wall.properties);
  return json;
}

Json json_of(const protocol::LightDraft& light) {
  Json json{
      {"point", json_of(light.at)}, {"bright", count(light.bright)}, {"dim", count(light.dim)}};
  if (light.cone) json["cone"] = protocol::json_of(*light.cone);
  if (light.lit) json["lit"] = *light.lit;
  return json;
}

Json json_of(const protocol::AreaDraft& area) {
  Json json{{"kind", name_of(area.kind)}};
  json.update(std::visit([](const auto& shape) { return json_of(shape); }, area.shape));
  return json;
}

template <class Draft>
Json list_of(const std::vector<Draft>& drafts) {
  Json list = Json::array();
  for (const Draft& draft : drafts) list.push_back(json_of(draft));
  return list;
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

std::string picture_summary(const MapFile& map) {
  const auto& picture = map.picture;
  if (!picture) return map.wants_picture ? "none: it is a separate file" : "none";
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
      scene.name, scene.size.columns, scene.size.rows, picture_summary(map), name_of(scene.ambient),
      walls_summary(scene.walls), scene.lights.size());
  if (scene.areas) summary += fmt::format("\n  areas    {}", scene.areas->size());
  if (const auto& scale = scene.scale) {
    summary += fmt::format("\n  overview {} {} to {} square{}", scale->length, scale->unit,
                           scale->squares, scale->squares == 1 ? "" : "s");
  }
  for (const std::string& warning : map.warnings) summary += "\nWarning: " + warning;
  return summary;
}

std::string map_json(const MapFile& map) {
  const auto& scene = map.scene;
  Json picture;
  if (map.picture) picture = {{"width", map.picture->width}, {"height", map.picture->height}};

  Json json{{"size", Json::array({scene.size.columns, scene.size.rows})},
            {"ambient", name_of(scene.ambient)},
            {"picture", picture},
            {"walls", list_of(scene.walls)},
            {"lights", list_of(scene.lights)},
            {"warnings", map.warnings}};
  if (scene.areas) json["areas"] = list_of(*scene.areas);
  if (scene.frame) json["frame"] = json_of(*scene.frame);
  if (scene.form) json["form"] = name_of(*scene.form);
  if (scene.scale) json["scale"] = protocol::json_of(*scene.scale);
  return json.dump();
}

}  // namespace earshot::import
