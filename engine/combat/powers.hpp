#pragma once

// The weapons, spells, features and items that a creature has.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/combat/budget.hpp"
#include "engine/play/play.hpp"

namespace earshot {

/// One of a creature's powers.
struct Means {
  Power power;  ///< With its sums still in braces, if it takes a slot or is a spell's.
  protocol::OfferKind kind = protocol::OfferKind::feature;
  const Spell* spell = nullptr;
  const Casting* casting = nullptr;  ///< The spell that it follows up.
  bool needs_slot = false;
  bool marks = false;          ///< It only puts a marker for its spell on the map.
  const Item* item = nullptr;  ///< The weapon, the gear or the scroll.
  bool needs_components = true;

  [[nodiscard]] bool is_cast() const { return spell != nullptr && casting == nullptr; }
  [[nodiscard]] bool is_spoken() const { return is_cast() && needs_components && spell->verbal; }
  [[nodiscard]] bool is_gestured() const { return is_cast() && needs_components && spell->somatic; }
  [[nodiscard]] Price price() const {
    return {power.cost, power.id, &power, is_cast() ? std::optional{spell->level} : std::nullopt};
  }
};

/// With its sums worked out, and what its user adds to an improvised attack.
Means means_for(const Combatant& self, const Power& power, const Item* item);

/// No two have the same id, nor has any an activity's.
std::vector<Means> means_of(const Combatant& self);
std::optional<Means> means_called(const Combatant& self, std::string_view id);

/// In melee.
Feet longest_reach(const Combatant& self);

Power at_level(const Combatant& self, const Means& means, int level);

}  // namespace earshot
