#pragma once

#include <functional>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/rules.hpp"

namespace earshot::rulesets {

/// Values of two options that cannot work together.
struct Clash {
  std::string other;
  bool (*arises)(const OptionValue& own, const OptionValue& other) = nullptr;
  std::string why;
};

/// A rule that tables differ on: how it is offered, and what each of its values does.
struct Option {
  protocol::OptionInfo info;
  /// The value has been checked against `info`.
  std::function<void(Rules&, const OptionValue&)> apply;
  std::vector<Clash> clashes;

  /// Adds what holds whatever its value, such as the answer to a question that is still open.
  [[nodiscard]] Option always(void (*add)(Rules&)) &&;
  [[nodiscard]] Option unless(Clash clash) &&;
};

struct Alternative {
  std::string name;
  std::string meaning;
  void (*apply)(Rules&) = nullptr;
};

// Each takes the `name`, `label`, `group`, `description` and `on_change` of `info`.
Option a_switch(protocol::OptionInfo info, void (*when_on)(Rules&));
Option a_choice(protocol::OptionInfo info, std::vector<Alternative> alternatives);
Option a_number(protocol::OptionInfo info, protocol::Bounds bounds, void (*apply)(Rules&, int));

namespace groups {
inline constexpr const char* table = "At the table";
inline constexpr const char* senses = "Sight, sound and stealth";
inline constexpr const char* attacks = "Attacks";
inline constexpr const char* harm = "Dying and recovering";
inline constexpr const char* characters = "Characters";
inline constexpr const char* gear = "Gear and magic";
inline constexpr const char* road = "Mounts and travel";
inline constexpr const char* numbers = "Numbers";
}  // namespace groups

/// Adds the conditions, traits and tables of one of the files in modules/data.
void adopt_data(Rules& rules, std::string_view file);

/// In the order in which they are offered and applied.
std::span<const Option> all_options();

Option party_sight();
Option watch_when_down();
Option pause_on_alert();
Option enforce_turns();
Option enemy_numbers();
Option real_dice();
Option diagonals();
Option creature_cover();
Option blindsight_through_cover();
Option light();
Option hearing_ranges();
Option keen_senses();
Option hiding();
Option hiding_tie();
Option surprise();
Option optional_actions();
Option melee_cover();
Option cover();
Option flanking();
Option size_limited_push();
Option ranged_attacks_provoke();
Option entering_reach_provokes();
Option massive_damage();
Option lingering_injuries();
Option dying();
Option downed_exhaustion();
Option exhaustion();
Option long_rest();
Option potions();
Option conditions();
Option npc_attitude();
Option inspiration();
Option levelling();
Option wielding();
Option carry();
Option spell_components();
Option scrolls();
Option ready_spells_in_combat_only();
Option waive_attunement();
Option alternate_fire();
Option alternate_oil();
Option difficult_brooms();
Option combat_stress();
Option shared_turns();
Option proportional_pace();
Option quiet_range();
Option normal_range();
Option loud_range();
Option half_cover();
Option three_quarters_cover();
Option death_save_dc();
Option concentration_dc();
Option first_aid_dc();

// These hold at every table.
void add_afflictions(Rules& rules);
void add_breath(Rules& rules);
void add_charges(Rules& rules);
void add_flight(Rules& rules);
void add_brooms(Rules& rules);
void add_fuel(Rules& rules);
void add_gear(Rules& rules);
void add_mounts(Rules& rules);
void add_provisions(Rules& rules);
void add_traits(Rules& rules);
void add_willingness(Rules& rules);

}  // namespace earshot::rulesets
