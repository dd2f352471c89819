#pragma once

#include "engine/play/game.hpp"

namespace earshot {

/// Gives each player's seat a new handle for everything that it has just met, and takes back those
/// of things of which it has lost track. `world` is the game's own.
void give_handles(World& world, const Game& game, const Changes& changes, bool everything_changed);

}  // namespace earshot
