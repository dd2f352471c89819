// The effects that injuries have. Any condition or influence may list them.

#include "engine/combat/harm.hpp"
#include "engine/combat/influences.hpp"
#include "engine/combat/order.hpp"
#include "engine/combat/rolls.hpp"
#include "engine/combat/using.hpp"
#include "engine/rules/moments.hpp"
#include "engine/rules/questions.hpp"
#include "engine/sheet/sums.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

constexpr int stumbling_dc = 10;
constexpr const char* festered = "festered-minutes";

void pain_may_cost_the_action(Attempting& attempt) {
  Play& play = *attempt.play;
  if (!attempt.takes_action) return;
  const Combatant self{play.game(), attempt.creature};
  const Cause* worst = nullptr;
  for (const Cause& cause : self.causes()) {
    if (cause.modifiers->action_dc >
        (worst != nullptr ? worst->modifiers->action_dc : std::nullopt))
      worst = &cause;
  }
  if (worst == nullptr || fight_of(play.world(), self.creature()) == nullptr ||
      passes(play, self.creature(), {.ability = Ability::constitution, .save = true},
             worst->modifiers->action_dc.value(), {std::string{worst->name}})) {
    return;
  }
  attempt.fails = true;
  play.recount(
      Doing{.subject = &self.creature(), .predicate = "doubles over, and loses its action"});
  play.edit(attempt.creature, [](Creature& creature) {
    creature.spent.attacks_left = 0;
    creature.spent.reaction = true;
  });
}

void a_dash_may_end_in_a_fall(TurnEnds& turn) {
  Play& play = *turn.play;
  if (play.world().get<Creature>(turn.creature).spent.dashes == 0) return;
  const Combatant self{play.game(), turn.creature};
  const Cause* limp = self.cause_of(Effect::stumbles);
  const auto stumbles = [&] {
    return !passes(play, self.creature(), {.ability = Ability::dexterity, .save = true},
                   stumbling_dc, {std::string{limp->name}});
  };
  if (self.is(Effect::topples) || (limp != nullptr && stumbles()))
    impose(play, turn.creature, {prone});
}

void two_hands_need_two_arms(MayUse& use) {
  const std::optional<AttackRoll>& attack = use.intent->power.attack;
  if (use.verdict && attack && attack->properties.contains(Property::two_handed))
    use.verdict = check_free_of(Effect::one_handed, *use.self, "hold that in two hands");
}

template <Effect effect>
bool has(const Influenced& one) {
  return has_effect(one, effect);
}

void the_second_eye_blinds(Perceived& perceived) {
  const auto has_none = [](const auto& creature) {
    return creature && std::ranges::count_if(creature->influences, has<Effect::one_eyed>) > 1;
  };
  for (const auto& [id, change] : perceived.changes->of<Creature>()) {
    if (!has_none(change.after) || has_none(change.before)) continue;
    impose(*perceived.play, id, {"blinded"});
    perceived.play->perceive();
  }
}

/// Each wound keeps its own loss, which so ends with it.
void wounds_fester(TimePasses& time) {
  Play& play = *time.play;
  Creature creature = play.world().get<Creature>(time.creature);
  if (std::ranges::none_of(creature.influences, has<Effect::festering>) ||
      life_of(creature) == Life::dead)
    return play.record_on(creature.id, festered, 0);
  const auto [days, minutes] =
      std::div(recorded(creature.records, festered) + time.minutes, minutes_per_day);
  record(creature.records, festered, minutes);
  int left = Combatant{play.game(), creature}.derived().max_hit_points;
  for (Influenced& wound : creature.influences) {
    if (days == 0 || left <= 0 || !has<Effect::festering>(wound)) continue;
    std::string& loss = wound.influence.modifiers.value().bonuses[Matter::max_hit_points];
    loss = std::to_string((loss.empty() ? 0 : usual_total(loss)) - std::min(days, left - 1));
    left -= days;
    creature.vitals.hit_points = std::min(creature.vitals.hit_points, std::max(1, left));
    play.recount(Doing{.subject = &creature,
                       .predicate = fmt::format("loses {} from its hit point maximum", days),
                       .audience = Audience::holder,
                       .reasons = {wound.influence.name}});
  }
  play.world().put(std::move(creature));
  if (left <= 0) kill(play, time.creature);
}

}  // namespace

void add_afflictions(Rules& rules) {
  rules.on(pain_may_cost_the_action);
  rules.on(a_dash_may_end_in_a_fall);
  rules.on(two_hands_need_two_arms);
  rules.on(the_second_eye_blinds);
  rules.on(wounds_fester);
}

}  // namespace earshot::rulesets
