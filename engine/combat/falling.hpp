#pragma once

#include <vector>

#include "engine/play/play.hpp"

namespace earshot {

/// What a fall does to a creature and its rider: a d6 for each 10 ft, and prone if that hurts.
void land_hard(Play& play, CreatureId id, Feet drop);

/// From its elevation to the ground, or to the bottom of the pit under it.
void fall_down(Play& play, CreatureId id);

/// Lets those of these fall whom their flight no longer holds up. Some may be gone.
void keep_fliers_up(Play& play, const std::vector<CreatureId>& creatures);

}  // namespace earshot
