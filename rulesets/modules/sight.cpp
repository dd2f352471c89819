#include "rulesets/option.hpp"

namespace earshot::rulesets {

Option party_sight() {
  return a_choice({.name = "party-sight",
                   .label = "Party sight",
                   .group = groups::table,
                   .description = "Whose eyes a player sees through."},
                  {{"own", "Each player sees by their own characters alone."},
                   {"shared", "Each player sees all that the party sees.",
                    [](Rules& rules) { rules.party_shares_sight = true; }}});
}

Option watch_when_down() {
  return a_switch(
      {.name = "watch-when-down",
       .label = "Watch when down",
       .group = groups::table,
       .description = "A player who is down, dead or without a character sees with the party."},
      [](Rules& rules) { rules.the_fallen_watch = true; });
}

Option pause_on_alert() {
  return a_switch(
      {.name = "pause-on-alert",
       .label = "Pause on alert",
       .group = groups::table,
       .description = "The table pauses when a player's move makes an enemy notice the party."},
      [](Rules& rules) { rules.alerts_pause = true; });
}

Option creature_cover() {
  return a_switch({.name = "creature-cover",
                   .label = "Creatures give cover",
                   .group = groups::senses,
                   .description = "A creature that stands in the way gives half cover."},
                  [](Rules& rules) { rules.creatures_give_cover = true; });
}

Option blindsight_through_cover() {
  return a_switch({.name = "blindsight-through-cover",
                   .label = "Blindsight through walls",
                   .group = groups::senses,
                   .description = "Blindsight finds creatures even behind total cover."},
                  [](Rules& rules) { rules.blindsight_passes_cover = true; });
}

}  // namespace earshot::rulesets
