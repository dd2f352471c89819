#include "engine/sheet/weapons.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/sheet/derived.hpp"

namespace earshot {
namespace {

std::string plus(const std::string& dice, int bonus) {
  return bonus == 0 ? dice : fmt::format("{}{:+}", dice, bonus);
}

Ability ability_for(const Weapon& weapon, const Derived& derived) {
  if (!weapon.properties.contains(Property::finesse))
    return weapon.ranged ? Ability::dexterity : Ability::strength;
  return std::max(Ability::strength, Ability::dexterity, [&](Ability a, Ability b) {
    return derived.modifiers.at(a) < derived.modifiers.at(b);
  });
}

enum class Grip : std::uint8_t { one_hand, two_hands, off_hand };

Power attack_with(const Item& item, const Derived& derived, Grip grip) {
  const Weapon& weapon = item.weapon.value();
  const Ability ability = ability_for(weapon, derived);
  const int modifier = derived.modifiers.at(ability);
  const int magic = weapon.magic.value_or(0);
  Power power{
      .id = id_from(item.name),
      .name = item.name,
      .cost = Cost::attack,
      .uses_up = weapon.properties.contains(Property::thrown) ? item.name : weapon.ammunition,
      .range = weapon.range,
      .long_range = weapon.long_range,
      .largest = weapon.largest,
      .attack = AttackRoll{.bonus = modifier + magic + (weapon.unskilled ? 0 : derived.proficiency),
                           .by_strength = ability == Ability::strength,
                           .properties = weapon.properties},
      .impact = Impact{.influence = weapon.on_hit},
      .magical = weapon.magic.has_value()};
  if (!weapon.ranged) power.reach = weapon.properties.contains(Property::reach) ? 10_ft : 5_ft;
  if (grip == Grip::off_hand) {
    power.id += off_hand;
    power.name += " (off hand)";
    power.cost = Cost::bonus_action;
  }
  if (weapon.damage) {
    const std::string& dice =
        grip == Grip::two_hands && weapon.versatile ? *weapon.versatile : weapon.damage->formula;
    const int bonus = magic + (grip == Grip::off_hand ? std::min(modifier, 0) : modifier);
    power.impact->damage = {{plus(dice, bonus), weapon.damage->type}};
  }
  return power;
}

bool is_light_melee(const Item& item) {
  return is_wielded(item) && !item.weapon->ranged &&
         item.weapon->properties.contains(Property::light);
}

}  // namespace

std::vector<WeaponAttack> weapon_attacks(const Statistics& statistics, const Derived& derived,
                                         bool has_both_hands) {
  const bool hand_is_free = has_both_hands && shield_of(statistics) == 0;
  std::vector<WeaponAttack> attacks;
  int light_weapons = 0;
  for (const Item& item : statistics.inventory) {
    if (!is_wielded(item)) continue;
    const bool both = hand_is_free && !item.weapon->properties.contains(Property::thrown);
    attacks.push_back({&item, attack_with(item, derived, both ? Grip::two_hands : Grip::one_hand)});
    if (is_light_melee(item)) light_weapons += item.count;
  }
  if (!hand_is_free || light_weapons < 2) return attacks;
  for (const Item& item : statistics.inventory) {
    if (is_light_melee(item))
      attacks.push_back({&item, attack_with(item, derived, Grip::off_hand)});
  }
  return attacks;
}

Power unarmed_strike(const Derived& derived) {
  Power strike =
      attack_with({.name = "Unarmed strike", .weapon = Weapon{}}, derived, Grip::one_hand);
  const int damage = std::max(0, 1 + derived.modifiers.at(Ability::strength));
  strike.impact = Impact{.damage = {{std::to_string(damage), DamageType::bludgeoning}}};
  return strike;
}

}  // namespace earshot
