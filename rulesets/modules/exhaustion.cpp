#include "engine/combat/exhaustion.hpp"

#include "engine/rules/moments.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

constexpr int ordinary_levels = 6;
constexpr int fatal_points = 10;

/// Each level adds to those below it.
void climb_the_ladder(Rules& rules) {
  Modifiers step{.disadvantage = {Matter::check}};
  std::vector<Modifiers>& steps = rules.exhaustion.steps;
  steps.push_back(step);
  step.effects.insert(Effect::hobbled);
  steps.push_back(step);
  step.disadvantage.insert({Matter::attack, Matter::save});
  steps.push_back(step);
  step.effects.insert(Effect::frail);
  steps.push_back(step);
  step.bonuses[Matter::speed] = "-999";
  steps.push_back(step);
}

Modifiers on_every_d20(int penalty) {
  const std::string bonus = std::to_string(-penalty);
  return {.bonuses = {{Matter::attack, bonus}, {Matter::save, bonus}, {Matter::check, bonus}}};
}

void count_as_in_2024(Rules& rules) {
  rules.exhaustion.is_house_rule = true;
  for (int level = 1; level < ordinary_levels; ++level)
    rules.exhaustion.steps.emplace_back(on_every_d20(2 * level)).bonuses[Matter::speed] =
        std::to_string(-5 * level);
}

void strong_potions_refresh(Mending& mending) {
  const std::string& potion = mending.power->id;
  const int points = (potion.starts_with("potion-of-greater-healing") ? 1 : 0) +
                     (potion.starts_with("potion-of-superior-healing") ? 2 : 0);
  if (points > 0)
    add_exhaustion(*mending.play, mending.patient, -points, {by_house_rule("a strong potion")});
}

void count_ten_points(Rules& rules) {
  rules.exhaustion = {.unit = "point", .per_level = 2, .is_house_rule = true};
  for (int points = 1; points < fatal_points; ++points)
    rules.exhaustion.steps.emplace_back(on_every_d20(points)).bonuses[Matter::armour_class] =
        std::to_string(-(points / 2));
  rules.on(strong_potions_refresh);
}

void waking_exhausts(Waking& waking) {
  if (!waking.by_death_save)
    add_exhaustion(*waking.play, waking.creature, waking.play->rules().exhaustion.per_level,
                   {by_house_rule("waking from 0 hit points")});
}

}  // namespace

Option exhaustion() {
  return a_choice(
      {.name = "exhaustion",
       .label = "Exhaustion",
       .group = groups::harm,
       .description = "How exhaustion is counted, and what it does.",
       .on_change = "A level of exhaustion is two points. An odd point counts as a whole level, "
                    "and is an odd point again if you change back."},
      {{"levels",
        "Six levels: checks, then speed, attacks and saves, hit points, all movement, and death.",
        climb_the_ladder},
       {"2024",
        "Each level of exhaustion is -2 on every d20 test and -5 ft of speed, and the sixth kills.",
        count_as_in_2024},
       {"ten-point",
        "A level of exhaustion is 2 points. Each point is -1 on attacks, saves and checks, each "
        "two are -1 AC, and the tenth kills. A greater healing potion removes 1, and a superior "
        "one 2.",
        count_ten_points}});
}

Option downed_exhaustion() {
  return a_switch(
      {.name = "downed-exhaustion",
       .label = "Waking exhausts",
       .group = groups::harm,
       .description =
           "Waking from 0 hit points costs a level of exhaustion, unless by a 20 on a death save."},
      [](Rules& rules) { rules.on(waking_exhausts); });
}

}  // namespace earshot::rulesets
