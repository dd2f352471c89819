#include "server/import/sketch.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "protocol/limits.hpp"
#include "server/import/segment.hpp"
#include "server/import/weld.hpp"

namespace earshot::import {
namespace {

using protocol::LightDraft;
using protocol::WallDraft;

/// Rounding comes before clipping, so that a wall a hair outside the map's edge lies on it.
double whole_units(double squares) {
  return std::round(squares * units_per_square);
}

/// The part of a wall, from 0 to 1, that is still on the map.
struct Stretch {
  double first = 0;
  double last = 1;

  /// Narrows it to where a coordinate that runs from `from` to `to` lies in [0, extent].
  void clip(double from, double to, int extent) {
    if (from == to) {
      if (from < 0 || from > extent) last = first;
      return;
    }
    const double at_zero = -from / (to - from);
    const double at_extent = (extent - from) / (to - from);
    first = std::max(first, std::min(at_zero, at_extent));
    last = std::min(last, std::max(at_zero, at_extent));
  }
};

std::optional<WallDraft> clipped(const SketchedWall& wall, Point corner) {
  const double from_x = whole_units(wall.from.x);
  const double from_y = whole_units(wall.from.y);
  const double to_x = whole_units(wall.to.x);
  const double to_y = whole_units(wall.to.y);

  Stretch stretch;
  stretch.clip(from_x, to_x, corner.x);
  stretch.clip(from_y, to_y, corner.y);
  if (stretch.first >= stretch.last) return std::nullopt;

  const auto point_at = [&](double along) {
    return Point{static_cast<int>(std::lround(std::lerp(from_x, to_x, along))),
                 static_cast<int>(std::lround(std::lerp(from_y, to_y, along)))};
  };
  WallDraft draft = wall.draft;
  draft.from = point_at(stretch.first);
  draft.to = point_at(stretch.last);
  if (draft.from == draft.to) return std::nullopt;
  return draft;
}

Result<> check_wall_count(const std::vector<WallDraft>& walls) {
  if (walls.size() <= limits::walls_in_scene) return {};
  return refuse("The map has {} walls, and a scene may have at most {}.", walls.size(),
                limits::walls_in_scene);
}

Result<> add_walls(MapFile& map, const std::vector<SketchedWall>& sketched) {
  auto& walls = map.scene.walls;
  for (const SketchedWall& wall : sketched) {
    if (const auto draft = clipped(wall, far_corner(map.scene.size))) walls.push_back(*draft);
  }
  return check_wall_count(walls)
      .and_then([&] { return weld(walls, map.scene.size); })
      .and_then([&] { return check_wall_count(walls); });
}

std::optional<Point> point_on_map(Place place, Point corner) {
  const double x = whole_units(place.x);
  const double y = whole_units(place.y);
  if (x < 0 || y < 0 || x > corner.x || y > corner.y) return std::nullopt;
  return Point{static_cast<int>(x), static_cast<int>(y)};
}

/// A circle, or the part of one that lies in a cone.
Shape shape_of(Point centre, Feet radius, const std::optional<Cone>& cone) {
  if (!cone) return Circle{centre, radius};

  constexpr int steps = 24;
  const double reach = count(radius) / feet_per_square * units_per_square;
  Polygon sector{{centre}};
  for (int step = 0; step <= steps; ++step) {
    const double degrees = cone->facing + (cone->width * (1.0 * step / steps - 0.5));
    const double turn = degrees * std::numbers::pi / 180;
    sector.corners.push_back({centre.x + static_cast<int>(std::lround(reach * std::sin(turn))),
                              centre.y - static_cast<int>(std::lround(reach * std::cos(turn)))});
  }
  return sector;
}

void add_light(protocol::SceneDraft& scene, const SketchedLight& light, Point at, int whole_feet) {
  if (light.is_darkness) {
    if (!scene.areas) scene.areas.emplace();
    scene.areas->push_back({AreaKind::darkness, shape_of(at, Feet{whole_feet}, light.draft.cone)});
    return;
  }
  const int bright =
      static_cast<int>(std::lround(std::clamp<double>(light.bright_feet, 0, whole_feet)));
  LightDraft& draft = scene.lights.emplace_back(light.draft);
  draft.at = at;
  draft.bright = Feet{bright};
  draft.dim = Feet{whole_feet - bright};
}

Result<> add_lights(MapFile& map, const std::vector<SketchedLight>& sketched) {
  for (const SketchedLight& light : sketched) {
    const auto at = point_on_map(light.at, far_corner(map.scene.size));
    const double whole_feet = std::round(light.whole_feet);
    if (!at || whole_feet <= 0) continue;
    if (whole_feet > limits::range_feet) {
      return refuse(
          "The light at ({:g}, {:g}) reaches {:g} ft, and a light may reach at most {} ft.",
          light.at.x, light.at.y, whole_feet, limits::range_feet);
    }
    add_light(map.scene, light, *at, static_cast<int>(whole_feet));
  }

  const std::size_t lights = map.scene.lights.size();
  const std::size_t areas = map.scene.areas ? map.scene.areas->size() : 0;
  if (lights > limits::lights_in_scene) {
    return refuse("The map has {} lights, and a scene may have at most {}.", lights,
                  limits::lights_in_scene);
  }
  if (areas > limits::areas_in_scene) {
    return refuse("The map has {} sources of darkness, and a scene may have at most {}.", areas,
                  limits::areas_in_scene);
  }
  if (lights + areas < sketched.size()) {
    map.warnings.push_back(
        fmt::format("Lights that lie off the map or have no range were left out: {} of {}.",
                    sketched.size() - lights - areas, sketched.size()));
  }
  return {};
}

Result<> add_frame(protocol::SceneDraft& scene, const Sketch& sketch) {
  if (!sketch.picture_from) return {};
  const Point corner = far_corner(scene.size);
  const Point from = point_on_map(*sketch.picture_from, corner).value_or(corner);
  const Point to = point_on_map({sketch.columns, sketch.rows}, corner).value();
  if (from.x >= to.x || from.y >= to.y)
    return refuse("The map's picture is too small for its grid.");
  scene.frame = {from, to};
  return {};
}

Result<MapSize> size_of(const Sketch& sketch) {
  const double columns = std::ceil(whole_units(sketch.columns) / units_per_square);
  const double rows = std::ceil(whole_units(sketch.rows) / units_per_square);
  if (std::min(columns, rows) < 1 || std::max(columns, rows) > limits::imported_map_side) {
    return refuse("The map is {:g} x {:g} squares, and a side must be from 1 to {}.",
                  sketch.columns, sketch.rows, limits::imported_map_side);
  }
  return MapSize{static_cast<int>(columns), static_cast<int>(rows)};
}

}  // namespace

Result<MapFile> finish_sketch(Sketch sketch) {
  const auto size = size_of(sketch);
  if (!size) return refusal_of(size);

  MapFile map{.scene = {.name = sketch.name,
                        .size = *size,
                        .ambient = sketch.ambient,
                        .scale = sketch.scale},
              .picture = std::move(sketch.picture),
              .warnings = std::move(sketch.warnings),
              .wants_picture = sketch.wants_picture,
              .wants_grid = sketch.wants_grid};
  if (sketch.scale) map.scene.form = SceneForm::overview;
  if (const auto added = add_frame(map.scene, sketch); !added) return refusal_of(added);
  if (const auto added = add_walls(map, sketch.walls); !added) return refusal_of(added);
  if (const auto added = add_lights(map, sketch.lights); !added) return refusal_of(added);
  return map;
}

}  // namespace earshot::import
