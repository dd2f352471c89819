#pragma once

// The slots, uses, charges and items that powers take, and how they come back.

#include <optional>
#include <vector>

#include "engine/combat/powers.hpp"

namespace earshot {

/// The levels of the slots with which it can be used now.
std::vector<int> slots_for(const Combatant& self, const Means& means);

/// The level asked for, or else the lowest that it has a slot for.
int level_for(const Combatant& self, const Means& means, std::optional<int> asked = {});

std::optional<protocol::UsesLeft> uses_left(const Combatant& self, const Power& power);

/// Nothing unless it takes some of its item's.
std::optional<protocol::UsesLeft> charges_left(const Means& means);

/// Whether it has the slot, the uses, the charges and the voice. An item is checked once the aim is
/// known.
Result<> check_supplies(const Combatant& self, const Means& means, int level);
Result<> check_item(const Combatant& self, const Power& power, int needed = 1);

/// Takes the slot and the use, as far as it has them.
void use_up(Play& play, const Combatant& self, const Means& means, int level);
void use_up_item(Play& play, CreatureId user, const Power& power, int used);

/// Gives back the uses that come back at least this often.
void recharge(Play& play, CreatureId id, Recharge occasion);

/// Rolls for each spent power that recharges on a die.
void roll_to_recharge(Play& play, CreatureId id);

}  // namespace earshot
