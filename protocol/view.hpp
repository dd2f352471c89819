#pragma once

// All that a seat may know. These types share nothing with the state but small values.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "protocol/adventure.hpp"
#include "protocol/events.hpp"
#include "protocol/fight_view.hpp"
#include "protocol/map.hpp"
#include "protocol/tabletop.hpp"
#include "protocol/words.hpp"

namespace earshot::protocol {

struct TableInfo {
  std::string name;
  std::string ruleset;
  Options options;  ///< Every option, with the value that holds at this table.
  std::vector<LightSource> light_sources;
  std::vector<ConditionInfo> conditions;
  std::vector<Term> traits;
  bool paused = false;
  ExhaustionInfo exhaustion;
  std::vector<JudgementInfo> judgements;
  std::vector<SurpriseInfo> surprises;  ///< Besides the DM's own word.
  int edition = 0;  ///< With `ruleset` and `options`, it changes when `read-rules` does.
};
BOOST_DESCRIBE_STRUCT(TableInfo, (),
                      (name, ruleset, options, light_sources, conditions, traits, paused,
                       exhaustion, judgements, surprises, edition))

struct SeatInfo {
  std::string name;
  Role role = Role::player;
  bool online = false;
  std::optional<bool> away;  ///< True until `come-back`.
};
BOOST_DESCRIBE_STRUCT(SeatInfo, (), (name, role, online, away))

struct SceneInfo {
  MapSize size;
  bool has_picture = false;           ///< It is stretched over `frame`.
  std::optional<std::string> name;    ///< For the DM.
  std::optional<Brightness> ambient;  ///< For the DM.
  std::optional<Wind> wind;           ///< For the DM.
  bool simple = false;  ///< Whatever is unveiled on revealed ground is seen, and nothing else.
  std::optional<bool> sunlit;                 ///< For the DM.
  std::optional<std::vector<Feature>> notes;  ///< For the DM: what house rules keep on it.
  std::optional<SceneForm> form;              ///< Absent, a grid.
  std::optional<Scale> scale;                 ///< Of an overview map.
  std::optional<Rectangle> frame;             ///< Absent, the whole map.
  std::optional<std::string> backdrop;        ///< A stage's image.
  std::optional<Point> marker;                ///< Where the party is on an overview map.
};
BOOST_DESCRIBE_STRUCT(SceneInfo, (),
                      (size, has_picture, name, ambient, wind, simple, sunlit, notes, form, scale,
                       frame, backdrop, marker))

/// The squares that something fills: `span` by `span`, from `at` to the right and down.
struct Place {
  Square at;
  int span = 1;
  Feet elevation{};
};
BOOST_DESCRIBE_STRUCT(Place, (), (at, span, elevation))

/// What only the DM and the seat that holds a creature know of it.
struct Sheet {
  Feet elevation{};
  Senses senses;
  int stealth = 0;
  int perception = 0;
  std::optional<std::string> light;
  std::optional<int> hiding;  ///< The Stealth total that it keeps.
  bool veiled = false;
  Ids conditions;
  Ids traits;
  Ids languages;
  bool silent = false;
  int facing = 0;
  std::optional<std::string> shown_name;
  std::optional<Disguise> disguise;
  bool idle = false;
  bool alone = false;
  std::optional<Budget>
      budget;  ///< In a fight. A rider has the movement of a mount that it controls.
  std::optional<std::string> concentration;  ///< The name of its spell.
  int edition = 0;  ///< It changes with the rest of what `read-sheet` answers.
};
BOOST_DESCRIBE_STRUCT(Sheet, (),
                      (elevation, senses, stealth, perception, light, hiding, veiled, conditions,
                       traits, languages, silent, facing, shown_name, disguise, idle, alone, budget,
                       concentration, edition))

/// A creature that is seen, or is the seat's own, or is a friend in the party.
struct Token {
  std::string name;
  std::string icon;
  Side side = Side::enemy;
  Size size = Size::medium;
  std::optional<Place> place;    ///< Absent when it stands in another scene.
  bool out_of_sight = false;     ///< A friend who shows although the seat does not see it.
  std::optional<SeatId> holder;  ///< For the party, the holder and the DM.
  std::optional<Sheet> sheet;    ///< Present exactly when this seat may command it.
  /// For the DM, on a creature outside the party: what each party member knows of it.
  std::optional<std::map<Handle, Awareness>> noticed_by;
  std::optional<Ids> conditions;        ///< Those that show, if it has any and is seen.
  std::optional<Square> peeking;        ///< The square into which it leans, if it is seen.
  std::optional<bool> object;           ///< True if it is one, or is taken for one.
  std::optional<std::string> shown_as;  ///< For the DM: what the party calls it, if not its name.
  std::optional<Health> health;         ///< If it is seen, and has lost hit points.
  std::optional<Gauge> gauge;
  std::optional<Ids> influences;  ///< The names of those that show, if it has any and is seen.
  std::optional<std::map<std::string, int>> levels;  ///< Of those `conditions` that have any.
  std::optional<std::vector<Aura>> auras;
  std::optional<Handle> scene;  ///< For the DM, of a token without a place: where it stands.
  std::optional<bool>
      mounted;  ///< True if it rides the creature under it, whose place it may share.
  std::optional<Pursuit> pursuit;  ///< Of one who is with the party. Absent, it watches.
};
BOOST_DESCRIBE_STRUCT(Token, (),
                      (name, icon, side, size, place, out_of_sight, holder, sheet, noticed_by,
                       conditions, peeking, object, shown_as, health, gauge, influences, levels,
                       auras, scene, mounted, pursuit))

/// Only a `located` one follows its creature. A `noise` was made by the DM.
BOOST_DEFINE_FIXED_ENUM_CLASS(MarkerKind, std::uint8_t, located, last_known, pointed_out, noise)

/// A creature that is not seen. While the seat keeps track of it, it keeps its token's handle.
struct Marker {
  MarkerKind kind = MarkerKind::located;
  Place place;
  std::optional<std::string> name;
};
BOOST_DESCRIBE_STRUCT(Marker, (), (kind, place, name))

/// Where the sound of idle creatures comes in: at a known door, or beside the listener.
struct Stirring {
  Point at;
  std::string text;  ///< Such as "Something stirs beyond the door".

