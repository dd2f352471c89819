#pragma once

// Checks of the stat blocks and powers that people write.

#include "engine/rules/rules.hpp"
#include "protocol/statistics.hpp"

namespace earshot {

inline constexpr std::size_t slot_levels = 9;

Result<> check_power(const Power& power, const Rules& rules);
Result<> check_item(const Item& item, const Rules& rules);
Result<> check_trap(const Trap& trap, const Rules& rules);
/// The conditions that `former` names may stay, though the table's rules have changed since.
Result<> check_statistics(const Statistics& statistics, const Rules& rules,
                          const Statistics& former = {});
Result<> check_block(const StatBlock& block, const Rules& rules, const Statistics& former = {});

/// Whether the change could let a creature perceive more, by its own powers or another's eyes.
bool sharpens_senses(const Statistics& before, const Statistics& after, const Rules& rules);

}  // namespace earshot
