#include "rulesets/option.hpp"

namespace earshot::rulesets {

std::span<const Option> all_options() {
  static const std::vector<Option> options{
      party_sight(),   creature_cover(),  blindsight_through_cover(),
      diagonals(),     hiding_tie(),      hearing_ranges(),
      keen_senses(),   watch_when_down(), pause_on_alert(),
      enforce_turns(), enemy_numbers(),   optional_actions(),
      real_dice(),
  };
  return options;
}

}  // namespace earshot::rulesets
