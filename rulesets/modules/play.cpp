#include "rulesets/option.hpp"

namespace earshot::rulesets {

Option enforce_turns() {
  return a_switch(
      {.name = "enforce-turns",
       .label = "Enforce turns",
       .group = groups::table,
       .description = "In a fight, creatures act only in their turn and within their budget."},
      [](Rules& rules) { rules.turns_are_enforced = true; });
}

Option enemy_numbers() {
  return a_switch(
      {.name = "enemy-numbers",
       .label = "Show enemies' numbers",
       .group = groups::table,
       .description = "Players are told the AC, hit points, rolls and defences of what they see."},
      [](Rules& rules) { rules.numbers_show = true; });
}

Option optional_actions() {
  return a_switch(
      {.name = "optional-actions",
       .label = "Optional actions",
       .group = groups::attacks,
       .description = "Anyone can Climb onto, Disarm, Mark, Overrun, Shove aside and Tumble."},
      [](Rules& rules) { rules.optional_actions = true; });
}

Option real_dice() {
  return a_switch(
      {.name = "real-dice",
       .label = "Real dice",
       .group = groups::table,
       .description = "Players may type in the face of a d20 that they have rolled themselves."},
      [](Rules& rules) { rules.real_dice = true; });
}

}  // namespace earshot::rulesets
