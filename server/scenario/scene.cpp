#include "server/scenario/scene.hpp"

#include "engine/geometry/grid.hpp"
#include "protocol/wall_kinds.hpp"
#include "server/scenario/mistake.hpp"

namespace earshot::scenario {
namespace {

/// Unlike an importer, this welds nothing: a gap in a scenario's walls is meant.
bool cut_to_map(protocol::WallDraft& wall, MapSize map) {
  const Segment whole{wall.from, wall.to};
  const auto on_map = clip(whole, squares_of(map).box());
  if (!on_map) return false;
  wall.from = point_along(whole, on_map->first);
  wall.to = point_along(whole, on_map->last);
  return wall.from != wall.to;
}

void change(Barrier& barrier, const std::optional<BarrierText>& text) {
  if (!text) return;
  barrier = {text->grade.value_or(barrier.grade), text->second_only.value_or(barrier.second_only),
             text->passes_within, text->passes_beyond};
}

WallProperties changed(WallProperties preset, const WallText& wall) {
  preset.movement = wall.movement.value_or(preset.movement);
  change(preset.sight, wall.sight);
  change(preset.light, wall.light);
  change(preset.cover, wall.cover);
  preset.sound = wall.sound.value_or(preset.sound);
  preset.only_from = wall.only_from;
  if (wall.height) preset.height = wall.height;
  preset.illusory = wall.illusory;
  return preset;
}

std::optional<DoorState> door_state(const WallText& wall) {
  if (wall.open == true && wall.locked == true) {
    throw Mistake{R"(A door cannot be both "open" and "locked".)"};
  }
  if (wall.open != true && wall.locked != true) return {};
  if (wall.kind != WallKind::door && wall.kind != WallKind::secret_door) {
    throw Mistake{"Only a door can be \"{}\".", wall.open == true ? "open" : "locked"};
  }
  return wall.open == true ? DoorState::open : DoorState::locked;
}

Point place_of(const LightText& light) {
  if (light.at.has_value() == light.point.has_value()) {
    throw Mistake{R"(It needs either "at" or "point".)"};
  }
  if (light.point) return point_of(*light.point, "point");
  const Point at = point_of(*light.at, "at");
  const bool is_square = at.x % units_per_square == 0 && at.y % units_per_square == 0;
  return is_square ? Point{at.x + (units_per_square / 2), at.y + (units_per_square / 2)} : at;
}

Shape shape_of(const AreaText& area) {
  std::vector<Shape> shapes;
  if (area.rect) shapes.emplace_back(rectangle_of(*area.rect, "rect"));
  if (area.circle) {
    shapes.emplace_back(Circle{point_of(area.circle->centre, "centre"), area.circle->radius});
  }
  if (area.polygon) {
    Polygon polygon;
    for (const Numbers& corner : *area.polygon) {
      polygon.corners.push_back(point_of(corner, "polygon"));
    }
    shapes.emplace_back(std::move(polygon));
  }
  if (shapes.size() != 1) throw Mistake{R"(It needs one of "rect", "circle" and "polygon".)"};
  return shapes.front();
}

}  // namespace

std::optional<protocol::WallDraft> draft_of(const WallText& wall, MapSize map) {
  const WallKind kind = wall.kind.value_or(WallKind::wall);
  protocol::WallDraft draft{point_of(wall.from, "from"),
                            point_of(wall.to, "to"),
                            kind,
                            door_state(wall),
                            changed(properties_of(kind), wall),
                            wall.dc};
  if (draft.from == draft.to) throw Mistake{R"("from" and "to" are the same point.)"};
  return cut_to_map(draft, map) ? std::optional{draft} : std::nullopt;
}

protocol::LightDraft draft_of(const LightText& light) {
  return {.at = place_of(light),
          .bright = light.bright.value_or(0_ft),
          .dim = light.dim.value_or(0_ft),
          .cone = light.cone};
}

protocol::AreaDraft draft_of(const AreaText& area) {
  return {area.kind, shape_of(area), area.height, area.depth, area.illusory};
}

}  // namespace earshot::scenario
