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
