#pragma once

// What is laid on a map: props, stairs, containers, traps, drawings and notes.

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/map.hpp"
#include "protocol/power.hpp"

namespace earshot {

/// A picture laid on the map.
struct Prop {
  static constexpr std::string_view tag = "prop";
  std::string image;
  int width = 0;  ///< In the units of a point, as is `height`.
  int height = 0;
  int turn = 0;  ///< Degrees clockwise, about its middle.
};
BOOST_DESCRIBE_STRUCT(Prop, (), (image, width, height, turn))

struct Stairs {
  static constexpr std::string_view tag = "stairs";
  std::string name;  ///< What players read, such as "Steps down".
};
BOOST_DESCRIBE_STRUCT(Stairs, (), (name))

/// A `body` lies under a dead creature, and a `pile` is what has been dropped.
BOOST_DEFINE_FIXED_ENUM_CLASS(ContainerKind, std::uint8_t, chest, body, pile)

/// It is in nobody's way.
struct Container : Sparse {
  static constexpr std::string_view tag = "container";
  std::string name;
  ContainerKind kind = ContainerKind::chest;
  std::optional<std::string> icon;  ///< Of a body, its creature's.
  std::vector<std::string> items;   ///< The names of what anyone beside it can pick up.
};
BOOST_DESCRIBE_STRUCT(Container, (), (name, kind, icon, items))

BOOST_DEFINE_FIXED_ENUM_CLASS(HazardState, std::uint8_t, armed, sprung, disarmed, unlit, burning)

/// A trap, or something spilt. Its squares lie around the fixture's middle.
struct Hazard {
  static constexpr std::string_view tag = "hazard";
  std::string name;
  int columns = 1;
  int rows = 1;
  HazardState state = HazardState::armed;
};
BOOST_DESCRIBE_STRUCT(Hazard, (), (name, columns, rows, state))

using FixtureLook = std::variant<Prop, Stairs, Container, Hazard>;

/// A line through the points: two for a straight one, many for freehand.
struct Scribble {
  static constexpr std::string_view tag = "scribble";
  std::vector<Point> points;
};
BOOST_DESCRIBE_STRUCT(Scribble, (), (points))

struct Label {
  static constexpr std::string_view tag = "label";
  Point at;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(Label, (), (at, text))

/// An area of effect that only shows where it lies. A cone or line runs from `at` toward `aim`,
/// and a cube has a corner there.
struct Stencil {
  static constexpr std::string_view tag = "stencil";
  Template area;
  Point at;
  Point aim;
};
BOOST_DESCRIBE_STRUCT(Stencil, (), (area, at, aim))

/// Only a DM pins one, and it is never shown.
struct Pin {
  static constexpr std::string_view tag = "pin";
  Point at;
  std::string title;
  std::string text;  ///< Markdown.
};
BOOST_DESCRIBE_STRUCT(Pin, (), (at, title, text))

using Tracing = std::variant<Scribble, Rectangle, Circle, Polygon, Label, Stencil, Pin>;

struct DrawingDraft : Sparse {
  Tracing tracing;
  std::string color;  ///< "#rrggbb".
  int weight = 1;     ///< Of its line or its letters, from 1 to 5.
  bool filled = false;
  bool shown = false;  ///< To everyone in the scene, over any fog. If not, only its maker has it.
};
BOOST_DESCRIBE_STRUCT(DrawingDraft, (), (tracing, color, weight, filled, shown))

/// Who is shown a handout.
struct Readers : Sparse {
  bool all = false;  ///< Whoever joins later too.
  std::set<SeatId> seats;
};
BOOST_DESCRIBE_STRUCT(Readers, (), (all, seats))

namespace protocol {

struct Destination {
  Handle scene{};
  Square at;
};
BOOST_DESCRIBE_STRUCT(Destination, (), (scene, at))

/// A player has it once its middle has been seen, and a trap once it has been found, as last seen.
struct FixtureInfo : Sparse {
  Point at;  ///< Its middle.
  FixtureLook look;
  bool veiled = false;                  ///< For the DM: nobody sees it.
  std::optional<Destination> leads_to;  ///< For the DM, of stairs. Absent, the way is barred.
  std::optional<Trap> trap;             ///< For the DM. Every hazard has one.
  std::optional<Sturdiness> lock;       ///< For the DM, of a container that is locked.
  bool found = false;                   ///< For the DM, of a hazard: a player knows of it.
};
BOOST_DESCRIBE_STRUCT(FixtureInfo, (), (at, look, veiled, leads_to, trap, lock, found))

struct DrawingInfo : Sparse {
  DrawingDraft drawing;
  SeatId maker{};
  /// Of a stencil, whatever the walls. For each chunk a letter a square: "x" covered, "." not.
  std::map<std::string, std::string> squares;
};
BOOST_DESCRIBE_STRUCT(DrawingInfo, (), (drawing, maker, squares))

struct HandoutInfo {
  std::string title;
  int edition = 0;                 ///< It changes with what `read-handout` answers.
  std::optional<Readers> readers;  ///< For the DM.
};
BOOST_DESCRIBE_STRUCT(HandoutInfo, (), (title, edition, readers))

}  // namespace protocol
}  // namespace earshot
