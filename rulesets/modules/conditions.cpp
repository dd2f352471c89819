// Most of the graded conditions are data. This has what is not.

#include "engine/combat/actions.hpp"
#include "engine/combat/influences.hpp"
#include "engine/combat/rolls.hpp"
#include "engine/combat/using.hpp"
#include "engine/commands/sheets.hpp"
#include "engine/rules/extensions.hpp"
#include "engine/rules/moments.hpp"
#include "rulesets/modules/states_of_mind.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

constexpr const char* fatigued = "fatigued";
constexpr int constitution_damage = 3;
constexpr int grappled_casting_dc = 15;
constexpr int deaf_failures_in_100 = 20;

void more_fatigue_saps_the_body(Overflow& overflow) {
  if (overflow.condition != fatigued) return;
  Play& play = *overflow.play;
  Statistics statistics = statistics_of(play.world(), overflow.creature);
  int& score = statistics.abilities.try_emplace(Ability::constitution, 10).first->second;
  score = std::max(1, score - constitution_damage);
  play.recount(Doing{.subject = &play.world().get<Creature>(overflow.creature),
                     .predicate = fmt::format("takes {} Constitution damage, and has a score of {}",
                                              constitution_damage, score),
                     .audience = Audience::holder,
                     .reasons = {by_house_rule("fatigue beyond its last level")}});
  edit_statistics(play, overflow.creature, statistics);
}

void rest_eases_fatigue(Rested& rested) {
  Play& play = *rested.play;
  const auto& creature = play.world().get<Creature>(rested.creature);
  if (!creature.has(fatigued)) return;
  if (rested.kind == protocol::RestKind::long_rest) return cure(play, creature.id, {fatigued});
  if (level_of(*play.rules().condition(fatigued), creature) > 1)
    set_level(play, creature.id, fatigued, 1);
}

bool is_misspoken(Play& play, const Creature& caster) {
  const auto roll = play.roll("d100 # Spell failure", caster.name, "deafened").value();
  const bool fails = roll.total <= deaf_failures_in_100;
  play.recount(Doing{
      .subject = &caster,
      .predicate = fails ? "gets the words wrong" : "gets the words right",
      .audience = Audience::friends,
      .roll = roll,
      .reasons = {by_house_rule(fmt::format("deafened: {} or less fails", deaf_failures_in_100))}});
  return fails;
}

void a_hindered_caster_may_fail(Attempting& attempt) {
  const Intent* intent = attempt.intent;
  if (attempt.fails || intent == nullptr || !intent->means.is_cast() || intent->is_readied) return;
  Play& play = *attempt.play;
  const auto& caster = play.world().get<Creature>(attempt.creature);
  const auto keeps_its_head = [&] {
    return passes(play, caster, {.ability = Ability::constitution, .save = true},
                  grappled_casting_dc + intent->level, {by_house_rule("casting while grappled")});
  };
  attempt.fails =
      (caster.has("grappled") && !keeps_its_head()) ||
      (caster.has("deafened") && intent->means.is_spoken() && is_misspoken(play, caster));
  if (attempt.fails)
    play.recount(
        Doing{.subject = &caster, .predicate = "loses the spell", .audience = Audience::holder});
}

Result<> shake(Play& play, const Creature& creature, const protocol::Act& act) {
  const Creature& other = target_of(play, act);
  play.recount(
      Doing{.subject = &creature, .predicate = "shakes", .object = &other, .is_felt = true});
  cure(play, other.id, {"fascinated"});
  return {};
}

constexpr Activity shake_free{.id = "shake-free",
                              .label = "Shake free",
                              .hint = "End the fascination of a creature beside you.",
                              .perform = shake,
                              .aim = protocol::Aim::target};

void grade_them(Rules& rules) {
  adopt_data(rules, "graded-conditions");
  rules.activities.push_back(&shake_free);
  rules.on(more_fatigue_saps_the_body);
  rules.on(rest_eases_fatigue);
  rules.on(a_hindered_caster_may_fail);
  add_fear(rules);
  add_confusion(rules);
}

}  // namespace

Option conditions() {
  return a_choice({.name = "conditions",
                   .label = "Conditions",
                   .group = groups::characters,
                   .description = "Which conditions there are."},
                  {{"standard", "The standard conditions, which a creature has or lacks."},
                   {"graded",
                    "Fatigued, frightened, grappled and stunned have levels, and there are more "
                    "conditions, such as flat-footed, confused and staggered.",
                    grade_them}});
}

}  // namespace earshot::rulesets
