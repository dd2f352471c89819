#pragma once

// One shape for weapons, spells, features and a monster's actions.
//
// In a spell or a class's feature, a formula may hold sums in braces, which are worked out first:
// `level` is the slot's or the class's, `tier` is 1 to 4 as cantrips grow, and `mod` is the
// spellcasting modifier. Fireball's damage is "{level+5}d6".

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "protocol/boxed.hpp"
#include "protocol/influence.hpp"
#include "protocol/map.hpp"

namespace earshot {

/// `attack` is one of the attacks of an action. What takes `time` cannot be done within a turn.
BOOST_DEFINE_FIXED_ENUM_CLASS(Cost, std::uint8_t, action, attack, bonus_action, reaction, legendary,
                              free, time)

/// A `roll` is a d6 as each of its turns starts.
BOOST_DEFINE_FIXED_ENUM_CLASS(Recharge, std::uint8_t, turn, roll, short_rest, long_rest)

struct Uses {
  int count = 1;
  Recharge recharge = Recharge::long_rest;
  std::optional<int> least_roll;
  std::optional<std::string> pool;  ///< Powers that name the same pool share their uses.
};
BOOST_DESCRIBE_STRUCT(Uses, (), (count, recharge, least_roll, pool))

BOOST_DEFINE_FIXED_ENUM_CLASS(Figure, std::uint8_t, sphere, cylinder, cube, cone, line)

/// An area of effect. Without a range, it starts at its user, whom it spares.
struct Template {
  Figure figure = Figure::sphere;
  Feet size{};                ///< A radius, a side or a length.
  std::optional<Feet> width;  ///< Of a line, 5 ft if absent; or the height of a cylinder.
};
BOOST_DESCRIBE_STRUCT(Template, (), (figure, size, width))

BOOST_DEFINE_FIXED_ENUM_CLASS(Property, std::uint8_t, finesse, heavy, light, loading, reach, thrown,
                              two_handed, unwieldy)

struct AttackRoll : Sparse {
  int bonus = 0;
  bool spell = false;
  bool by_strength = false;
  bool half_on_miss = false;
  /// Its user's Strength or else Dexterity modifier adds to it, and is the `mod` of its sums.
  bool improvised = false;
  std::set<Property> properties;  ///< An `unwieldy` weapon has disadvantage within 5 ft.
};
BOOST_DESCRIBE_STRUCT(AttackRoll, (),
                      (bonus, spell, by_strength, half_on_miss, improvised, properties))

struct Save : Sparse {
  Ability ability = Ability::dexterity;
  int dc = 0;
  bool halves = false;  ///< Success takes half of the damage of a failure.
  bool ignores_cover = false;
  bool only_unwilling = false;  ///< Its user's own side accepts it.
};
BOOST_DESCRIBE_STRUCT(Save, (), (ability, dc, halves, ignores_cover, only_unwilling))

/// What befalls one creature.
struct Impact : Sparse {
  std::vector<Damage> damage;
  std::optional<std::string> healing;
  std::optional<std::string> temporary_hit_points;
  Boxed<Influence> influence;
  Ids conditions;  ///< They stay until they are removed, as prone does.
  Ids cures;
  std::optional<Feet> push;
  std::optional<int> exhaustion;  ///< Levels gained, or lost if it is below 0.
  bool stabilises = false;
  bool revives = false;
  bool drains = false;  ///< Its user regains half of the damage.
  bool grants_action = false;
  bool halts = false;        ///< Its move ends, and its speed is 0 for the rest of the turn.
  std::optional<Feet> fall;  ///< It drops this far, and lands as one does.
};
BOOST_DESCRIBE_STRUCT(Impact, (),
                      (damage, healing, temporary_hit_points, influence, conditions, cures, push,
                       exhaustion, stabilises, revives, drains, grants_action, halts, fall))

/// When a zone strikes a creature. `entering` and `turn_start` do so once a turn between them.
BOOST_DEFINE_FIXED_ENUM_CLASS(Exposed, std::uint8_t, casting, entering, each_square, turn_start,
                              turn_end)

/// An area that stays while its spell lasts. A follow-up with a zone moves it.
struct Zone : Sparse {
  std::set<Exposed> strikes;
  bool difficult = false;
  bool follows = false;  ///< It moves with its caster.
  std::optional<AreaKind> air;
  std::optional<Radiance> light;
  bool illusory_wall = false;  ///< Across the caster's line of sight, as long as the area's size.
};
BOOST_DESCRIBE_STRUCT(Zone, (), (strikes, difficult, follows, air, light, illusory_wall))

/// What a patch of ground does to whoever touches it: a trap, or something that has been spilt.
struct Trap : Sparse {
  std::optional<int> find_dc;    ///< Absent, it is plain to see.
  std::optional<int> disarm_dc;  ///< Absent, an action clears it away.
  std::optional<int> attack_bonus;
  std::optional<Save> save;
  Impact impact;  ///< Of a hit, or of a failed save.
  /// It strikes on entering. With `turn_start` or `turn_end` it does then too, but once in a turn.
  std::optional<Exposed> also;
  bool stays = false;        ///< Striking does not spend it, nor stop a walk.
  bool rearms = false;       ///< It stops a walk, and is not spent.
  bool spares_slow = false;  ///< Those who move at half speed.
  bool loud = false;
  std::optional<int>
      burns;  ///< It does nothing until it is lit, and is gone this many rounds later.
  std::optional<int> rounds;  ///< It is gone after so many, if nothing has lit it.
};
BOOST_DESCRIBE_STRUCT(Trap, (),
                      (find_dc, disarm_dc, attack_bonus, save, impact, also, stays, rearms,
                       spares_slow, loud, burns, rounds))

/// The monsters among which a player may choose.
struct Forms : Sparse {
  Ids kinds;                             ///< Empty, any.
  std::optional<std::string> challenge;  ///< At most. Absent, the target's own, or its level.
  bool keeps_mind = false;               ///< Intelligence, Wisdom and Charisma stay.
  bool illusory = false;                 ///< It only looks like one.
};
BOOST_DESCRIBE_STRUCT(Forms, (), (kinds, challenge, keeps_mind, illusory))

/// Whom an area affects, by their side.
BOOST_DEFINE_FIXED_ENUM_CLASS(Chosen, std::uint8_t, friends, others)

/// A target gets `impact`, if any attack roll hits; then it makes any save, and gets `on_failure`
/// if that fails. With no reach, range or area, the target is its user.
struct Power : Sparse {
  std::string id;
  std::string name;
  std::optional<std::string> text;

