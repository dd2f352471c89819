#pragma once

// Commands that prepare a scene, and those of life around the table.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/tabletop.hpp"

namespace earshot::protocol {

/// One change to some walls. A new `kind` brings its own properties, unless `properties` is given.
struct WallEdit : Sparse {
  std::vector<Handle> walls;
  bool copy = false;  ///< It changes copies of them, and they may be another scene's.
  std::optional<Point> from;
  std::optional<Point> to;
  std::optional<Point> by;  ///< Moves both ends.
  std::optional<WallKind> kind;
  std::optional<WallProperties> properties;
  std::optional<DoorState> door;
  std::optional<int> dc;
};
BOOST_DESCRIBE_STRUCT(WallEdit, (), (walls, copy, from, to, by, kind, properties, door, dc))

/// All of it is one deed. New walls get consecutive handles from `made`: those added, then copies.
struct EditWalls : DmOnly, Sparse {
  static constexpr std::string_view tag = "edit-walls";
  Handle scene{};
  std::vector<WallDraft> add;
  std::vector<WallEdit> change;
  std::vector<Handle> remove;
};
BOOST_DESCRIBE_STRUCT(EditWalls, (), (scene, add, change, remove))

/// Copies its map, the DM's drawings, and the creatures that are neither the party's nor a
/// player's.
struct DuplicateScene : DmOnly {
  static constexpr std::string_view tag = "duplicate-scene";
  Handle scene{};
};
BOOST_DESCRIBE_STRUCT(DuplicateScene, (), (scene))

/// Lays a scene's picture on the grid anew. The map becomes the squares that `frame` touches, and
/// all on it keeps its place on the picture. Its fog and its undo start over.
struct AlignScene : DmOnly {
  static constexpr std::string_view tag = "align-scene";
  Handle scene{};
  Rectangle frame;             ///< `from` lies in the first square.
  std::optional<Scale> scale;  ///< Makes it an overview map. Absent, it has 5 ft squares.
};
BOOST_DESCRIBE_STRUCT(AlignScene, (), (scene, frame, scale))

struct PlaceFixture : DmOnly, Sparse {
  static constexpr std::string_view tag = "place-fixture";
  Handle scene{};
  FixtureInfo fixture;
  bool both_ways = false;  ///< Stairs get others where they lead, which lead back.
};
BOOST_DESCRIBE_STRUCT(PlaceFixture, (), (scene, fixture, both_ways))

struct EditFixture : DmOnly, Sparse {
  static constexpr std::string_view tag = "edit-fixture";
  Handle fixture{};
  std::optional<Point> at;
  std::optional<FixtureLook> look;
  std::optional<bool> veiled;
  std::optional<Destination> leads_to;
  bool bar = false;  ///< Stairs no longer lead anywhere.
  std::optional<Trap> trap;
  bool reveal = false;  ///< A trap becomes plain to see.
  std::optional<Sturdiness> lock;
  bool unlock = false;
  std::optional<bool> open;  ///< A container, to the party. That unlocks it.
};
BOOST_DESCRIBE_STRUCT(EditFixture, (),
                      (fixture, at, look, veiled, leads_to, bar, trap, reveal, lock, unlock, open))

struct RemoveFixture : DmOnly {
  static constexpr std::string_view tag = "remove-fixture";
  Handle fixture{};
};
BOOST_DESCRIBE_STRUCT(RemoveFixture, (), (fixture))

/// A player's creatures must stand on the stairs or next to them.
struct TakeStairs {
  static constexpr std::string_view tag = "take-stairs";
  std::vector<Handle> creatures;
  Handle stairs{};
};
BOOST_DESCRIBE_STRUCT(TakeStairs, (), (creatures, stairs))

/// Each walks as many squares, in one deed. Those that cannot stay, and the answer's note says why.
struct MoveGroup : Sparse {
  static constexpr std::string_view tag = "move-group";
  std::vector<Handle> creatures;
  Square by;
  bool lift = false;     ///< For the DM.
  bool careful = false;  ///< As for `walk`.
  bool slow = false;     ///< Likewise.
};
BOOST_DESCRIBE_STRUCT(MoveGroup, (), (creatures, by, lift, careful, slow))

/// Puts down copies, the first on `to` and the rest as they stood, or as near as there is room.
/// They are the DM's, and get consecutive handles from `made`.
struct CopyCreatures : DmOnly {
  static constexpr std::string_view tag = "copy-creatures";
  std::vector<Handle> creatures;
  Handle scene{};
  Square to;
};
BOOST_DESCRIBE_STRUCT(CopyCreatures, (), (creatures, scene, to))

struct Draw {
  static constexpr std::string_view tag = "draw";
  Handle scene{};
  DrawingDraft drawing;
  std::optional<Handle> replaces;  ///< One of the seat's own in that scene.
};
BOOST_DESCRIBE_STRUCT(Draw, (), (scene, drawing, replaces))

/// A player erases their own, and the DM any that they have.
struct Erase {
  static constexpr std::string_view tag = "erase";
  std::vector<Handle> drawings;
};
BOOST_DESCRIBE_STRUCT(Erase, (), (drawings))

/// Without `handout` it makes a new one, which needs a title.
struct SaveHandout : DmOnly {
  static constexpr std::string_view tag = "save-handout";
  std::optional<Handle> handout;
  std::optional<std::string> title;
  std::optional<std::string> text;  ///< Markdown. Its readers may fetch the images that it names.
  std::optional<Readers> readers;
};
BOOST_DESCRIBE_STRUCT(SaveHandout, (), (handout, title, text, readers))

struct RemoveHandout : DmOnly {
  static constexpr std::string_view tag = "remove-handout";
  Handle handout{};
};
BOOST_DESCRIBE_STRUCT(RemoveHandout, (), (handout))

/// A missing player's creatures are lent to another seat, or else leave the map and the order.
struct SendAway : DmOnly {
  static constexpr std::string_view tag = "send-away";
  SeatId seat{};
  std::optional<SeatId> lend_to;
};
BOOST_DESCRIBE_STRUCT(SendAway, (), (seat, lend_to))

/// Gives them back. Those that had left are put down beside the party.
struct ComeBack {
  static constexpr std::string_view tag = "come-back";
  SeatId seat{};  ///< A player's own.
};
BOOST_DESCRIBE_STRUCT(ComeBack, (), (seat))

}  // namespace earshot::protocol
