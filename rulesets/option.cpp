#include "rulesets/option.hpp"

namespace earshot::rulesets {

Option Option::always(void (*add)(Rules&)) && {
  apply = [add, by_value = std::move(apply)](Rules& rules, const OptionValue& value) {
    add(rules);
    by_value(rules, value);
  };
  return std::move(*this);
}

Option Option::unless(Clash clash) && {
  clashes.push_back(std::move(clash));
  return std::move(*this);
}

Option a_switch(protocol::OptionInfo info, void (*when_on)(Rules&)) {
  return {std::move(info), [when_on](Rules& rules, const OptionValue& on) {
            if (std::get<bool>(on)) when_on(rules);
          }};
}

Option a_choice(protocol::OptionInfo info, std::vector<Alternative> alternatives) {
  for (const Alternative& alternative : alternatives) {
    info.choices.push_back(alternative.name);
    info.meanings.push_back(alternative.meaning);
  }
  return {std::move(info), [all = std::move(alternatives)](Rules& rules, const OptionValue& value) {
            const auto chosen =
                std::ranges::find(all, std::get<std::string>(value), &Alternative::name);
            if (chosen->apply != nullptr) chosen->apply(rules);
          }};
}

Option a_number(protocol::OptionInfo info, protocol::Bounds bounds, void (*apply)(Rules&, int)) {
  info.bounds = bounds;
  return {std::move(info),
          [apply](Rules& rules, const OptionValue& value) { apply(rules, std::get<int>(value)); }};
}

std::span<const Option> all_options() {
  static const std::vector<Option> options{
      party_sight(),
      watch_when_down(),
      pause_on_alert(),
      enforce_turns(),
      enemy_numbers(),
      real_dice(),
      diagonals(),
      creature_cover(),
      blindsight_through_cover(),
      light(),
      hearing_ranges(),
      keen_senses(),
      hiding(),
      hiding_tie(),
      surprise(),
      optional_actions(),
      melee_cover(),
      cover(),
      flanking(),
      size_limited_push(),
      ranged_attacks_provoke(),
      entering_reach_provokes(),
      massive_damage(),
      lingering_injuries(),
      dying(),
      downed_exhaustion(),
      exhaustion(),
      long_rest(),
      potions(),
      conditions(),
      npc_attitude(),
      inspiration(),
      levelling(),
      wielding(),
      carry(),
      spell_components(),
      scrolls(),
      ready_spells_in_combat_only(),
      waive_attunement(),
      alternate_fire(),
      alternate_oil(),
      difficult_brooms(),
      combat_stress(),
      shared_turns(),
      proportional_pace(),
      quiet_range(),
      normal_range(),
      loud_range(),
      half_cover(),
      three_quarters_cover(),
      death_save_dc(),
      concentration_dc(),
      first_aid_dc(),
  };
  return options;
}

}  // namespace earshot::rulesets
