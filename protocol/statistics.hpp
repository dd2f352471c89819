#pragma once

// A creature's numbers: those that are written down, those that follow from them, and those that
// change in play.

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "protocol/power.hpp"

namespace earshot {

BOOST_DEFINE_FIXED_ENUM_CLASS(Coin, std::uint8_t, cp, sp, ep, gp, pp)

using Coins = std::map<Coin, int>;

struct Weapon : Sparse {
  std::optional<Damage> damage;          ///< Without its wielder's modifier.
  std::optional<std::string> versatile;  ///< Its dice in two hands.
  bool ranged = false;
  std::optional<Feet> range;
  std::optional<Feet> long_range;
  std::set<Property> properties;
  std::optional<std::string> ammunition;  ///< The name of an item.
  std::optional<int> magic;               ///< Its bonus. Even 0 makes it magical.
  bool unskilled = false;                 ///< Its wielder is not proficient.
  Boxed<Influence> on_hit;
  std::optional<Size> largest;  ///< Of those whom it affects.
};
BOOST_DESCRIBE_STRUCT(Weapon, (),
                      (damage, versatile, ranged, range, long_range, properties, ammunition, magic,
                       unskilled, on_hit, largest))

struct Armour : Sparse {
  int armour_class = 0;  ///< A shield adds its own.
  bool shield = false;
  std::optional<int> most_dexterity;  ///< 0 also waives a penalty.
  bool noisy = false;
};
BOOST_DESCRIBE_STRUCT(Armour, (), (armour_class, shield, most_dexterity, noisy))

/// They stay with the item, whoever has it.
struct Charges {
  int left = 0;
  int most = 0;
  std::optional<std::string> at_dawn;  ///< A formula for how many come back. Absent, none do.
};
BOOST_DESCRIBE_STRUCT(Charges, (), (left, most, at_dawn))

/// A spell that an item casts at its lowest level, with a scroll's DC and no components.
struct StoredSpell {
  std::string id;
  std::optional<int> charges;
};
BOOST_DESCRIBE_STRUCT(StoredSpell, (), (id, charges))

/// An item that is ridden through the air. Loads are in pounds.
struct Flight {
  Feet speed{};
  int light_load = 0;
  Feet laden_speed{};  ///< With more than that.
  int most_load = 0;
};
BOOST_DESCRIBE_STRUCT(Flight, (), (speed, light_load, laden_speed, most_load))

struct Item : Sparse {
  std::string name;
  int count = 1;
  bool equipped = false;  ///< Only then does a weapon or armour count.
  std::optional<std::string> text;
  std::optional<Weapon> weapon;
  std::optional<Armour> armour;
  std::optional<Power> power;            ///< Using it takes one of the item.
  std::optional<double> weight;          ///< Of one, in pounds.
  std::optional<std::string> scroll;     ///< The id of the spell that it holds.
  std::optional<std::string> component;  ///< The id of the spell whose costly material it is.
  /// Its magic works only for one who is attuned to it, and of one of these classes if there are
  /// any.
  std::optional<Ids> attunement;
  std::optional<int> price;   ///< Of one, in copper pieces.
  std::vector<Power> powers;  ///< Using these takes only what their `uses_up` and `charges` say.
  std::vector<StoredSpell> spells;
  std::optional<Charges> charges;
  Boxed<Influence> worn;  ///< In force while it is equipped.
  std::optional<Flight> flight;
  std::optional<double> food;   ///< The days for which one feeds a creature.
  std::optional<double> water;  ///< The gallons in one.
};
BOOST_DESCRIBE_STRUCT(Item, (),
                      (name, count, equipped, text, weapon, armour, power, weight, scroll,
                       component, attunement, price, powers, spells, charges, worn, flight, food,
                       water))

/// What a chest, a body or the party's stash holds.
struct Goods : Sparse {
  std::vector<Item> items;
  Coins coins;
};
BOOST_DESCRIBE_STRUCT(Goods, (), (items, coins))

/// What is only read, and ruled on by the DM.
struct Feature {
  std::string name;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(Feature, (), (name, text))

/// It takes a slot, unless it is innate.
struct KnownSpell : Sparse {
  std::string id;
  bool at_will = false;
  std::optional<int> per_day;
};
BOOST_DESCRIBE_STRUCT(KnownSpell, (), (id, at_will, per_day))

struct HitDice {
  int count = 0;
  int sides = 0;
};
BOOST_DESCRIBE_STRUCT(HitDice, (), (count, sides))

struct Defences : Sparse {
  DamageTypes resistances;
  DamageTypes immunities;
  DamageTypes vulnerabilities;
  DamageTypes mundane_resistances;  ///< Against what is not magical.
  DamageTypes mundane_immunities;
  Ids conditions;  ///< To which it is immune.
};
BOOST_DESCRIBE_STRUCT(Defences, (),
                      (resistances, immunities, vulnerabilities, mundane_resistances,
                       mundane_immunities, conditions))

/// Each takes the place of a value that would be derived.
struct Overrides : Sparse {
  std::optional<int> armour_class;
  std::optional<int> max_hit_points;
  std::optional<int> proficiency;
  std::optional<int> initiative;
  std::optional<int> attacks;
  std::optional<int> spell_dc;
  std::optional<int> spell_attack;
  std::optional<HitDice> hit_dice;
  std::map<Ability, int> saves;
  std::map<Skill, int> skills;
  std::optional<std::vector<int>> slots;  ///< From level 1 up.
};
BOOST_DESCRIBE_STRUCT(Overrides, (),
                      (armour_class, max_hit_points, proficiency, initiative, attacks, spell_dc,
                       spell_attack, hit_dice, saves, skills, slots))

/// Empty, they are a commoner's: every ability 10, AC 10, 10 hit points and a speed of 30 ft.
struct Statistics : Sparse {
  std::optional<std::string> kind;       ///< Such as "undead". Absent, it is a humanoid.
  std::optional<std::string> challenge;  ///< Such as "1/4" or "7".
  std::optional<std::string> character_class;
  std::optional<int> level;  ///< A monster's is its level as a spellcaster.
  std::map<Ability, int> abilities;
  std::set<Ability> saves;  ///< Proficiencies, beyond its class's.
  std::set<Skill> skills;
  std::set<Skill> expertise;
  Speeds speeds;
  std::optional<Defences> defences;
  std::vector<Power> powers;
  std::optional<int> legendary_actions;
  std::vector<Feature> features;
  std::optional<std::string> false_appearance;  ///< The object that it passes for when still.
  std::optional<Ability> casting_ability;       ///< Absent, its class's.
  std::vector<KnownSpell> spells;
  std::vector<Item> inventory;
  Coins coins;
  std::optional<int> weight;  ///< Of its body, in pounds. Absent, the usual for its size.
  std::optional<int> experience;
  std::optional<int> extra_hit_points;  ///< What its rolled Hit Dice gave above the average.
  std::optional<std::string> notes;
  std::optional<Overrides> overrides;
};
BOOST_DESCRIBE_STRUCT(Statistics, (),
                      (kind, challenge, character_class, level, abilities, saves, skills, expertise,
                       speeds, defences, powers, legendary_actions, features, false_appearance,
                       casting_ability, spells, inventory, coins, weight, experience,
                       extra_hit_points, notes, overrides))

/// All that is needed to put a creature on a map.
struct StatBlock : Sparse {
  std::string name;
  std::string icon;
  Size size = Size::medium;
  Senses senses;
  Ids languages;
  Ids traits;
  std::optional<Radiance> light;  ///< That it sheds by nature.
  Statistics statistics;
};
BOOST_DESCRIBE_STRUCT(StatBlock, (),
                      (name, icon, size, senses, languages, traits, light, statistics))

/// What follows from statistics. Every ability and skill has an entry.
struct Derived {
  int proficiency = 0;
  std::map<Ability, int> modifiers;
  std::map<Ability, int> saves;
  std::map<Skill, int> skills;
  int initiative = 0;
  int armour_class = 0;
  int max_hit_points = 0;
  HitDice hit_dice;
  Speeds speeds;
  int attacks = 1;  ///< For each Attack action.
  int spell_modifier = 0;
  int spell_dc = 0;
  int spell_attack = 0;
  std::vector<int> slots;
};
BOOST_DESCRIBE_STRUCT(Derived, (),
                      (proficiency, modifiers, saves, skills, initiative, armour_class,
                       max_hit_points, hit_dice, speeds, attacks, spell_modifier, spell_dc,
                       spell_attack, slots))

inline constexpr int commoners_hit_points = 10;

struct Vitals : Sparse {
  int hit_points = commoners_hit_points;
  int temporary_hit_points = 0;
  int exhaustion = 0;
  int successes = 0;  ///< Of death saves.
  int failures = 0;
  bool stable = false;
  bool resting = false;  ///< It has just had a short rest, and may spend Hit Dice.
  int hit_dice_spent = 0;
  std::vector<int> slots_spent;           ///< From level 1 up.
  std::map<std::string, int> uses_spent;  ///< By a power's pool, or else its id.
};
BOOST_DESCRIBE_STRUCT(Vitals, (),
                      (hit_points, temporary_hit_points, exhaustion, successes, failures, stable,
                       resting, hit_dice_spent, slots_spent, uses_spent))

/// What a class gives at one level. A power replaces an earlier one with its id.
struct Grant : Sparse {
  int level = 1;
  std::optional<Power> power;
  std::optional<std::string> trait;
  std::optional<int> attacks;
  std::optional<Ability> unarmoured;  ///< Its modifier adds to AC without armour.
  std::optional<Feature> feature;
};
BOOST_DESCRIBE_STRUCT(Grant, (), (level, power, trait, attacks, unarmoured, feature))

struct CharacterClass : Sparse {
  std::string id;
  std::string name;
  int hit_die = 8;
  std::set<Ability> saves;
  std::optional<Ability> casting_ability;
  std::vector<std::vector<int>> slots;  ///< For each of its levels, or none at all.
  bool short_rest_slots = false;
  std::vector<Grant> grants;
};
BOOST_DESCRIBE_STRUCT(CharacterClass, (),
                      (id, name, hit_die, saves, casting_ability, slots, short_rest_slots, grants))

}  // namespace earshot
