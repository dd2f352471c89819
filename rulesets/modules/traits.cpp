// The traits that depend on where a creature is, and so cannot be data.

#include "engine/combat/attack_odds.hpp"
#include "engine/rules/questions.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

void pack_tactics(AttackTest& attack) {
  const Combatant& attacker = *attack.assault->attacker;
  if (attack.target != nullptr && attacker.has_trait("pack-tactics") &&
      has_ally_beside(*attack.seat, attacker.creature(), *attack.target)) {
    attack.chances->odds.add(Mode::advantage, "Pack Tactics");
  }
}

void sunlight_sensitivity(D20Test& test) {
  const auto& scene = test.roller->game().world().get<Scene>(test.roller->creature().scene);
  const bool needs_eyes =
      test.matters->contains(Matter::attack) || test.matters->contains(Matter::perception);
  if (needs_eyes && scene.sunlit && scene.ambient == Brightness::bright &&
      test.roller->has_trait("sunlight-sensitivity")) {
    test.odds.add(Mode::disadvantage, "Sunlight Sensitivity");
  }
}

}  // namespace

void add_traits(Rules& rules) {
  rules.on(pack_tactics);
  rules.on(sunlight_sensitivity);
}

}  // namespace earshot::rulesets
