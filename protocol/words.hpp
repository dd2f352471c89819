#pragma once

// The small values that the wire and the engine both speak of.

#include <compare>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <variant>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <boost/describe/operators.hpp>

namespace earshot {

// Every described struct compares member by member.
using boost::describe::operators::operator==;  // NOLINT(misc-unused-using-decls)
namespace protocol {
using boost::describe::operators::operator==;  // NOLINT(misc-unused-using-decls)

/// The base of every command and query that only the DM may send.
struct DmOnly {};
}  // namespace protocol

/// The base of a struct whose JSON leaves out the lists and maps that are empty, and what is false.
struct Sparse {};

/// Who sits at a table is no secret, so a seat has one id for everybody.
enum class SeatId : std::uint32_t {};

/// A seat's own name for a creature, door, scene or anything else. It tells the seat nothing.
enum class Handle : std::uint32_t {};

enum class Feet : std::int32_t {};
constexpr Feet operator""_ft(unsigned long long feet) {
  return static_cast<Feet>(feet);
}
constexpr int count(Feet feet) {
  return static_cast<int>(feet);
}
constexpr Feet operator+(Feet a, Feet b) {
  return Feet{count(a) + count(b)};
}
constexpr Feet operator*(Feet feet, int times) {
  return Feet{count(feet) * times};
}

/// A 5 ft square by its column and row, counted from the map's top-left.
struct Square {
  int x = 0;
  int y = 0;
  auto operator<=>(const Square&) const = default;
};
BOOST_DESCRIBE_STRUCT(Square, (), (x, y))

inline constexpr int units_per_square = 2000;

/// An exact place, in 1/2,000 of a square from the map's top-left corner.
struct Point {
  int x = 0;
  int y = 0;
  auto operator<=>(const Point&) const = default;
};
BOOST_DESCRIBE_STRUCT(Point, (), (x, y))

struct MapSize {
  int columns = 0;
  int rows = 0;
};
BOOST_DESCRIBE_STRUCT(MapSize, (), (columns, rows))

/// A `screen` is for everyone to look at: it watches with the party, and changes nothing.
BOOST_DEFINE_FIXED_ENUM_CLASS(Role, std::uint8_t, dm, player, screen)
BOOST_DEFINE_FIXED_ENUM_CLASS(Side, std::uint8_t, party, ally, neutral, enemy)
BOOST_DEFINE_FIXED_ENUM_CLASS(Size, std::uint8_t, tiny, small, medium, large, huge, gargantuan)
BOOST_DEFINE_FIXED_ENUM_CLASS(Sense, std::uint8_t, darkvision, devils_sight, see_invisible,
                              truesight, blindsight, tremorsense)
using Senses = std::map<Sense, Feet>;

// Each of these four runs from least to most, so they compare.
BOOST_DEFINE_FIXED_ENUM_CLASS(Brightness, std::uint8_t, dark, dim, bright)
BOOST_DEFINE_FIXED_ENUM_CLASS(Cover, std::uint8_t, none, half, three_quarters, total)
BOOST_DEFINE_FIXED_ENUM_CLASS(Obscurement, std::uint8_t, none, light, heavy)
BOOST_DEFINE_FIXED_ENUM_CLASS(Awareness, std::uint8_t, hidden, located, seen)

BOOST_DEFINE_FIXED_ENUM_CLASS(Volume, std::uint8_t, silent, quiet, normal, loud)

/// Where the wind blows from. North is the top of the map.
BOOST_DEFINE_FIXED_ENUM_CLASS(Wind, std::uint8_t, calm, north, north_east, east, south_east, south,
                              south_west, west, north_west)

/// Angles are in degrees, and directions run clockwise from north.
struct Cone {
  int facing = 0;
  int width = 0;
  auto operator<=>(const Cone&) const = default;
};
BOOST_DESCRIBE_STRUCT(Cone, (), (facing, width))

/// The ids of conditions, traits or languages.
using Ids = std::set<std::string>;

/// The facts of a pair that the DM has put in place of the rules' own.
struct Overruling {
  std::optional<Cover> cover;
  std::optional<Obscurement> obscurement;
  std::optional<bool> audible;
  std::optional<Awareness> awareness;
};
BOOST_DESCRIBE_STRUCT(Overruling, (), (cover, obscurement, audible, awareness))

/// What players take a creature for.
struct Disguise {
  std::string name;
  std::string icon;
  Side side = Side::neutral;
  bool object = false;    ///< It passes for an object, until it moves, peeks or speaks.
  std::optional<int> dc;  ///< A Search that reaches this ends the disguise. Absent, none does.
};
BOOST_DESCRIBE_STRUCT(Disguise, (), (name, icon, side, object, dc))

/// A ring drawn around a token. It bears on no ruling.
struct Aura {
  Feet radius{};
  std::string color;   ///< "#rrggbb".
  bool shown = false;  ///< To all who see the creature. If not, to those who command it.
};
BOOST_DESCRIBE_STRUCT(Aura, (), (radius, color, shown))

/// The value of one of a ruleset's options.
using OptionValue = std::variant<bool, int, std::string>;
using Options = std::map<std::string, OptionValue>;

}  // namespace earshot
