#pragma once

// Commands for sheets, turns, rolls and harm. Attacks and spells go through `act`.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/fight_view.hpp"

namespace earshot::protocol {

/// It names its round, so that a second click ends no second turn.
struct EndTurn {
  static constexpr std::string_view tag = "end-turn";
  Handle creature{};  ///< Any of those whose turn it is.
  int round = 0;
};
BOOST_DESCRIBE_STRUCT(EndTurn, (), (creature, round))

/// A check, with or without a skill, or a saving throw.
struct Test : Sparse {
  std::optional<Ability> ability;  ///< Absent, the skill's own.
  std::optional<Skill> skill;
  bool save = false;
};
BOOST_DESCRIBE_STRUCT(Test, (), (ability, skill, save))

struct Contest {
  Handle creature{};
  Test test;
};
BOOST_DESCRIBE_STRUCT(Contest, (), (creature, test))

/// All but `creatures`, `test`, `mode` and `faces` are for the DM.
struct RollTest : Sparse {
  static constexpr std::string_view tag = "roll-test";
  std::vector<Handle> creatures;
  Test test;
  std::optional<Mode> mode;  ///< A further reason for advantage or disadvantage.
  std::vector<int> faces;    ///< Of real d20s, if the table allows them.
  std::optional<int> dc;     ///< Players learn whether they succeed, and not the number.
  std::optional<Contest> against;
  bool ask = false;     ///< Players are asked to roll for their own creatures.
  bool secret = false;  ///< Only the DM learns of it.
};
BOOST_DESCRIBE_STRUCT(RollTest, (), (creatures, test, mode, faces, dc, against, ask, secret))

/// Takes the members named in `fields` from `statistics`, and leaves the others as they are. A
/// player's edit waits for the DM's consent if it could sharpen the creature's senses.
struct EditStatistics {
  static constexpr std::string_view tag = "edit-statistics";
  Handle creature{};
  Ids fields;
  Statistics statistics;
};
BOOST_DESCRIBE_STRUCT(EditStatistics, (), (creature, fields, statistics))

/// Sets numbers outright, where `affect` goes by the rules.
struct EditVitals : Sparse {
  static constexpr std::string_view tag = "edit-vitals";
  Handle creature{};
  std::optional<int> hit_points;
  std::optional<int> temporary_hit_points;
  std::optional<int> exhaustion;
  std::optional<int> successes;
  std::optional<int> failures;
  std::optional<int> hit_dice_spent;
  std::optional<std::vector<int>> slots_spent;
  std::map<std::string, int> uses_spent;  ///< Those that change.
  bool fresh_turn = false;                ///< For the DM: it gets back all that it has spent.
};
BOOST_DESCRIBE_STRUCT(EditVitals, (),
                      (creature, hit_points, temporary_hit_points, exhaustion, successes, failures,
                       hit_dice_spent, slots_spent, uses_spent, fresh_turn))

/// Says whether a creature takes a reaction unasked. Without `always`, it is asked again.
struct SetHabit {
  static constexpr std::string_view tag = "set-habit";
  Handle creature{};
  std::string reaction;  ///< One of its sheet's `habits`.
  std::optional<bool> always;
};
BOOST_DESCRIBE_STRUCT(SetHabit, (), (creature, reaction, always))

/// Adds to the seat's library, or replaces an entry. A player's entry is a character, which is
/// theirs once the DM has placed it.
struct SaveBlock {
  static constexpr std::string_view tag = "save-block";
  std::optional<Handle> entry;
  StatBlock block;
};
BOOST_DESCRIBE_STRUCT(SaveBlock, (), (entry, block))

struct RemoveBlock {
  static constexpr std::string_view tag = "remove-block";
  Handle entry{};
};
BOOST_DESCRIBE_STRUCT(RemoveBlock, (), (entry))

// Commands for the DM.

/// Those who share one roll and one turn.
struct Entrant : Sparse {
  std::vector<Handle> creatures;
  std::optional<int> initiative;  ///< Absent, it is rolled.
  bool surprised = false;
};
BOOST_DESCRIBE_STRUCT(Entrant, (), (creatures, initiative, surprised))

/// The rules decide who is surprised, in one of the ways that the table has.
struct Ambush : Sparse {
  std::string kind;
  std::vector<Handle> by;  ///< The first leads.
};
BOOST_DESCRIBE_STRUCT(Ambush, (), (kind, by))

/// Starts a fight in their scene, or has them join it. One that is in it already moves.
struct RollInitiative : DmOnly, Sparse {
  static constexpr std::string_view tag = "roll-initiative";
  std::vector<Entrant> entrants;
  bool hold = false;               ///< The DM holds a new fight's first turn.
  std::optional<Ambush> surprise;  ///< Only until the first turn starts.
};
BOOST_DESCRIBE_STRUCT(RollInitiative, (), (entrants, hold, surprise))

struct LeaveFight : DmOnly {
  static constexpr std::string_view tag = "leave-fight";
  std::vector<Handle> creatures;
};
BOOST_DESCRIBE_STRUCT(LeaveFight, (), (creatures))

struct EndFight : DmOnly {
  static constexpr std::string_view tag = "end-fight";
  Handle scene{};
};
BOOST_DESCRIBE_STRUCT(EndFight, (), (scene))

struct HoldTurn : DmOnly {
  static constexpr std::string_view tag = "hold-turn";
  Handle scene{};
  Hold hold = Hold::now;
};
BOOST_DESCRIBE_STRUCT(HoldTurn, (), (scene, hold))

/// Damage, healing, a condition or an effect, by the rules and in one step. With a `save`, the
/// impact is that of failing it.
struct Affect : DmOnly, Sparse {
  static constexpr std::string_view tag = "affect";
  std::vector<Handle> creatures;
  Impact impact;
  std::optional<Save> save;
  bool critical = false;  ///< For death saves. The dice are not doubled.
  bool magical = false;
  std::optional<Handle> source;
  /// With a `source`, an influence ends with its casting of this spell. With an empty impact, they
  /// get the spell's own influence.
  std::optional<std::string> spell;
  std::optional<int> level;
};
BOOST_DESCRIBE_STRUCT(Affect, (),
                      (creatures, impact, save, critical, magical, source, spell, level))

struct EndInfluence : DmOnly {
  static constexpr std::string_view tag = "end-influence";
  Handle creature{};
  int number = 0;  ///< As on its sheet.
};
BOOST_DESCRIBE_STRUCT(EndInfluence, (), (creature, number))

/// Lays a stat block over a creature. Its `revert` action takes it off.
struct Transform : DmOnly, Sparse {
  static constexpr std::string_view tag = "transform";
  Handle creature{};
  StatBlock block;
  bool keeps_mind = false;
};
BOOST_DESCRIBE_STRUCT(Transform, (), (creature, block, keeps_mind))

BOOST_DEFINE_FIXED_ENUM_CLASS(RestKind, std::uint8_t, short_rest, long_rest)

struct Rest : DmOnly {
  static constexpr std::string_view tag = "rest";
  std::vector<Handle> creatures;
  RestKind kind = RestKind::short_rest;
  std::optional<bool> safe;  ///< The DM's word on the place, for this rest alone.
};
BOOST_DESCRIBE_STRUCT(Rest, (), (creatures, kind, safe))

/// Time passes in a scene. If any of the party is there, the table's clock moves on too.
struct PassTime : DmOnly {
  static constexpr std::string_view tag = "pass-time";
  Handle scene{};
  int minutes = 0;
};
BOOST_DESCRIBE_STRUCT(PassTime, (), (scene, minutes))

}  // namespace earshot::protocol
