#pragma once

// What a seat may ask without changing anything. Each is answered from that seat's knowledge.

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "protocol/commands.hpp"
#include "protocol/view.hpp"

namespace earshot::protocol {

/// The way that a `walk` to this square would take.
struct FindRoute {
  static constexpr std::string_view tag = "find-route";
  Handle creature{};
  Square to;
  std::optional<bool> slow;
};
BOOST_DESCRIBE_STRUCT(FindRoute, (), (creature, to, slow))

/// How a square of a route is reached. A route ends where it falls.
BOOST_DEFINE_FIXED_ENUM_CLASS(Motion, std::uint8_t, walk, swim, climb, jump, fall)

struct Route {
  static constexpr std::string_view tag = "route";
  std::vector<Square> squares;  ///< Without the first, with the last.
  Feet length{};                ///< With difficult terrain, crawling and dragging.
  /// For the DM, of a creature outside the party: for each square, the members who would notice it.
  std::optional<std::vector<std::map<Handle, Awareness>>> noticed_by;
  std::optional<std::vector<Motion>> motions;       ///< For each square, unless all are walked.
  std::optional<std::vector<std::string>> remarks;  ///< Such as "Jump 10 ft, of 16" or "Caltrops".
};
BOOST_DESCRIBE_STRUCT(Route, (), (squares, length, noticed_by, motions, remarks))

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

/// Who perceives whom in a scene, for every pair with a party member or a player's creature in it.
struct FindEyes : DmOnly {
  static constexpr std::string_view tag = "find-eyes";
  Handle scene{};
};
BOOST_DESCRIBE_STRUCT(FindEyes, (), (scene))

struct Sighting {
  Handle viewer{};
  Handle target{};
  Awareness awareness = Awareness::hidden;
  std::string reason;
};
BOOST_DESCRIBE_STRUCT(Sighting, (), (viewer, target, awareness, reason))

struct Eyes {
  static constexpr std::string_view tag = "eyes";
  std::vector<Sighting> sightings;
};
BOOST_DESCRIBE_STRUCT(Eyes, (), (sightings))

/// Where, within 200 ft, a creature could be put down and unveiled without the party seeing it.
struct FindHidingPlaces : DmOnly {
  static constexpr std::string_view tag = "find-hiding-places";
  Handle creature{};
};
BOOST_DESCRIBE_STRUCT(FindHidingPlaces, (), (creature))

struct HidingPlaces {
  static constexpr std::string_view tag = "hiding-places";
  /// A letter for each top-left square, row by row: "h" hidden from the whole party, "l" located
  /// but seen by nobody, "." seen, or no place to stand.
  std::map<ChunkKey, std::string> chunks;
};
BOOST_DESCRIBE_STRUCT(HidingPlaces, (), (chunks))

/// Feeds this tab the stream of another seat, or of one creature; with neither, its own again. A
/// fresh view comes before the answer. Meanwhile its commands are refused, and its other queries
/// are answered as that seat's or creature's.
struct ViewAs : DmOnly {
  static constexpr std::string_view tag = "view-as";
  std::optional<SeatId> seat;
  std::optional<Handle> creature;  ///< By the DM's own handle.
};
BOOST_DESCRIBE_STRUCT(ViewAs, (), (seat, creature))

/// A scene as it stands, as a file for `earshot scenario`.
struct SaveScenario : DmOnly {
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

struct ReadSheet {
  static constexpr std::string_view tag = "read-sheet";
  Handle creature{};
};
BOOST_DESCRIBE_STRUCT(ReadSheet, (), (creature))

struct Preview {
  static constexpr std::string_view tag = "preview";
  Act act;
};
BOOST_DESCRIBE_STRUCT(Preview, (), (act))

/// An entry of the seat's library.
struct ReadBlock {
  static constexpr std::string_view tag = "read-block";
  Handle entry{};
};
BOOST_DESCRIBE_STRUCT(ReadBlock, (), (entry))

struct FoundBlock {
  static constexpr std::string_view tag = "block";
  StatBlock block;
  Derived derived;
};
BOOST_DESCRIBE_STRUCT(FoundBlock, (), (block, derived))

struct ReadRules {
  static constexpr std::string_view tag = "read-rules";
};
BOOST_DESCRIBE_STRUCT(ReadRules, (), ())

/// How a table plays: all in which it differs from the standard rules.
struct TableRules : Sparse {
  static constexpr std::string_view tag = "rules";
  std::string name;
  std::string description;
  std::vector<HouseRule> house_rules;
  std::vector<Condition> conditions;
  std::vector<LightSource> lights;
  std::vector<Item> items;
  std::vector<RandomTable> tables;  ///< For the DM.
  std::optional<std::string> file;  ///< For the DM: the table's rules in TOML.
};
BOOST_DESCRIBE_STRUCT(TableRules, (),
                      (name, description, house_rules, conditions, lights, items, tables, file))

/// What an edit of the table's rules would mean for the game as it stands. It is refused as the
/// edit would be.
struct PreviewRules : DmOnly {
  static constexpr std::string_view tag = "preview-rules";
  EditTable edit;
};
BOOST_DESCRIBE_STRUCT(PreviewRules, (), (edit))

struct RulesChange {
  static constexpr std::string_view tag = "rules-change";
  std::vector<std::string> changes;  ///< A sentence for each option that changes.
  std::vector<std::string>
      consequences;  ///< One for each thing that the new rules count differently.
};
BOOST_DESCRIBE_STRUCT(RulesChange, (), (changes, consequences))

/// Puts the `plan` in this tab's view, or takes it out, until the tab reconnects.
struct ShowPlan : DmOnly {
  static constexpr std::string_view tag = "show-plan";
  bool shown = true;
};
BOOST_DESCRIBE_STRUCT(ShowPlan, (), (shown))

struct WallPresets {
  static constexpr std::string_view tag = "wall-presets";
  std::map<WallKind, WallProperties> kinds;
};
BOOST_DESCRIBE_STRUCT(WallPresets, (), (kinds))

/// Where a wall's loose end misses another wall by up to half a square, so that light leaks.
struct FindGaps : DmOnly {
  static constexpr std::string_view tag = "find-gaps";
  Handle scene{};
};
BOOST_DESCRIBE_STRUCT(FindGaps, (), (scene))

struct Gaps {
  static constexpr std::string_view tag = "gaps";
  std::vector<WallDraft> fillers;  ///< The wall that would close each, of the first 500.
};
BOOST_DESCRIBE_STRUCT(Gaps, (), (fillers))

struct ReadHandout {
  static constexpr std::string_view tag = "read-handout";
  Handle handout{};
};
BOOST_DESCRIBE_STRUCT(ReadHandout, (), (handout))

struct HandoutText {
  static constexpr std::string_view tag = "handout-text";
  std::string text;
};
BOOST_DESCRIBE_STRUCT(HandoutText, (), (text))

/// Sends a `signal` to the other tabs that follow the scene.
struct Ping : Sparse {
  static constexpr std::string_view tag = "ping";
  Handle scene{};
  Point at;
  bool pull = false;  ///< For the DM: it brings everyone's view there.
};
BOOST_DESCRIBE_STRUCT(Ping, (), (scene, at, pull))

/// The length of a way by the table's rule for diagonals, or in an overview map's own units.
struct Measure : Sparse {
  static constexpr std::string_view tag = "measure";
  Handle scene{};
  std::vector<Point> points;  ///< None puts a shown ruler away.
  /// Others get it as a `signal`, unless the DM's starts on a creature that they do not know of.
  bool shown = false;
};
BOOST_DESCRIBE_STRUCT(Measure, (), (scene, points, shown))

struct Ruler {
  static constexpr std::string_view tag = "ruler";
  std::vector<Point> points;
  std::vector<std::string> lengths;  ///< From the first point to each later one, as in "35 ft".
};
BOOST_DESCRIBE_STRUCT(Ruler, (), (points, lengths))

struct ReadReference {
  static constexpr std::string_view tag = "read-reference";
};
BOOST_DESCRIBE_STRUCT(ReadReference, (), ())

/// It changes when `read-rules` does.
struct Reference : Sparse {
  static constexpr std::string_view tag = "reference";
  std::vector<Article> articles;  ///< With this table's numbers, and its house rules at their ends.
  std::vector<Terrain> terrains;
  std::vector<TrapKind> traps;  ///< For the DM.
  std::vector<ObjectKind>
      objects;  ///< For the DM. The first is what a door is unless it is edited.
};
BOOST_DESCRIBE_STRUCT(Reference, (), (articles, terrains, traps, objects))

/// It is refused as the command would be.
struct PreviewTravel : DmOnly {
  static constexpr std::string_view tag = "preview-travel";
  Travel travel;
};
BOOST_DESCRIBE_STRUCT(PreviewTravel, (), (travel))

struct Itinerary : Sparse {
  static constexpr std::string_view tag = "itinerary";
  int hours = 0;
  double miles = 0;
  std::optional<Point> marker;       ///< Where it would end.
  std::vector<int> forced_march;     ///< The DC of each hour's save.
  std::vector<std::string> remarks;  ///< On the pace, the ground and what everyone does.
};
BOOST_DESCRIBE_STRUCT(Itinerary, (), (hours, miles, marker, forced_march, remarks))

using Query =
    std::variant<FindRoute, Look, FindEarshot, SaveScenario, Follow, FindEyes, FindHidingPlaces,
                 ViewAs, ReadSheet, Preview, ReadBlock, ReadRules, PreviewRules, ShowPlan, FindGaps,
                 ReadHandout, Ping, Measure, ReadReference, PreviewTravel>;
using Finding = std::variant<Route, Facts, Earshot, ScenarioFile, Eyes, HidingPlaces, FullSheet,
                             Forecast, FoundBlock, TableRules, RulesChange, WallPresets, Gaps,
                             HandoutText, Ruler, Reference, Itinerary>;

}  // namespace earshot::protocol
