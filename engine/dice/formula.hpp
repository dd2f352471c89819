#pragma once

#include <functional>
#include <string_view>

#include "protocol/events.hpp"
#include "protocol/refusal.hpp"

namespace earshot {

/// Gives a face from 1 to `sides`.
using DieSource = std::function<int(int sides)>;

/// Rolls a formula such as "2d20kh1 + 5 # Stealth". A refusal points at the mistake.
Result<protocol::RollResult> roll_formula(std::string_view formula, const DieSource& die);

}  // namespace earshot
