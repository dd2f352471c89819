#pragma once

#include <map>
#include <set>

#include "engine/perception/scene_watch.hpp"

namespace earshot {

/// Perception in all of a table's scenes. A scene is laid out when it is first asked for.
class Perception {
 public:
  /// Both must outlive it.
  Perception(World& world, const Rules& rules);

  [[nodiscard]] const SceneWatch& in(SceneId scene) const;
  [[nodiscard]] const Watcher& of(const Creature& creature) const {
    return in(creature.scene).watchers().at(creature.id);
  }

  /// The party, and the creatures that players hold.
  [[nodiscard]] const std::set<CreatureId>& explorers() const { return explorers_; }

  /// Takes in changes that the world already holds, and writes what everyone now knows.
  void catch_up(const Changes& changes, const Occasion& occasion, Stirred& stirred);

 private:
  [[nodiscard]] SceneWatch& watch(SceneId scene) const;
  [[nodiscard]] std::set<SceneId> scenes_touched(const Changes& changes,
                                                 const Occasion& occasion) const;
  void take_in_cast(const Changes& changes, const Occasion& occasion, Stirred& stirred);

  World* world_;
  const Rules* rules_;
  std::set<CreatureId> explorers_;
  mutable std::map<SceneId, SceneWatch> watches_;
};

}  // namespace earshot
