#pragma once

#include <vector>

#include "engine/perception/watcher.hpp"
#include "engine/state/world.hpp"

namespace earshot {

/// Has a creature remember the ground, walls and doors that it sees on these squares.
void explore(World& world, const Watcher& explorer, std::vector<Square> squares);

/// Has a creature know a door as it is now. For a secret one, this is finding it.
void learn_of_door(World& world, CreatureId creature, const Wall& door);

/// Erases all that a creature remembers.
void forget_all(World& world, CreatureId creature);

}  // namespace earshot
