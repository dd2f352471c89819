#include "engine/combat/combatant.hpp"
#include "engine/combat/order.hpp"
#include "engine/rules/questions.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

void spells_are_readied_in_fights(MayUse& use) {
  if (use.to_ready && fight_of(use.self->game().world(), use.self->creature()) == nullptr)
    use.verdict = refuse("At this table, a spell can be readied only in a fight.");
}

}  // namespace

Option ready_spells_in_combat_only() {
  return a_switch({.name = "ready-spells-in-combat-only",
                   .label = "Ready spells only in a fight",
                   .group = groups::gear,
                   .description = "A spell cannot be readied outside a fight."},
                  [](Rules& rules) { rules.on(spells_are_readied_in_fights); });
}

}  // namespace earshot::rulesets