  auto operator<=>(const Stirring&) const = default;
};
BOOST_DESCRIBE_STRUCT(Stirring, (), (at, text))

/// As last seen. A player is never told that it is locked: trying it tells them.
struct DoorInfo {
  Point from;
  Point to;
  DoorState state = DoorState::closed;
  bool secret = false;
  std::optional<int> dc;                 ///< For the DM, on a secret door.
  std::optional<bool> found;             ///< For the DM, on a secret door: a player knows of it.
  std::optional<bool> broken;            ///< True if it cannot be closed.
  std::optional<Sturdiness> sturdiness;  ///< For the DM, unless it is that of a plain wooden door.
};
BOOST_DESCRIBE_STRUCT(DoorInfo, (), (from, to, state, secret, dc, found, broken, sturdiness))

/// A straight piece of wall, never a door.
struct Stroke {
  Point from;
  Point to;
  WallKind kind = WallKind::wall;
  std::optional<Feet> height;  ///< Absent, it reaches the ceiling.
  auto operator<=>(const Stroke&) const = default;
};
BOOST_DESCRIBE_STRUCT(Stroke, (), (from, to, kind, height))

/// For the DM: a placed light.
struct LightInfo {
  LightDraft light;
  bool lit = true;
};
BOOST_DESCRIBE_STRUCT(LightInfo, (), (light, lit))

/// A coloured source of light, placed or carried, that the seat sees.
struct Glow {
  Point at;
  Feet bright{};
  Feet dim{};
  std::string color;
  std::optional<Cone> cone;
  auto operator<=>(const Glow&) const = default;
};
BOOST_DESCRIBE_STRUCT(Glow, (), (at, bright, dim, color, cone))

/// A chunk is 8 x 8 squares. Its key is "column,row", counted in chunks.
using ChunkKey = std::string;

/// Which of the 8 x 8 cells of each of a chunk's squares are meant, the squares row by row:
/// "." for none, "#" for all, or 16 hex digits of a number whose bit (8 * row + column) is a cell.
using Cells = std::string;

/// The ground in sight now. The DM is sent the whole map's light.
struct SightChunk {
  /// A letter a square, row by row: "b" bright, "d" dim, "g" grey by darkvision or blindsight, "n"
  /// dark but made out (the floor within 5 ft, or any dark square for the DM), "." not in sight.
  std::string levels;
  Cells cells;
  /// A letter a square, unless all are clear: "f" fog, "m" magical darkness, "h" seen through
  /// something that obscures lightly, "." clear. A player is sent only the near face of a bank of
  /// fog or darkness, on squares that are not in sight.
  std::optional<std::string> air;
};
BOOST_DESCRIBE_STRUCT(SightChunk, (), (levels, cells, air))

/// One of the things that a prompt's first choice would do. A creature does at most one.
struct PromptLine {
  Handle creature{};
  std::string text;
};
BOOST_DESCRIBE_STRUCT(PromptLine, (), (creature, text))

/// A question that holds up an action until this seat or the DM sends `answer`.
struct Prompt {
  Handle creature{};
  std::string question;
  std::vector<std::string> choices;
  std::optional<std::vector<PromptLine>> lines;  ///< On a card of reactions.
  std::optional<bool> rolls;                     ///< True if it asks for a d20.
  std::optional<bool> interlude;                 ///< True if its creature may act while it is open.
};
BOOST_DESCRIBE_STRUCT(Prompt, (), (creature, question, choices, lines, rolls, interlude))

/// A line's place in one seat's log.
enum class LineNumber : std::uint32_t {};

/// A part for the table, then a part for the one scene that the tab follows.
struct View {
  TableInfo table;
  std::map<SeatId, SeatInfo> seats;
  std::map<Handle, SceneInfo> scenes;
  std::map<Handle, Token> tokens;
  std::map<Handle, Prompt> prompts;
  std::map<Handle, LibraryEntry> library;
  std::map<LineNumber, LogLine> log;  ///< The last 100 lines.
  std::map<Handle, HandoutInfo> handouts;
  Calendar calendar;
  Journey journey;
  Goods stash;
  std::map<Handle, LootInfo> loot;

  std::map<Handle, Marker> markers;
  std::map<Handle, DoorInfo> doors;
  std::map<Handle, LightInfo> lights;
  std::map<Handle, AreaDraft> areas;  ///< For the DM.
  std::vector<Glow> glows;
  std::map<ChunkKey, SightChunk> sight;
  std::map<ChunkKey, Cells>
      explored;  ///< For the DM, what has been explored by or revealed to anyone.
  std::map<ChunkKey, std::vector<Stroke>> walls;
  std::vector<Stirring> stirrings;
  std::vector<ZoneInfo> zones;
  TurnOrder order;
  std::map<Handle, FixtureInfo> fixtures;
  std::map<Handle, DrawingInfo> drawings;
  /// Every wall and door, after `show-plan`. `properties` is absent where they are its kind's.
  std::map<Handle, WallDraft> plan;
};
BOOST_DESCRIBE_STRUCT(View, (),
                      (table, seats, scenes, tokens, prompts, library, log, handouts, calendar,
                       journey, stash, loot, markers, doors, lights, areas, glows, sight, explored,
                       walls, stirrings, zones, order, fixtures, drawings, plan))

}  // namespace earshot::protocol
