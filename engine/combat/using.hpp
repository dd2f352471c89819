#pragma once

// From the wish to use a power to the blows that are to be resolved.

#include <vector>

#include "engine/combat/aiming.hpp"

namespace earshot {

/// A use of a power that has been read and not yet made.
struct Intent {
  Means means;
  int level = 0;
  Power power;  ///< At that level. For a routine, its first attack.
  Aiming aiming;
  Cost cost = Cost::action;
  bool is_readied = false;  ///< Its slot or use is spent already.
};

/// Everything but the aim.
Intent intent_of(const Combatant& user, Means means, std::optional<int> level);

/// Whether the user can afford it now.
Result<> check_affordable(const Combatant& user, const Intent& intent, bool by_dm);

/// Reads the act, without asking whether the rules allow it.
Result<Intent> read_intent(const Viewpoint& seat, const Combatant& user, Means means,
                           const protocol::Act& act);
Result<> check_intent(const Viewpoint& seat, const Combatant& user, const Intent& intent);

/// Lets the table's rules have their say on what has been paid for. Returns whether it goes ahead.
bool attempt(Play& play, CreatureId id, const Intent* intent, bool takes_action);

/// Makes the caster heard.
void incant(Play& play, CreatureId caster, const Spell& spell);

/// Pays for it, starts its spell, and finds whom it truly strikes.
std::vector<Use> carry_out(Play& play, CreatureId user, const Intent& intent,
                           bool pays_with_turn = true);

}  // namespace earshot
