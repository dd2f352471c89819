#pragma once

// What conditions, traits, spells and features do to a creature while they last.

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "protocol/words.hpp"

namespace earshot {

BOOST_DEFINE_FIXED_ENUM_CLASS(Ability, std::uint8_t, strength, dexterity, constitution,
                              intelligence, wisdom, charisma)

BOOST_DEFINE_FIXED_ENUM_CLASS(Skill, std::uint8_t, acrobatics, animal_handling, arcana, athletics,
                              deception, history, insight, intimidation, investigation, medicine,
                              nature, perception, performance, persuasion, religion,
                              sleight_of_hand, stealth, survival)

BOOST_DEFINE_FIXED_ENUM_CLASS(DamageType, std::uint8_t, acid, bludgeoning, cold, fire, force,
                              lightning, necrotic, piercing, poison, psychic, radiant, slashing,
                              thunder)
using DamageTypes = std::set<DamageType>;

BOOST_DEFINE_FIXED_ENUM_CLASS(Gait, std::uint8_t, walk, fly, swim, climb, burrow)
using Speeds = std::map<Gait, Feet>;

struct Damage {
  std::string formula;
  std::optional<DamageType> type;  ///< Absent, that of the attack that it adds to.
};
BOOST_DESCRIBE_STRUCT(Damage, (), (formula, type))

/// The states that the engine knows. docs/combat.md says what each does.
BOOST_DEFINE_FIXED_ENUM_CLASS(Effect, std::uint8_t, blind, deaf, unaware, distracted, invisible,
                              silent, lying, immobile, incapacitated, mute, helpless, afraid,
                              charmed, no_actions, no_reactions, no_spells, no_healing, resists_all,
                              outlined, dodging, disengaged, hasted, slowed, weakened, held,
                              clinging, marked, hobbled, frail, shies, flees, panics, flat_footed,
                              at_mercy, incorporeal, dazzled, low_light, staggered, no_attacks,
                              no_opportunity, no_gestures, empty_handed, one_handed, one_eyed,
                              topples, stumbles, festering, holds_on, unassailable, absent)

/// The rolls and numbers that a modifier can bear on. A Stealth roll is a `check`, a
/// `dexterity_check` and `stealth` all at once. `attack_against` is rolled by someone else.
BOOST_DEFINE_FIXED_ENUM_CLASS(Matter, std::uint8_t, strength_check, dexterity_check,
                              constitution_check, intelligence_check, wisdom_check, charisma_check,
                              strength_save, dexterity_save, constitution_save, intelligence_save,
                              wisdom_save, charisma_save, check, acrobatics, animal_handling,
                              arcana, athletics, deception, history, insight, intimidation,
                              investigation, medicine, nature, perception, performance, persuasion,
                              religion, sleight_of_hand, stealth, survival, initiative, save,
                              save_against_magic, death_save, attack, weapon_attack,
                              strength_attack, ranged_attack, attack_against, armour_class, speed,
                              max_hit_points)
using Matters = std::set<Matter>;

struct Modifiers : Sparse {
  std::set<Effect> effects;
  Matters advantage;
  Matters disadvantage;
  Matters fails;
  Matters succeeds;                       ///< An attack that does is a critical hit.
  std::map<Matter, std::string> bonuses;  ///< Formulas, such as "1d4", "-1d4" or "2".
  DamageTypes resistances;
  DamageTypes immunities;
  DamageTypes mundane_immunities;  ///< To what is not magical.
  /// It resists these. What it resisted already does nothing, and what did nothing heals it by
  /// half.
  DamageTypes absorbs;
  Ids condition_immunities;
  std::optional<int> action_dc;  ///< In a fight, an action is lost without this Constitution save.
};
BOOST_DESCRIBE_STRUCT(Modifiers, (),
                      (effects, advantage, disadvantage, fails, succeeds, bonuses, resistances,
                       immunities, mundane_immunities, absorbs, condition_immunities, action_dc))

/// The moment in each round at which an influence grows a round older.
BOOST_DEFINE_FIXED_ENUM_CLASS(Tick, std::uint8_t, sources_turn_starts, sources_turn_ends,
                              own_turn_starts, own_turn_ends)

/// What a creature does or suffers. It `hits` only with a weapon, and `moves` only of its own will.
BOOST_DEFINE_FIXED_ENUM_CLASS(Occurrence, std::uint8_t, attacks, hits, casts, checks, saves,
                              is_attacked, is_hit, is_harmed, fails_save, moves, is_healed)

struct Radiance {
  Feet bright{};
  Feet dim{};
  std::string color;
};
BOOST_DESCRIBE_STRUCT(Radiance, (), (bright, dim, color))

/// The influences that rules of their own look for. Whoever is `borne` rides a flying item, and
/// whoever is `deprived` has lacked food or water today.
BOOST_DEFINE_FIXED_ENUM_CLASS(InfluenceKind, std::uint8_t, aflame, oiled, borne, airless, deprived)

/// A lasting effect on one creature. Of several with one name, the stronger and then the later is
/// in force.
struct Influence : Sparse {
  std::string name;
  std::optional<InfluenceKind> kind;
  bool shows = false;    ///< Whoever sees the creature can tell.
  bool lasting = false;  ///< Death does not end it.
  Ids conditions;
  std::optional<Modifiers> modifiers;
  Senses senses;
  Speeds speeds;  ///< Each counts where it is more than its bearer's own.
  std::optional<Radiance> light;
  std::optional<int> base_armour_class;  ///< Dexterity adds to it, and armour rules it out.

  std::optional<Damage> extra_damage;      ///< On its bearer's hits.
  std::optional<Matter> extra_damage_on;   ///< Absent, on any `weapon_attack`.
  std::optional<Damage> marked_damage;     ///< On its source's weapon hits against the bearer.
  std::optional<Damage> lingering_damage;  ///< At each tick.
  std::optional<Damage> moving_damage;     ///< On each step that its bearer takes.

  std::optional<int> rounds;  ///< Absent, it lasts as long as its spell, or until it is ended.
  std::optional<Tick> tick;   ///< Absent, as its source's turn starts.
  std::set<Occurrence> ends_when;
  bool save_ends = false;        ///< The save that it came with is repeated as each turn ends.
  std::optional<int> escape_dc;  ///< An action and a check end it. 0 stands for the save's DC.
};
BOOST_DESCRIBE_STRUCT(Influence, (),
                      (name, kind, shows, lasting, conditions, modifiers, senses, speeds, light,
                       base_armour_class, extra_damage, extra_damage_on, marked_damage,
                       lingering_damage, moving_damage, rounds, tick, ends_when, save_ends,
                       escape_dc))

}  // namespace earshot
