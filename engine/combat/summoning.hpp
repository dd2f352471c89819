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

}  // namespace earshot
