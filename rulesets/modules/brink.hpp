#pragma once

// A character at 0 hit points whose player has a choice to make before it falls.

#include "engine/rules/moments.hpp"

namespace earshot::rulesets {

/// Whether a rule gave it. The DM may have given another the same name.
bool is_marked(const Influenced& one, std::string_view name, Effect effect);

/// Keeps it on its feet, unable to act, and puts the rule's question.
void hold_on_the_brink(Falling& falling, std::string_view rule);

/// Healing or death makes the question moot, and lets go of it.
bool stays_on_the_brink(Play& play, CreatureId id);

void leave_the_brink(Play& play, CreatureId id);

}  // namespace earshot::rulesets
