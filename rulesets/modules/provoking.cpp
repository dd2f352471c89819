// More ways to provoke an opportunity attack.

#include "engine/combat/reactions.hpp"
#include "engine/rules/questions.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

constexpr const char* clash = "clash";

bool is_weapon(const Power& power) {
  return power.id != "unarmed-strike" && !power.attack.value().spell;
}

void a_ranged_attack_provokes(UseProvokes& provoking) {
  const Game& game = *provoking.game;
  const Use& use = *provoking.use;
  const auto* attacker =
      use.power.attack && use.user ? game.world().find<Creature>(*use.user) : nullptr;
  if (attacker == nullptr) return;
  const auto is_ranged = [&](const Blow& blow) {
    const auto* target =
        blow.target && !blow.guessed ? game.world().find<Creature>(*blow.target) : nullptr;
    return !use.power.reach || !reaches(game, *attacker, use.power,
                                        target != nullptr ? target->space() : Space{blow.at});
  };
  if (std::ranges::none_of(use.blows, is_ranged)) return;
  const auto is_at_hand = [&](const Creature& foe, const Power& power) {
    return is_weapon(power) && steps_between(foe.space(), attacker->space()) <= 1;
  };
  std::ranges::move(
      opportunities_against(game, *attacker, by_house_rule("makes a ranged attack beside it"),
                            is_at_hand),
      std::back_inserter(provoking.openings));
}

void entering_reach_provokes_too(StepProvokes& step) {
  const Game& game = *step.game;
  if (is_disengaged(game, *step.moved)) return;
  const auto is_new = [&](const Creature& foe, const Power& power) {
    return is_weapon(power) && !reaches(game, foe, power, step.before->space());
  };
  for (Opening& opening :
       opportunities_against(game, *step.moved, by_house_rule("enters its reach"), is_new)) {
    opening.entering = true;
    step.openings.push_back(std::move(opening));
  }
}

/// Whoever is met with a blow may make its own attack at once, and let the rolls say which lands
/// first.
void the_newcomer_may_strike_too(Counters& counters) {
  const Game& game = *counters.game;
  for (const Opening& reaction : *counters.reactions) {
    const auto* foe = game.world().find<Creature>(reaction.creature);
    const auto* mover =
        reaction.entering ? game.world().find<Creature>(reaction.target.value()) : nullptr;
    if (foe == nullptr || mover == nullptr || !sees(game, *mover, *foe)) continue;
    const Combatant self{game, *mover};
    for (const Means& means : means_of(self)) {
      const Power& power = means.power;
      if (means.kind != protocol::OfferKind::attack || !power.attack || power.cost > Cost::attack ||
          !reaches(game, *mover, power, foe->space()) ||
          !check_mark(Viewpoint::of_dm(game), self, power, {foe, foe->space()})) {
        continue;
      }
      counters.openings.push_back(
          {.creature = mover->id,
           .power = power.id,
           .habit = clash,
           .text = fmt::format("{} strikes as it closes in. Attack with {} at the same time?",
                               name_known_to(game, *mover, *foe), power.name),
           .target = foe->id});
    }
  }
}

}  // namespace

Option ranged_attacks_provoke() {
  return a_switch({.name = "ranged-attacks-provoke",
                   .label = "Ranged attacks provoke",
                   .group = groups::attacks,
                   .description = "A ranged attack within 5 ft of an enemy that holds a melee "
                                  "weapon lets it attack first, with its reaction."},
                  [](Rules& rules) { rules.on(a_ranged_attack_provokes); });
}

Option entering_reach_provokes() {
  return a_switch({.name = "entering-reach-provokes",
                   .label = "Entering reach provokes",
                   .group = groups::attacks,
                   .description = "Entering an armed enemy's reach lets it attack with its "
                                  "reaction; if both attack, the higher roll lands first."},
                  [](Rules& rules) {
                    rules.on(entering_reach_provokes_too);
                    rules.on(the_newcomer_may_strike_too);
                  });
}

}  // namespace earshot::rulesets
