#pragma once

// Characters who miss a game.

#include "engine/rules/rules.hpp"

namespace earshot::rulesets {

/// Lets the DM call a character absent, and back.
void keep_attendance(Rules& rules);

/// So the DM can bring a character back after the option has been turned off.
void let_the_absent_return(Rules& rules);

}  // namespace earshot::rulesets
