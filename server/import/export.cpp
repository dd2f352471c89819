#include "server/import/export.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include <glib.h>
#include <nlohmann/json.hpp>

#include "protocol/wall_kinds.hpp"
#include "server/import/sketch.hpp"
#include "server/pictures/stitch.hpp"

namespace earshot::import {
namespace {

using Json = nlohmann::ordered_json;
using protocol::LightDraft;
using protocol::SceneDraft;
using protocol::WallDraft;

/// Readers divide by this even if there is no picture.
constexpr int usual_pixels_per_square = 100;

Json position_of(Point point) {
  return {{"x", 1.0 * point.x / units_per_square}, {"y", 1.0 * point.y / units_per_square}};
}

/// The nearest of the four kinds that the format has, if any. A secret door is written as a wall,
/// since any reader would show the players a door.
std::optional<WallKind> written_kind(const WallDraft& wall) {
  if (wall.kind == WallKind::door) return WallKind::door;
  const WallProperties properties = wall.properties.value_or(properties_of(wall.kind));
  const Barrier& sight = properties.sight;
  if (sight.grade == Cover::total && !sight.passes_within) {
    return sight.second_only ? WallKind::terrain : WallKind::wall;
  }
  if (properties.movement == WallMovement::stops) return WallKind::window;
  return std::nullopt;
}

/// A wall that starts where the last one ended carries its line on.
Json polylines_of(const std::vector<WallDraft>& walls, WallKind kind) {
  Json lines = Json::array();
  std::optional<Point> last_end;
  for (const WallDraft& wall : walls) {
    if (written_kind(wall) != kind) continue;
    if (wall.from != last_end) lines.push_back(Json::array({position_of(wall.from)}));
    lines.back().push_back(position_of(wall.to));
    last_end = wall.to;
  }
  return lines;
}

Json portals_of(const std::vector<WallDraft>& walls) {
  Json portals = Json::array();
  for (const WallDraft& wall : walls) {
    const auto kind = written_kind(wall);
    if (kind != WallKind::door && kind != WallKind::window) continue;
    const Point from = wall.from;
    const Point to = wall.to;
    portals.push_back({{"position", position_of({(from.x + to.x) / 2, (from.y + to.y) / 2})},
                       {"bounds", Json::array({position_of(from), position_of(to)})},
                       {"rotation", std::atan2(to.y - from.y, to.x - from.x)},
                       {"closed", kind == WallKind::door},
                       {"freestanding", false}});
  }
  return portals;
}

Json lights_of(const std::vector<LightDraft>& drafts) {
  Json lights = Json::array();
  for (const LightDraft& light : drafts) {
    if (light.lit == false) continue;
    lights.push_back({{"position", position_of(light.at)},
                      {"range", count(light.bright + light.dim) / feet_per_square},
                      {"intensity", 1},
                      {"color", "ff" + light.color.value_or("#ffffff").substr(1)},
                      {"shadows", true}});
  }
  return lights;
}

Json environment_of(const SceneDraft& scene) {
  constexpr std::array greys{"ff202020", "ff606060", "ffffffff"};
  const auto glows = [](const LightDraft& light) { return light.color && light.lit != false; };
  return {{"baked_lighting", std::ranges::none_of(scene.lights, glows)},
          {"ambient_light", greys.at(static_cast<std::size_t>(scene.ambient))}};
}

std::string base64_of(const std::string& bytes) {
  const auto* first = reinterpret_cast<const guchar*>(bytes.data());
  const std::unique_ptr<char, decltype(&g_free)> text{g_base64_encode(first, bytes.size()), g_free};
  return text.get();
}

}  // namespace

Result<std::string> universal_vtt_of(const SceneDraft& scene, const LaidPicture* picture) {
  if (scene.form == SceneForm::stage) return refuse("A stage has no map to export.");

  const auto image = picture != nullptr
                         ? pictures::stitch(picture->file, scene.size, picture->frame)
                         : pictures::Stitched{"", usual_pixels_per_square};
  const Json resolution{{"map_origin", {{"x", 0}, {"y", 0}}},
                        {"map_size", {{"x", scene.size.columns}, {"y", scene.size.rows}}},
                        {"pixels_per_grid", image.pixels_per_square}};
  const Json file{{"format", 0.3},
                  {"resolution", resolution},
                  {"line_of_sight", polylines_of(scene.walls, WallKind::wall)},
                  {"objects_line_of_sight", polylines_of(scene.walls, WallKind::terrain)},
                  {"portals", portals_of(scene.walls)},
                  {"environment", environment_of(scene)},
                  {"lights", lights_of(scene.lights)},
                  {"image", base64_of(image.bytes)}};
  return file.dump();
}

}  // namespace earshot::import
