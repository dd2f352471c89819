#pragma once

// What each creature has noticed, explored and last seen.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/geometry/grid.hpp"
#include "engine/state/ids.hpp"
#include "protocol/view.hpp"

namespace earshot {

struct Pair {
  CreatureId viewer{};
  CreatureId target{};
  auto operator<=>(const Pair&) const = default;
};
BOOST_DESCRIBE_STRUCT(Pair, (), (target, viewer))

/// A target that is not hidden from a viewer. Any pair without one is hidden.
struct Notice {
  static constexpr std::string_view stored_as = "notice";
  Pair id;
  Awareness awareness = Awareness::located;
  std::optional<std::string> name;  ///< Known while the viewer has tracked it since seeing it.
  bool vague = false;  ///< The target is idle and only heard, so the viewer cannot tell where.
};
BOOST_DESCRIBE_STRUCT(Notice, (), (id, awareness, name, vague))

struct CopyId {
  SceneId scene{};
  std::string name;
  CreatureId creature{};

  auto operator<=>(const CopyId&) const = default;
};
BOOST_DESCRIBE_STRUCT(CopyId, (), (creature, name, scene))

/// A creature's place, from 1, among those that the party has seen under one name in one scene.
/// Like a last-known marker, it outlives the creature.
struct Copy {
  static constexpr std::string_view stored_as = "copy";
  CopyId id;
  int number = 1;
};
BOOST_DESCRIBE_STRUCT(Copy, (), (id, number))

/// Where a viewer lost track of a target, or was told of one. It outlives the target, whose removal
/// is a secret too. The target of a noise or of a guess never existed.
struct LastKnown {
  static constexpr std::string_view stored_as = "last-known";
  Pair id;
  SceneId scene{};
  Space space;
  std::optional<std::string> name;
  Moment since{};
  protocol::MarkerKind kind = protocol::MarkerKind::last_known;
  bool stale = false;  ///< The viewer has started a turn since, and drops it at the next.
};
BOOST_DESCRIBE_STRUCT(LastKnown, (), (id, scene, space, name, since, kind, stale))

/// A piece of wall within one square, and which eighths of its way across have been seen.
struct SeenStroke {
  static constexpr bool is_terse = true;
  Square square;
  protocol::Stroke stroke;
  std::uint8_t parts = 0;
};
BOOST_DESCRIBE_STRUCT(SeenStroke, (), (square, stroke, parts))

/// The keeper of what the DM has revealed to all. It is no creature: whoever joins the party or is
/// handed to a player inherits from it.
inline constexpr CreatureId common_map{0};

struct ExploredId {
  CreatureId creature{};
  SceneId scene{};
  Chunk chunk;
  auto operator<=>(const ExploredId&) const = default;
};
BOOST_DESCRIBE_STRUCT(ExploredId, (), (chunk, creature, scene))

struct ExploredGround {
  static constexpr std::string_view stored_as = "explored-ground";
  ExploredId id;
  std::vector<CellMask> cells = std::vector<CellMask>(squares_per_chunk);
};
BOOST_DESCRIBE_STRUCT(ExploredGround, (), (id, cells))

struct ExploredWalls {
  static constexpr std::string_view stored_as = "explored-walls";
  ExploredId id;
  std::vector<SeenStroke> strokes;
};
BOOST_DESCRIBE_STRUCT(ExploredWalls, (), (id, strokes))

struct KnownDoorId {
  CreatureId creature{};
  WallId door{};
  auto operator<=>(const KnownDoorId&) const = default;
};
BOOST_DESCRIBE_STRUCT(KnownDoorId, (), (creature, door))

/// A door as it was last seen. For a secret door, this is what finding it means.
struct KnownDoor {
  static constexpr std::string_view stored_as = "known-door";
  KnownDoorId id;
  SceneId scene{};
  protocol::DoorInfo look;
  Moment since{};
  bool covered = false;  ///< The DM has put it back under fog. A secret one stays found.
};
BOOST_DESCRIBE_STRUCT(KnownDoor, (), (id, scene, look, since, covered))

}  // namespace earshot
