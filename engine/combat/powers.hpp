#pragma once

// The weapons, spells, features and items that a creature has, and what using one takes.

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

/// The levels of the slots with which it can be used now.
std::vector<int> slots_for(const Combatant& self, const Means& means);

/// The level asked for, or else the lowest that it has a slot for.
int level_for(const Combatant& self, const Means& means, std::optional<int> asked = {});

Power at_level(const Combatant& self, const Means& means, int level);

std::optional<protocol::UsesLeft> uses_left(const Combatant& self, const Power& power);

/// Nothing unless it takes some of its item's.
std::optional<protocol::UsesLeft> charges_left(const Means& means);

/// Whether it has the slot, the uses, the charges and the voice. An item is checked once the aim is
/// known.
Result<> check_supplies(const Combatant& self, const Means& means, int level);
Result<> check_item(const Combatant& self, const Power& power, int needed = 1);

/// Takes the slot and the use, as far as it has them.
void use_up(Play& play, const Combatant& self, const Means& means, int level);
void use_up_item(Play& play, CreatureId user, const Power& power, int used);

/// Gives back the uses that come back at least this often.
void recharge(Play& play, CreatureId id, Recharge occasion);

/// Rolls for each spent power that recharges on a die.
void roll_to_recharge(Play& play, CreatureId id);

}  // namespace earshot
