#pragma once

#include <string_view>
#include <vector>

#include "protocol/statistics.hpp"

namespace earshot {

/// It ends the id of a light weapon's attack as a bonus action.
inline constexpr std::string_view off_hand = "/off-hand";

inline bool is_wielded(const Item& item) {
  return item.equipped && item.weapon;
}

struct WeaponAttack {
  const Item* item = nullptr;
  Power power;
};

/// An attack for each weapon that is equipped, then those of two-weapon fighting.
std::vector<WeaponAttack> weapon_attacks(const Statistics& statistics, const Derived& derived,
                                         bool has_both_hands = true);

Power unarmed_strike(const Derived& derived);

}  // namespace earshot
