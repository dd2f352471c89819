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
  Cover cover = Cover::none;
  bool cover_is_ruled = false;  ///< By the DM.

  /// On a stage, a blow is struck from beside its target and a shot from a little way off.
  [[nodiscard]] Feet distance() const {
    if (is_on_stage(attacker->game().world(), attacker->creature()))
      return power->reach.value_or(square_side * 2);
    return range_between(attacker->game().rules(), attacker->creature().space(), space);
  }
  [[nodiscard]] bool is_melee() const { return power->reach && distance() <= *power->reach; }
};

/// What a weapon's attack is about, for the attacker's own modifiers.
Matters matters_of(const AttackRoll& attack);

/// What an attack is rolled with, and against.
struct Chances {
  Odds odds;
  Cover cover = Cover::none;
  int cover_dc = 0;      ///< If above 0, a plain d20 must reach it first.
  int armour_class = 0;  ///< Added to the target's.
};

/// As a seat can know them. The DM's are the true ones.
Chances chances_of(const Viewpoint& seat, const Assault& assault);

bool is_seen_by(const Viewpoint& seat, const Creature& creature);
/// A player takes whoever they see for able, unless it shows that it is not.
bool seems_able(const Viewpoint& seat, const Creature& creature);

/// Those beside `centre` whom the seat sees, and takes for able to act. On a stage, nobody.
std::vector<const Creature*> those_beside(const Viewpoint& seat, const Creature& centre);

/// Whether one of the attacker's side, able to act and known to the seat, is beside the target.
bool has_ally_beside(const Viewpoint& seat, const Creature& attacker, const Creature& target);

}  // namespace earshot
