#pragma once

namespace earshot::rulesets {

inline constexpr int minutes_per_day = 24 * 60;

}  // namespace earshot::rulesets
