#pragma once

// The end of one turn, and the start of the next.

#include <vector>

#include "engine/play/play.hpp"

namespace earshot {

/// Gives what is to be resolved as it starts.
std::vector<Use> start_turn_of(Play& play, const Creature& member, const Fight& fight);

}  // namespace earshot
