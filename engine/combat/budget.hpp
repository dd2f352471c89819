#pragma once

// What a creature may still do in this round.

#include <string_view>

#include "engine/combat/combatant.hpp"

namespace earshot {

/// What doing something takes from a turn.
struct Price {
  Cost cost = Cost::free;
  std::string_view action;         ///< Its id.
  const Power* power = nullptr;    ///< If it is one.
  std::optional<int> spell_level;  ///< If it is a spell: its own level.
};

/// Whether the creature is able to pay, its turn aside.
Result<> check_able(const Combatant& self, Cost cost);

/// That, and whether it is its turn and it has enough left, if the table enforces turns.
Result<> check_price(const Combatant& self, const Price& price, bool by_dm);

/// What it has spent once it has paid. Outside a fight nothing is counted.
Spent after_paying(const Combatant& self, const Price& price);

/// As paying would have it: a bonus action where a trait makes it one, and it still has that.
Cost cost_now(const Combatant& self, const Price& price);

/// Whether paying would take its action, and not a further attack of one that it has taken.
bool takes_action(const Combatant& self, const Price& price);

Feet movement_left(const Combatant& self);

/// Nothing outside a fight.
std::optional<protocol::Budget> budget_of(const Combatant& self);

}  // namespace earshot
