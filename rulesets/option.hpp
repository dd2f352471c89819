#pragma once

#include <span>

#include "engine/rules/rules.hpp"
#include "protocol/api.hpp"

namespace earshot::rulesets {

/// A rule that tables differ on: how it is offered, and what each of its values does.
struct Option {
  protocol::OptionInfo info;
  /// The value has been checked against `info`.
  void (*apply)(Rules& rules, const OptionValue& value) = nullptr;
};

/// In the order in which they are offered and applied.
std::span<const Option> all_options();

// One module each.
Option party_sight();
Option watch_when_down();
Option pause_on_alert();
Option creature_cover();
Option blindsight_through_cover();
Option diagonals();
Option hiding_tie();
Option hearing_ranges();
Option keen_senses();
Option enforce_turns();
Option enemy_numbers();
Option optional_actions();
Option real_dice();

/// These hold at every table.
void add_traits(Rules& rules);

}  // namespace earshot::rulesets
