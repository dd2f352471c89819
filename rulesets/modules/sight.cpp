#include "rulesets/option.hpp"

namespace earshot::rulesets {

Option party_sight() {
  return {
      {.name = "party-sight",
       .label = "Party sight",
       .description = "Each player sees by their own characters alone, or shares the party's eyes.",
       .choices = {"own", "shared"}},
      [](Rules& rules, const OptionValue& value) {
        rules.party_shares_sight = std::get<std::string>(value) == "shared";
      }};
}

Option watch_when_down() {
  return {{.name = "watch-when-down",
           .label = "Watch when down",
           .description = "A player who is down, dead or without a character sees with the party."},
          [](Rules& rules, const OptionValue& on) { rules.the_fallen_watch = std::get<bool>(on); }};
}

Option pause_on_alert() {
  return {{.name = "pause-on-alert",
           .label = "Pause on alert",
           .description = "The table pauses when a player's move makes an enemy notice the party."},
          [](Rules& rules, const OptionValue& on) { rules.alerts_pause = std::get<bool>(on); }};
}

Option creature_cover() {
  return {
      {.name = "creature-cover",
       .label = "Creatures give cover",
       .description = "A creature that stands in the way gives half cover."},
      [](Rules& rules, const OptionValue& on) { rules.creatures_give_cover = std::get<bool>(on); }};
}

Option blindsight_through_cover() {
  return {{.name = "blindsight-through-cover",
           .label = "Blindsight through walls",
           .description = "Blindsight finds creatures even behind total cover."},
          [](Rules& rules, const OptionValue& on) {
            rules.blindsight_passes_cover = std::get<bool>(on);
          }};
}

}  // namespace earshot::rulesets
