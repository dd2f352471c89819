#pragma once

// The phases of resolving that belong to attack rolls.

#include <vector>

#include "engine/play/play.hpp"
#include "engine/rules/questions.hpp"

namespace earshot {

/// Rolls every attack. Gives the chances of those who are hit to turn it aside.
std::vector<Opening> roll_attacks(Play& play, Resolving& resolving);

/// Takes those, and tells what hits. Gives the attackers' chances to add to their hits.
std::vector<Opening> decide_hits(Play& play, Resolving& resolving,
                                 const std::vector<Opening>& parries);

void add_to_hits(Play& play, Resolving& resolving, const std::vector<Opening>& additions);

/// What cover adds to AC.
int bonus_of(const Rules& rules, Cover cover);
CoverBonus bonus_to_save(const Rules& rules, Cover cover);

}  // namespace earshot
