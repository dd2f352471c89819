#pragma once

// Creatures that are moved against their will, and who is in the way of a move.

#include "engine/play/play.hpp"

namespace earshot {

/// Puts it on a next square against its will, where it meets whatever is on the ground. Returns
/// whether it could go on.
bool force_to(Play& play, const Creature& moved);

/// Moves it square by square, as far as walls and creatures let it go.
void push(Play& play, CreatureId id, Square direction, Feet distance);

/// Whoever would be in the way of the creature, if it stood where it says that it does.
const Creature* obstacle_to(const World& world, const Creature& creature);

}  // namespace earshot
