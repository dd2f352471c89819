#pragma once

// How influences come and go.

#include <functional>

#include "engine/play/play.hpp"

namespace earshot {

/// Puts it on the creature, without the conditions to which that is immune.
void bestow(Play& play, CreatureId bearer, Influenced influenced);

/// Adds conditions that stay until they are removed.
void impose(Play& play, CreatureId bearer, const Ids& conditions);

/// Raises a condition that stacks by one level. The creature must have it.
void deepen(Play& play, CreatureId bearer, const std::string& condition);
/// The creature must have the condition, and the condition the level.
void set_level(Play& play, CreatureId bearer, const std::string& condition, int level);

/// Removes these conditions, and the influences that bring them.
void cure(Play& play, CreatureId bearer, const Ids& conditions);

/// Does nothing to a creature that is gone.
void end_influences(Play& play, CreatureId bearer,
                    const std::function<bool(const Influenced&)>& ends);
void end_influences(Play& play, CreatureId bearer, InfluenceKind kind);

/// Ends those that last only until this happens.
void undergo(Play& play, CreatureId bearer, Occurrence occurrence);

/// Takes rounds from those that count them, and ends those that have none left.
void age_influences(Play& play, CreatureId bearer, int rounds,
                    const std::function<bool(const Influenced&)>& counts);

/// Damage that an influence deals to its bearer, to be resolved.
Use harm_from(const Influence& influence, const Damage& damage, CreatureId bearer);

}  // namespace earshot
