#pragma once

// A creature keeps its exhaustion in levels, of which the last may be half. So the table can change
// its scale, and change back, with nothing lost.

#include "engine/play/play.hpp"

namespace earshot {

/// As the table's scale counts it.
int exhaustion_of(const Rules& rules, const Creature& creature);

/// On that scale. The creature dies of reaching its end.
void set_exhaustion(Play& play, CreatureId id, int count);

/// Adds to it, or takes from it, and tells the creature's player.
void add_exhaustion(Play& play, CreatureId id, int count, std::vector<std::string> reasons = {});

}  // namespace earshot
