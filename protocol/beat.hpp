#pragma once

// How a view changes.

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <boost/mp11/algorithm.hpp>

#include "protocol/view.hpp"

namespace earshot::protocol {

/// The entries of one of a view's collections that changed; null removes one.
template <class Key, class Entry>
using Changed = std::optional<std::map<Key, std::optional<Entry>>>;

/// In a list as it was before the beat, `put` takes the place of `drop` items from index `at`.
template <class Item>
struct Splice {
  static constexpr bool is_terse = true;
  int at = 0;
  int drop = 0;
  std::vector<Item> put;
  BOOST_DESCRIBE_CLASS(Splice, (), (at, drop, put), (), ())
};

/// The squares of a `SightChunk` that changed.
struct SightChange {
  static constexpr bool is_terse = true;
  std::string levels;
  Cells cells;
  std::optional<std::string> air;
};
BOOST_DESCRIBE_STRUCT(SightChange, (), (levels, cells, air))

/// A token has gone to another square, and nothing else about it has changed but its facing.
struct Shift {
  Square at;
  std::optional<int> facing;  ///< If it has a sheet.
};
BOOST_DESCRIBE_STRUCT(Shift, (), (at, facing))

inline Token shifted(Token token, const Shift& shift) {
  token.place.value().at = shift.at;
  if (token.sheet) token.sheet->facing = shift.facing.value();
  return token;
}

/// One moment, such as one square of a walk. Its events are its new lines of the log.
///
/// The texts in `sight` and `explored` leave out the squares that stay as they were: a capital from
/// "A" to "Z" passes over 1 to 26 of them, and so does the text's end over the rest. A mask that
/// is a staircase from one corner of its square comes as "w" to "z" and three more letters.
struct Beat {
  std::optional<TableInfo> table;
  Changed<SeatId, SeatInfo> seats;
  Changed<Handle, SceneInfo> scenes;
  Changed<Handle, Token> tokens;
  Changed<Handle, Prompt> prompts;
  Changed<Handle, LibraryEntry> library;
  Changed<LineNumber, LogLine> log;
  Changed<Handle, HandoutInfo> handouts;
  std::optional<Calendar> calendar;
  std::optional<Journey> journey;
  std::optional<Goods> stash;
  Changed<Handle, LootInfo> loot;

  Changed<Handle, Marker> markers;
  Changed<Handle, DoorInfo> doors;
  Changed<Handle, LightInfo> lights;
  Changed<Handle, AreaDraft> areas;
  std::optional<std::vector<Splice<Glow>>> glows;
  Changed<ChunkKey, SightChange> sight;
  Changed<ChunkKey, Cells> explored;
  Changed<ChunkKey, std::vector<Splice<Stroke>>> walls;
  std::optional<std::vector<Stirring>> stirrings;
  std::optional<std::vector<ZoneInfo>> zones;
  std::optional<TurnOrder> order;
  Changed<Handle, FixtureInfo> fixtures;
  Changed<Handle, DrawingInfo> drawings;
  Changed<Handle, WallDraft> plan;

  std::optional<std::map<Handle, Shift>> shifts;  ///< These tokens are not in `tokens`.
};
BOOST_DESCRIBE_STRUCT(Beat, (),
                      (table, seats, scenes, tokens, prompts, library, log, handouts, calendar,
                       journey, stash, loot, markers, doors, lights, areas, glows, sight, explored,
                       walls, stirrings, zones, order, fixtures, drawings, plan, shifts))

/// A pair for each member of a view, with the member of a beat that changes it.
using PartsOfView = boost::mp11::mp_transform<
    std::pair, boost::describe::describe_members<View, boost::describe::mod_public>,
    boost::mp11::mp_pop_back<boost::describe::describe_members<Beat, boost::describe::mod_public>>>;

}  // namespace earshot::protocol
