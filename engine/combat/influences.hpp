#pragma once

// How influences come and go.

#include <functional>

#include "engine/play/play.hpp"

namespace earshot {

/// Puts it on the creature, without the conditions to which that is immune.
void bestow(Play& play, CreatureId bearer, Influenced influenced);

/// Adds conditions that stay until they are removed.
void impose(Play& play, CreatureId bearer, const Ids& conditions);

/// Removes these conditions, and the influences that bring them.
void cure(Play& play, CreatureId bearer, const Ids& conditions);

/// Does nothing to a creature that is gone.
void end_influences(Play& play, CreatureId bearer,
                    const std::function<bool(const Influenced&)>& ends);

/// Ends those that last only until this happens.
void undergo(Play& play, CreatureId bearer, Occurrence occurrence);

/// Takes rounds from those that count them, and ends those that have none left.
void age_influences(Play& play, CreatureId bearer, int rounds,
                    const std::function<bool(const Influenced&)>& counts);

}  // namespace earshot
