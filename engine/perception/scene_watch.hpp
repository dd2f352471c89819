#pragma once

#include <map>
#include <set>
#include <vector>

#include "engine/perception/noticing.hpp"
#include "engine/perception/watcher.hpp"
#include "engine/state/world.hpp"

namespace earshot {

/// What looks different after a beat, beyond the records that it changed.
struct Stirred {
  std::set<std::pair<CreatureId, Chunk>> sight;
  std::set<std::pair<SceneId, Chunk>> light;
  bool lamps = false;
  bool everything = false;
};

/// Keeps perception in one scene up to date, at a cost that follows what changed.
class SceneWatch {
 public:
  SceneWatch(const World& world, const Rules& rules, SceneId scene);

  [[nodiscard]] const Stage& stage() const { return stage_; }
  [[nodiscard]] const std::map<CreatureId, Watcher>& watchers() const { return watchers_; }

  /// Takes in changes that the world already holds, and writes what everyone now knows.
  void catch_up(World& world, const Changes& changes, const Occasion& occasion, Stirred& stirred);

 private:
  /// Creatures whose outlook is new, each with the sight that it had before, if any.
  using Unsettled = std::map<CreatureId, std::optional<Sight>>;

  void watch_with(const World& world, CreatureId creature);
  void unsettle(const World& world, CreatureId creature, Unsettled& unsettled);
  void take_in_obstacles(const World& world, const Changes& changes, Unsettled& unsettled,
                         Stirred& stirred);
  void take_in_lights(const Changes& changes);
  void take_in_fog(const World& world, const Changes& changes, Unsettled& unsettled);
  void take_in_creatures(const World& world, const Changes& changes, Unsettled& unsettled);
  [[nodiscard]] std::vector<Pair> pairs_to_judge(const World& world, const Unsettled& unsettled,
                                                 const Lighting::Relit& relit) const;
  void update_sights(World& world, const Unsettled& unsettled, const Lighting::Relit& relit,
                     Stirred& stirred);

  Stage stage_;
  std::map<CreatureId, Watcher> watchers_;
  bool judged_ = false;  ///< Until then, the records may be from before some change.
};

}  // namespace earshot
