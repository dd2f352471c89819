#pragma once

// How a creature's memory of the map changes: by what it sees, and by the DM's brush.

#include <vector>

#include "engine/geometry/cells.hpp"
#include "engine/perception/watcher.hpp"
#include "engine/state/world.hpp"

namespace earshot {

/// Has a creature remember the ground, walls and doors that it sees on these squares.
void explore(World& world, const Watcher& explorer, const std::vector<Square>& squares);

/// Has it remember the fixtures that it sees, and forget those and the doors that it sees are gone.
void notice_changes(const World& truth, World& memory, const Watcher& explorer);

/// Has a creature, or the common map, remember these cells as if it saw them now.
void reveal(World& world, CreatureId keeper, const Stage& stage, const CellSet& cells);

/// Has it forget these cells, with the walls, doors and markers that lie on no others.
void cover(World& world, CreatureId keeper, const Stage& stage, const CellSet& cells);

/// Adds all that one keeper has explored, in every scene, to what another has.
void inherit(World& world, CreatureId heir, CreatureId giver);

/// Erases all that anyone remembers of a scene.
void forget_scene(World& world, SceneId scene);

/// Erases all that a creature remembers.
void forget_all(World& world, CreatureId creature);

}  // namespace earshot
