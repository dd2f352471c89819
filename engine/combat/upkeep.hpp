#pragma once

// What ends by itself, whichever step or command took away its ground.

#include "engine/play/play.hpp"

namespace earshot {

/// Ends the spells of those who are gone or cannot concentrate, and the holds that are broken.
void keep_up(Play& play);

/// That, and passes on a turn in which nobody is left.
void finish_upkeep(Play& play);

}  // namespace earshot
