#pragma once

// What a seat may ask without changing anything. Each is answered from that seat's knowledge.

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/view.hpp"

namespace earshot::protocol {

/// The way that a `walk` to this square would take.
struct FindRoute {
  static constexpr std::string_view tag = "find-route";
  Handle creature{};
  Square to;
};
BOOST_DESCRIBE_STRUCT(FindRoute, (), (creature, to))

struct Route {
  static constexpr std::string_view tag = "route";
  std::vector<Square> squares;  ///< Without the first, with the last.
  Feet length{};
};
BOOST_DESCRIBE_STRUCT(Route, (), (squares, length))

/// How one of the seat's creatures perceives a token or a located marker.
struct Look {
  static constexpr std::string_view tag = "look";
  Handle viewer{};
  Handle target{};
};
BOOST_DESCRIBE_STRUCT(Look, (), (viewer, target))

struct CoverLine {
  Point from;
  Point to;
  bool stopped = false;
};
BOOST_DESCRIBE_STRUCT(CoverLine, (), (from, to, stopped))

/// A phrase for each fact, such as "darkness, within darkvision 60 ft".
struct Reasons {
  std::string cover;
  std::string obscurement;
  std::string audible;
  std::string awareness;
};
BOOST_DESCRIBE_STRUCT(Reasons, (), (cover, obscurement, audible, awareness))

struct Facts {
  static constexpr std::string_view tag = "facts";
  Feet distance{};
  Cover cover = Cover::none;
  Obscurement obscurement = Obscurement::none;
  bool audible = false;
  Awareness awareness = Awareness::hidden;
  Reasons reasons;
  std::vector<CoverLine> lines;         ///< Those that decided the cover.
  std::optional<Overruling> overruled;  ///< For the DM.
};
BOOST_DESCRIBE_STRUCT(Facts, (),
                      (distance, cover, obscurement, audible, awareness, reasons, lines, overruled))

/// How far a creature's voice would carry to an ordinary listener, over known ground.
struct FindEarshot {
  static constexpr std::string_view tag = "find-earshot";
  Handle creature{};
  Volume volume = Volume::normal;
};
BOOST_DESCRIBE_STRUCT(FindEarshot, (), (creature, volume))

struct Earshot {
  static constexpr std::string_view tag = "earshot";
  /// A letter a square, row by row: "w" the words carry, "v" only the voice, "." neither.
  std::map<ChunkKey, std::string> chunks;
};
BOOST_DESCRIBE_STRUCT(Earshot, (), (chunks))

/// For the DM: a scene as it stands, as a file for `earshot scenario`.
struct SaveScenario {
  static constexpr std::string_view tag = "save-scenario";
  Handle scene{};
};
BOOST_DESCRIBE_STRUCT(SaveScenario, (), (scene))

struct ScenarioFile {
  static constexpr std::string_view tag = "scenario-file";
  std::string json;
};
BOOST_DESCRIBE_STRUCT(ScenarioFile, (), (json))

/// Turns this tab to another of the view's scenes. A fresh view comes before the answer.
struct Follow {
  static constexpr std::string_view tag = "follow";
  Handle scene{};
};
BOOST_DESCRIBE_STRUCT(Follow, (), (scene))

using Query = std::variant<FindRoute, Look, FindEarshot, SaveScenario, Follow>;
using Finding = std::variant<Route, Facts, Earshot, ScenarioFile>;

}  // namespace earshot::protocol
