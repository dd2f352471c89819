#pragma once

#include <string_view>
#include <vector>

#include "protocol/statistics.hpp"

namespace earshot {

/// It ends the id of a light weapon's attack as a bonus action.
inline constexpr std::string_view off_hand = "/off-hand";

/// An attack for each weapon that is equipped, then those of two-weapon fighting.
std::vector<Power> weapon_attacks(const Statistics& statistics, const Derived& derived);

Power unarmed_strike(const Derived& derived);

}  // namespace earshot
