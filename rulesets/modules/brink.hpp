#pragma once

// A character at 0 hit points whose player has a choice to make before it falls.

#include "engine/rules/moments.hpp"

namespace earshot::rulesets {

/// Keeps it on its feet, unable to act, and puts the rule's question.
void hold_on_the_brink(Falling& falling, std::string_view rule);

/// Healing or death makes the question moot, and lets go of it.
bool stays_on_the_brink(Play& play, CreatureId id);

void leave_the_brink(Play& play, CreatureId id);

}  // namespace earshot::rulesets
