#include "engine/commands/checks.hpp"

#include <algorithm>
#include <cctype>

#include "engine/geometry/grid.hpp"
#include "protocol/limits.hpp"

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

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

bool same_but_for_case(std::string_view a, std::string_view b) {
  const auto lower = [](unsigned char c) { return std::tolower(c); };
  return std::ranges::equal(a, b, {}, lower, lower);
}

std::string in_words(std::string id) {
  std::ranges::replace_if(id, [](char c) { return c == '-' || c == '_'; }, ' ');
  if (!id.empty())
    id.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(id.front())));
  return id;
}

Result<> check_length(std::string_view text, std::size_t most, std::string_view what) {
  const auto starts_character = [](unsigned char byte) { return (byte & 0xc0) != 0x80; };
  if (std::cmp_greater(std::ranges::count_if(text, starts_character), most)) {
    return refuse("{} can have at most {} characters.", what, most);
  }
  return {};
}

Result<std::string> checked_name(std::string_view name, std::string_view what) {
  name = trimmed(name);
  if (name.empty()) return refuse("{} cannot be empty.", what);
  if (std::ranges::any_of(name, [](unsigned char c) { return std::iscntrl(c) != 0; })) {
    return refuse("{} must be one line of plain text.", what);
  }
  return check_length(name, limits::name_characters, what).map([&] { return std::string{name}; });
}

Result<std::string> checked_id(std::string_view id, std::string_view what) {
  return checked_name(id, what).map([](std::string name) {
    std::ranges::transform(name, name.begin(),
                           [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
    return name;
  });
}

Result<> check_within(int value, int least, int most, std::string_view what) {
  if (value < least || value > most) return refuse("{} must be from {} to {}.", what, least, most);
  return {};
}

Result<> check_range(Feet range, std::string_view what) {
  if (range < 0_ft || count(range) > limits::range_feet) {
    return refuse("{} must be from 0 to {} ft.", what, limits::range_feet);
  }
  return {};
}

Result<> check_bonus(int bonus, std::string_view what) {
  if (bonus < -limits::bonus || bonus > limits::bonus) {
    return refuse("{0} must be from -{1} to +{1}.", what, limits::bonus);
  }
  return {};
}

Result<> check_dc(int dc) {
  return check_within(dc, 0, 2 * limits::bonus, "A DC");
}

Result<> check_sturdiness(const Sturdiness& sturdiness) {
  return check_all({check_within(sturdiness.armour_class, 0, limits::bonus, "Its AC"),
                    check_within(sturdiness.hit_points, 1, limits::hit_points, "Its hit points"),
                    check_dc(sturdiness.pick_dc.value_or(0)),
                    check_dc(sturdiness.force_dc.value_or(0))});
}

Result<> check_color(std::string_view text) {
  const auto is_digit = [](unsigned char c) { return std::isxdigit(c) != 0; };
  if (text.size() == 7 && text.front() == '#' && std::ranges::all_of(text.substr(1), is_digit))
    return {};
  return refuse("A colour is written like #ffb060.");
}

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

Result<> check_all(std::initializer_list<Result<>> checks) {
  for (const Result<>& check : checks) {
    if (!check) return check;
  }
  return {};
}

}  // namespace earshot
