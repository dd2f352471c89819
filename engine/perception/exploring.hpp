#pragma once

#include <vector>

#include "engine/geometry/cells.hpp"
#include "engine/perception/watcher.hpp"
#include "engine/state/world.hpp"

namespace earshot {

/// Has a creature remember the ground, walls and doors that it sees on these squares.
void explore(World& world, const Watcher& explorer, const std::vector<Square>& squares);

/// Has it remember the fixtures that it sees, and forget those and the doors that it sees are gone.
void notice_changes(const World& truth, World& memory, const Watcher& explorer);

/// Has a creature know a door as it is now. For a secret one, this is finding it.
void learn_of_door(World& world, CreatureId creature, const Wall& door);

void learn_of_fixture(World& world, CreatureId creature, const Fixture& fixture);

/// The ground that a creature has explored in a scene.
CellSet explored_by(const World& world, CreatureId creature, SceneId scene);

/// Has a creature, or the common map, remember these cells as if it saw them now.
void reveal(World& world, CreatureId keeper, const Stage& stage, const CellSet& cells);

/// Has it forget these cells, with the walls, doors and markers that lie on no others.
void cover(World& world, CreatureId keeper, const Stage& stage, const CellSet& cells);

/// Adds one memory of a chunk's walls to another.
void add_strokes(std::vector<SeenStroke>& memory, const std::vector<SeenStroke>& more);

/// Adds all that one keeper has explored, in every scene, to what another has.
void inherit(World& world, CreatureId heir, CreatureId giver);

/// Erases all that anyone remembers of a scene.
void forget_scene(World& world, SceneId scene);

/// Erases all that a creature remembers.
void forget_all(World& world, CreatureId creature);

}  // namespace earshot
