#include "engine/commands/map_checks.hpp"

#include <algorithm>

#include "engine/commands/checks.hpp"
#include "engine/geometry/grid.hpp"
#include "protocol/limits.hpp"
#include "protocol/text.hpp"

namespace earshot {
namespace {

Result<> check_near_map(const std::vector<Point>& points, MapSize map) {
  const Box near = squares_of(map).box().grown(limits::map_side * units_per_square);
  if (std::ranges::all_of(points, [&](Point point) { return near.contains(point); })) return {};
  return refuse("A shape can reach at most {} squares off the map.", limits::map_side);
}

Result<> check_shape(const Rectangle& rectangle, MapSize map) {
  if (rectangle.from.x == rectangle.to.x || rectangle.from.y == rectangle.to.y) {
    return refuse("A rectangle needs a width and a length.");
  }
  return check_near_map({rectangle.from, rectangle.to}, map);
}

Result<> check_shape(const Circle& circle, MapSize map) {
  return check_all(
      {check_within(count(circle.radius), 1, limits::range_feet, "A circle's radius, in feet,"),
       check_near_map({circle.centre}, map)});
}

Result<> check_shape(const Polygon& polygon, MapSize map) {
  if (polygon.corners.size() < 3 || polygon.corners.size() > limits::corners_of_area) {
    return refuse("A polygon has from 3 to {} corners.", limits::corners_of_area);
  }
  return check_near_map(polygon.corners, map);
}

Result<> check_shape(const Brush& brush, MapSize map) {
  if (brush.points.empty() || brush.points.size() > limits::points_of_brush) {
    return refuse("A stroke of the brush has from 1 to {} points.", limits::points_of_brush);
  }
  return check_all(
      {check_within(count(brush.radius), 1, limits::brush_feet, "A brush's radius, in feet,"),
       check_near_map(brush.points, map)});
}

Result<> check_shape(const Scribble& scribble, MapSize map) {
  if (scribble.points.empty() || scribble.points.size() > limits::points_of_scribble)
    return refuse("A line has from 1 to {} points.", limits::points_of_scribble);
  return check_near_map(scribble.points, map);
}

Result<> check_shape(const Label& label, MapSize map) {
  if (trimmed(label.text).empty()) return refuse("Type the text first.");
  return check_all({check_length(label.text, limits::label_characters, "A text on the map"),
                    check_near_map({label.at}, map)});
}

Result<> check_shape(const Stencil& stencil, MapSize map) {
  return check_all(
      {check_within(count(stencil.area.size), 1, limits::area_feet, "A template's size, in feet,"),
       check_within(count(stencil.area.width.value_or(square_side)), 1, limits::area_feet,
                    "A template's width, in feet,"),
       check_near_map({stencil.at, stencil.aim}, map)});
}

Result<> check_shape(const Pin& pin, MapSize map) {
  return check_all({check_length(pin.title, limits::name_characters, "A note's title"),
                    check_length(pin.text, limits::text_characters, "A note"),
                    check_near_map({pin.at}, map)});
}

}  // namespace

Result<> check_map_size(MapSize map) {
  if (std::min(map.columns, map.rows) < 1 || std::max(map.columns, map.rows) > limits::map_side)
    return refuse("A map has from 1 to {} squares a side.", limits::map_side);
  if (map.columns * map.rows > limits::map_squares)
    return refuse("A map has at most {} squares.", limits::map_squares);
  return {};
}

Result<> check_scale(const Scale& scale) {
  return check_all(
      {check_within(scale.squares, 1, limits::sheet_number, "A scale's number of squares"),
       check_within(scale.length, 1, limits::sheet_number, "A scale's length"),
       check_length(scale.unit, limits::name_characters, "A scale's unit")});
}

Result<> check_frame(const Rectangle& frame, MapSize map) {
  if (frame.from.x >= frame.to.x || frame.from.y >= frame.to.y)
    return refuse("A picture runs from its top-left corner to its bottom-right.");
  return check_all(
      {check_on_map(frame.from, map, "The picture"), check_on_map(frame.to, map, "The picture")});
}

Result<> check_on_map(Point point, MapSize map, std::string_view what) {
  if (!squares_of(map).box().contains(point)) return refuse("{} is off the map.", what);
  return {};
}

Result<> check_light(const protocol::LightDraft& light, MapSize map) {
  const Cone cone = light.cone.value_or(Cone{0, 360});
  return check_all({light.color ? check_color(*light.color) : Result<>{},
                    check_on_map(light.at, map, "A light"),
                    check_range(light.bright, "A light's bright radius"),
                    check_range(light.dim, "A light's dim radius"),
                    check_within(cone.facing, 0, 359, "A cone's direction"),
                    check_within(cone.width, 1, 360, "A cone's width")});
}

Result<> check_area(const protocol::AreaDraft& area, MapSize map) {
  return check_all(
      {std::visit([&](const auto& shape) { return check_shape(shape, map); }, area.shape),
       check_range(area.height.value_or(0_ft), "An area's height"),
       area.depth ? check_within(count(*area.depth), 50, 150, "The depth of mist, in feet,")
                  : Result<>{}});
}

Result<> check_fog_shape(const FogShape& shape, MapSize map) {
  return std::visit([&](const auto& typed) { return check_shape(typed, map); }, shape);
}

Result<> check_drawing(const DrawingDraft& drawing, MapSize map) {
  return check_all(
      {std::visit([&](const auto& typed) { return check_shape(typed, map); }, drawing.tracing),
       check_color(drawing.color),
       check_within(drawing.weight, 1, limits::drawing_weight, "A drawing's weight")});
}

}  // namespace earshot
