#pragma once

// A scene's walls, lights and areas, as a DM or an importer describes them.

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/words.hpp"

namespace earshot {

/// A preset of WallProperties, and how the wall is drawn.
BOOST_DEFINE_FIXED_ENUM_CLASS(WallKind, std::uint8_t, wall, door, secret_door, window, curtain,
                              arrow_slit, bars, low_wall, ledge, terrain)

/// `difficult` costs 5 ft more to cross; `stops_walkers` lets anything in the air pass.
BOOST_DEFINE_FIXED_ENUM_CLASS(WallMovement, std::uint8_t, passes, difficult, stops_walkers, stops)
/// `muffles` adds 20 ft to a sound's way.
BOOST_DEFINE_FIXED_ENUM_CLASS(WallSound, std::uint8_t, passes, muffles, stops)
/// A side of a wall for someone who walks from its `from` to its `to`, with y downward.
BOOST_DEFINE_FIXED_ENUM_CLASS(WallSide, std::uint8_t, left, right)

/// What a wall does to one kind of straight line.
struct Barrier {
  Cover grade = Cover::none;
  bool second_only = false;           ///< A line passes the first such wall, as with a boulder.
  std::optional<Feet> passes_within;  ///< It lets through lines that start this near to it.
  std::optional<Feet> passes_beyond;  ///< It lets through lines that start farther than this.
};
BOOST_DESCRIBE_STRUCT(Barrier, (), (grade, second_only, passes_within, passes_beyond))

struct WallProperties {
  WallMovement movement = WallMovement::passes;
  Barrier sight;
  Barrier light;
  Barrier cover;
  WallSound sound = WallSound::passes;
  std::optional<WallSide> only_from;  ///< From its other side it does nothing.
  std::optional<Feet> height;         ///< Absent, it reaches the ceiling.
  std::optional<bool> illusory;       ///< Truesight sees through it.
};
BOOST_DESCRIBE_STRUCT(WallProperties, (),
                      (movement, sight, light, cover, sound, only_from, height, illusory))

BOOST_DEFINE_FIXED_ENUM_CLASS(DoorState, std::uint8_t, closed, open, locked)

/// What it takes to get through a door, or into a chest. Without a DC, that way always fails.
struct Sturdiness {
  int armour_class = 0;
  int hit_points = 0;
  std::optional<int> pick_dc;
  std::optional<int> force_dc;
};
BOOST_DESCRIBE_STRUCT(Sturdiness, (), (armour_class, hit_points, pick_dc, force_dc))

/// The last four are ground: `water` is swum, `steep` is climbed, and a `pit` is jumped or fallen
/// into.
BOOST_DEFINE_FIXED_ENUM_CLASS(AreaKind, std::uint8_t, fog, darkness, haze, forest, heavy_rain,
                              jungle, mist, rain, silence, difficult, water, steep, pit)

/// By two opposite corners.
struct Rectangle {
  static constexpr std::string_view tag = "rectangle";
  Point from;
  Point to;
};
BOOST_DESCRIBE_STRUCT(Rectangle, (), (from, to))

struct Circle {
  static constexpr std::string_view tag = "circle";
  Point centre;
  Feet radius{};
};
BOOST_DESCRIBE_STRUCT(Circle, (), (centre, radius))

/// The last corner joins the first.
struct Polygon {
  static constexpr std::string_view tag = "polygon";
  std::vector<Point> corners;
};
BOOST_DESCRIBE_STRUCT(Polygon, (), (corners))

using Shape = std::variant<Rectangle, Circle, Polygon>;

/// All that lies within `radius` of the line through the points.
struct Brush {
  static constexpr std::string_view tag = "brush";
  std::vector<Point> points;
  Feet radius{};
};
BOOST_DESCRIBE_STRUCT(Brush, (), (points, radius))

using FogShape = std::variant<Rectangle, Polygon, Brush>;

/// An `overview` and a `stage` are always simple. On a stage all share one place, and there is no
/// fog.
BOOST_DEFINE_FIXED_ENUM_CLASS(SceneForm, std::uint8_t, grid, overview, stage)

/// On an overview map, so many `squares` stand for `length` of `unit`: 2 for 25 "miles".
struct Scale {
  int squares = 1;
  int length = 1;
  std::string unit;
};
BOOST_DESCRIBE_STRUCT(Scale, (), (squares, length, unit))

namespace protocol {

struct WallDraft {
  Point from;
  Point to;
  WallKind kind = WallKind::wall;
  std::optional<DoorState> door;             ///< For doors; absent, it is closed.
  std::optional<WallProperties> properties;  ///< Absent, it has those of its kind.
  std::optional<int> dc;                     ///< To find a secret door; absent, it is 15.
};
BOOST_DESCRIBE_STRUCT(WallDraft, (), (from, to, kind, door, properties, dc))

struct LightDraft {
  Point at;
  Feet bright{};
  Feet dim{};                        ///< The further radius, beyond `bright`.
  std::optional<std::string> color;  ///< "#rrggbb". Absent, it adds no glow to the picture.
  std::optional<Cone> cone;          ///< Absent, it shines all round.
  std::optional<bool> lit;           ///< As it is placed. Absent, it is.
};
BOOST_DESCRIBE_STRUCT(LightDraft, (), (at, bright, dim, color, cone, lit))

/// It may reach beyond the map's edge.
struct AreaDraft {
  AreaKind kind = AreaKind::fog;
  Shape shape;
  std::optional<Feet>
      height;  ///< Absent, it reaches the ceiling. Of a pit, how deep it is: absent, 10 ft.
  std::optional<Feet> depth;     ///< How much mist obscures lightly: 50 to 150 ft. Absent, 100.
  std::optional<bool> illusory;  ///< It affects sight alone, and not truesight.
};
BOOST_DESCRIBE_STRUCT(AreaDraft, (), (kind, shape, height, depth, illusory))

/// Every wall and light lies on the map or on its edge.
struct SceneDraft {
  std::string name;
  MapSize size;
  Brightness ambient = Brightness::bright;
  std::vector<WallDraft> walls;
  std::vector<LightDraft> lights;
  std::optional<std::vector<AreaDraft>> areas;
  std::optional<SceneForm> form;   ///< Absent, a grid. A stage has no map, whatever its `size`.
  std::optional<Scale> scale;      ///< Of an overview map.
  std::optional<Rectangle> frame;  ///< Where on the map its picture lies. Absent, over all of it.
};
BOOST_DESCRIBE_STRUCT(SceneDraft, (),
                      (name, size, ambient, walls, lights, areas, form, scale, frame))

}  // namespace protocol
}  // namespace earshot
