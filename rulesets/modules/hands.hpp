#pragma once

// What a creature has in its hands. Equipped weapons that are not in them are ready to be drawn.

#include <map>

#include "engine/combat/combatant.hpp"
#include "engine/play/play.hpp"

namespace earshot::rulesets {

/// How many of each weapon, by the id of its name.
using Held = std::map<std::string, int>;

/// Until it draws or stows one, and wherever that is not counted, it holds its first weapon.
Held weapons_held(const Combatant& self);
void hold(Play& play, CreatureId id, const Held& held);

/// A weapon for two hands takes one while it is only held.
int free_hands(const Combatant& self);

}  // namespace earshot::rulesets
