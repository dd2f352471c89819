#pragma once

#include "engine/combat/combatant.hpp"
#include "engine/rules/odds.hpp"
#include "engine/view/viewpoint.hpp"

namespace earshot {

struct Assault {
  const Combatant* attacker = nullptr;
  const Power* power = nullptr;
  const Creature* target = nullptr;  ///< Null for a square in which nothing is known to be.
  Space space;
  bool opportunity = false;

  [[nodiscard]] Feet distance() const {
    return range_between(attacker->game().rules(), attacker->creature().space(), space);
  }
  [[nodiscard]] bool is_melee() const { return power->reach && distance() <= *power->reach; }
};

/// What a weapon's attack is about, for the attacker's own modifiers.
Matters matters_of(const AttackRoll& attack);

/// The odds as a seat can know them. The DM's are the true ones.
Odds odds_of(const Viewpoint& seat, const Assault& assault);

/// Whether one of the attacker's side, able to act and known to the seat, is beside the target.
bool has_ally_beside(const Viewpoint& seat, const Creature& attacker, const Creature& target);

}  // namespace earshot
