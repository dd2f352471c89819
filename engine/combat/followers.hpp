#pragma once

// Those who share another's turn.

#include "engine/play/play.hpp"

namespace earshot {

/// Brings up to date who shares whose turn. One who joins a turn under way starts its own then, and
/// a mount that acts by itself rolls initiative if it has none.
void gather_followers(Play& play);

}  // namespace earshot
