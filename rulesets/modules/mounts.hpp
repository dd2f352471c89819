#pragma once

// Mounting, dismounting and the reins. engine/combat/riding.hpp keeps the two together.

#include "engine/combat/combatant.hpp"

namespace earshot::rulesets {

/// The record of a mount that has bolted.
inline constexpr const char* panicked = "panicked";

bool is_trained_for_war(const Combatant& mount);
bool can_be_controlled(const Combatant& mount);
bool is_mounted(const Combatant& self);

}  // namespace earshot::rulesets