  Cost cost = Cost::action;
  std::optional<int> legendary_actions;  ///< What a legendary one costs, 1 if absent.
  std::optional<Uses> uses;
  std::optional<std::string> uses_up;  ///< The name of an item, one of which it takes.
  std::optional<int> charges;          ///< Of the item that has it.
  bool takes_slot = false;             ///< Without being a spell. Its `level` is the slot's.
  bool follows_up = false;             ///< It is on offer while its spell lasts, without a slot.
  /// It is offered when its user `is_hit`, `is_harmed` or `fails_save`, which it then passes; or
  /// `hits` with a weapon, to which it then adds its impact.
  std::optional<Occurrence> trigger;
  bool needs_opening = false;  ///< For `hits`: advantage, or an ally beside the target.

  std::optional<Feet> reach;  ///< In melee, or by touch.
  std::optional<Feet> range;
  std::optional<Feet> long_range;
  std::optional<int> targets;  ///< At most. Absent, one.
  bool darts = false;          ///< One creature may be several of its targets.
  std::optional<Template> area;
  std::optional<Chosen> only;
  bool needs_sight = false;
  bool needs_willing = false;
  Ids only_kinds;
  Ids spared_kinds;
  std::optional<Size> largest;
  std::optional<std::string> hit_point_pool;  ///< It affects the weakest, up to this many in all.

  std::optional<AttackRoll> attack;
  std::optional<Impact> impact;
  std::optional<Save> save;
  std::optional<Impact> on_failure;
  std::optional<Impact> on_user;
  bool magical = false;
  bool loud = false;

  std::optional<Zone> zone;
  std::optional<Trap> spills;  ///< Over the squares of its area, a cube, or else over one.
  bool teleports = false;
  std::optional<Forms> summons;
  std::optional<Forms> transforms;
  std::vector<std::string> routine;  ///< The ids of other powers, all used on the same target.
};
BOOST_DESCRIBE_STRUCT(Power, (),
                      (id, name, text, cost, legendary_actions, uses, uses_up, charges, takes_slot,
                       follows_up, trigger, needs_opening, reach, range, long_range, targets, darts,
                       area, only, needs_sight, needs_willing, only_kinds, spared_kinds, largest,
                       hit_point_pool, attack, impact, save, on_failure, on_user, magical, loud,
                       zone, spills, teleports, summons, transforms, routine))

/// A material component that has a price.
struct Costly : Sparse {
  int gold = 0;
  bool consumed = false;
};
BOOST_DESCRIBE_STRUCT(Costly, (), (gold, consumed))

/// Its caster's numbers fill in each power's attack bonus and DC.
struct Spell : Sparse {
  std::string id;
  std::string name;
  int level = 0;
  std::string school;
  std::string summary;  ///< Its casting time, range, components and duration, in words.
  std::string text;
  Ids classes;
  bool verbal = false;
  bool somatic = false;
  std::optional<Costly> costly;
  bool ritual = false;
  bool concentration = false;
  bool lasts = false;         ///< It is not instantaneous.
  std::optional<int> rounds;  ///< Absent, one that lasts does so until it is ended.
  bool automated = false;     ///< If not, the DM applies what it does.
  /// The ways to cast it, and its follow-ups. The first has the spell's id.
  std::vector<Power> powers;
  std::optional<std::string> targets;  ///< A sum, where a higher level gives more.
  std::optional<std::string> size;     ///< Likewise, for its area.
};
BOOST_DESCRIBE_STRUCT(Spell, (),
                      (id, name, level, school, summary, text, classes, verbal, somatic, costly,
                       ritual, concentration, lasts, rounds, automated, powers, targets, size))

}  // namespace earshot
