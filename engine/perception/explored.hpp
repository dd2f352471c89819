#pragma once

// What a creature remembers of the ground, and of the walls on it.

#include <functional>
#include <vector>

#include "engine/geometry/cells.hpp"
#include "engine/scene/wall_index.hpp"
#include "engine/state/world.hpp"

namespace earshot {

using Sees = std::function<bool(Point)>;

/// Remembers the cells, with those parts of the walls on their squares that it `sees`.
void remember_ground(World& world, CreatureId keeper, SceneId scene, const CellSet& cells,
                     const WallIndex& walls, const Sees& sees);

/// Forgets the cells, with the walls that lie on no others. Returns the ground that is left.
CellSet forget_ground(World& world, CreatureId keeper, SceneId scene, const CellSet& cells);

/// Adds the ground and walls that one keeper has explored, in every scene, to another's.
void inherit_ground(World& world, CreatureId heir, CreatureId giver);

/// The ground that a creature has explored in a scene.
CellSet explored_by(const World& world, CreatureId creature, SceneId scene);

/// Adds one memory of a chunk's walls to another.
void add_strokes(std::vector<SeenStroke>& memory, const std::vector<SeenStroke>& more);

/// The giver's records, under the heir's name. They are copies, since a record that is put for the
/// heir may fall within the giver's range.
template <class Record>
std::vector<Record> legacy(const World& world, CreatureId heir, CreatureId giver) {
  const auto records = world.of<Record>(giver);
  std::vector<Record> copies{records.begin(), records.end()};
  for (Record& copy : copies) copy.id.creature = heir;
  return copies;
}

}  // namespace earshot
