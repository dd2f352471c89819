#pragma once

#include "engine/scene/wall_index.hpp"
#include "tests/property/oracle/encounter.hpp"
#include "twin.hpp"

namespace earshot::test {

/// The truth at one instant of a turn, put as the oracle takes it.
struct Instant {
  const Truth* truth;
  std::map<CreatureId, Creature> creatures;  ///< In the middle of a walk they are in no row.

  explicit Instant(const Truth& stored);

  const World& world() const { return truth->world(); }

  /// The watched seat's creatures, and those through whose eyes it watches.
  std::vector<const Creature*> eyes() const;

  oracle::Encounter encounter(SceneId scene) const;
  oracle::Figure figure(const Creature& creature) const;
  WallIndex walls(SceneId scene) const;

  bool is_simple(SceneId scene) const { return world().get<Scene>(scene).simple; }
  /// In a simple scene, whether the DM has revealed a point to the creature.
  bool is_revealed(const Creature& eye, Point point) const;
  bool is_under_fog(const Creature& eye, const Space& space) const;
};

/// Before the turn, after each square of a walk, and after the turn.
std::vector<Instant> instants_of(const Turn& turn);

}  // namespace earshot::test
