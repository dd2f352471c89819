#include "rulesets/option.hpp"

namespace earshot::rulesets {

Option enforce_turns() {
  return {
      {.name = "enforce-turns",
       .label = "Enforce turns",
       .description = "In a fight, creatures act only in their turn and within their budget."},
      [](Rules& rules, const OptionValue& on) { rules.turns_are_enforced = std::get<bool>(on); }};
}

Option enemy_numbers() {
  return {
      {.name = "enemy-numbers",
       .label = "Show enemies' numbers",
       .description = "Players are told the AC, hit points, rolls and defences of what they see."},
      [](Rules& rules, const OptionValue& on) { rules.numbers_show = std::get<bool>(on); }};
}

Option optional_actions() {
  return {{.name = "optional-actions",
           .label = "Optional actions",
           .description = "Climb onto, Disarm, Mark, Overrun, Shove aside and Tumble."},
          [](Rules& rules, const OptionValue& on) { rules.optional_actions = std::get<bool>(on); }};
}

Option real_dice() {
  return {
      {.name = "real-dice",
       .label = "Real dice",
       .description = "Players may type in the face of a d20 that they have rolled themselves."},
      [](Rules& rules, const OptionValue& on) { rules.real_dice = std::get<bool>(on); }};
}

}  // namespace earshot::rulesets
