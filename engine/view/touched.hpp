#pragma once

#include <cstdint>
#include <optional>
#include <set>

#include "engine/play/play.hpp"

namespace earshot {

/// The keys of one seat's view that are to be projected. Too many costs time, and nothing else.
struct Touched {
  bool table = false;
  bool party = false;  ///< Its clock, journey, stash and loot.
  bool cues = false;   ///< Stirrings, zones and the order.
  bool glows = false;
  std::set<SeatId> seats;
  std::set<SceneId> scenes;
  std::set<CreatureId> creatures;
  std::set<ActionId> actions;
  std::set<EntryId> entries;
  std::set<std::uint32_t> lines;
  std::set<WallId> doors;
  std::set<LightId> lights;
  std::set<AreaId> areas;
  std::set<FixtureId> fixtures;
  std::set<DrawingId> drawings;
  std::set<HandoutId> handouts;
  std::set<Chunk> sight;
  std::set<Chunk> explored;
  std::set<Chunk> walls;
  std::set<Handle> lost;  ///< Handles that name nothing any more.
};

/// Every key that the seat's view may have.
Touched all_keys(const Viewpoint& seat, std::optional<SceneId> scene);

/// The keys that a beat may have changed, unless it stirred everything.
Touched keys_touched(const Viewpoint& seat, std::optional<SceneId> scene, const BeatChanges& beat);

}  // namespace earshot
