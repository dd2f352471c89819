#pragma once

// Creatures that arrive without walking.

#include "engine/play/play.hpp"

namespace earshot {

/// A spell's marker or illusion that a player moves. It does nothing, and is in nobody's way.
inline bool is_figment(const Creature& creature) {
  return creature.object && creature.holder;
}

/// Puts down a creature of the caster's, which shares its turn. Without a block it is a marker.
void summon(Play& play, CastingId casting, Square at, const StatBlock* block, bool illusory);

void teleport(Play& play, CreatureId id, Square to);

/// Puts it on a next square against its will, where it meets whatever is on the ground. Returns
/// whether it could go on.
bool force_to(Play& play, const Creature& moved);

/// Moves it square by square, as far as walls and creatures let it go.
void push(Play& play, CreatureId id, Square direction, Feet distance);

/// Whoever would be in the way of the creature, if it stood where it says that it does.
const Creature* obstacle_to(const World& world, const Creature& creature);

}  // namespace earshot
