#pragma once

// The steps of a fight: their keys, and what they report. docs/scenarios.md explains each.

#include "server/scenario/verbs.hpp"

namespace earshot::scenario {

// What a creature does.

struct Attack {
  static constexpr std::string_view verb = "attack";
  std::string who;
  std::optional<std::string> target;
  std::optional<Numbers> square;
  std::optional<std::string> weapon;
  std::optional<std::vector<int>> faces;
};
BOOST_DESCRIBE_STRUCT(Attack, (), (who, target, square, weapon, faces))

struct Struck {
  bool hit = false;
  bool critical = false;
  int damage = 0;
  Ids provokes;
};
BOOST_DESCRIBE_STRUCT(Struck, (), (hit, critical, damage, provokes))

struct Aim {
  static constexpr std::string_view verb = "aim";
  std::string who;
  std::optional<std::string> target;
  std::optional<Numbers> square;
  std::optional<std::string> weapon;
};
BOOST_DESCRIBE_STRUCT(Aim, (), (who, target, square, weapon))

struct Aimed {
  bool allowed = false;
  std::optional<Mode> mode;
  std::optional<int> bonus;
  std::optional<int> ac;
  int cover_dc = 0;
  Names reasons;
};
BOOST_DESCRIBE_STRUCT(Aimed, (), (allowed, mode, bonus, ac, cover_dc, reasons))

/// Any action on the creature's sheet, by its id.
struct Act {
  static constexpr std::string_view verb = "act";
  std::string who;
  std::string action;
  std::optional<std::string> target;
  std::optional<Names> more_targets;
  std::optional<Numbers> square;
  std::optional<Numbers> point;
  std::optional<int> level;
  std::optional<std::string> choice;
  std::optional<Names> group;
};
BOOST_DESCRIBE_STRUCT(Act, (),
                      (who, action, target, more_targets, square, point, level, choice, group))

struct UseItem {
  static constexpr std::string_view verb = "use";
  std::string who;
  std::string item;
  std::optional<std::string> target;
  std::optional<Numbers> square;
};
BOOST_DESCRIBE_STRUCT(UseItem, (), (who, item, target, square))

struct Mount {
  static constexpr std::string_view verb = "mount";
  std::string who;
  std::string target;
};
BOOST_DESCRIBE_STRUCT(Mount, (), (who, target))

struct Mounted {
  bool controlled = false;
};
BOOST_DESCRIBE_STRUCT(Mounted, (), (controlled))

struct Opponent {
  std::string who;
  Skill skill = Skill::athletics;
};
BOOST_DESCRIBE_STRUCT(Opponent, (), (who, skill))

/// A check, a save or a contest.
struct Test {
  static constexpr std::string_view verb = "test";
  std::string who;
  std::optional<Ability> ability;
  std::optional<Skill> skill;
  std::optional<bool> save;
  std::optional<Mode> mode;
  std::optional<int> dc;
  std::optional<Opponent> against;
};
BOOST_DESCRIBE_STRUCT(Test, (), (who, ability, skill, save, mode, dc, against))

struct Tested {
  std::int64_t total = 0;
  std::optional<bool> success;
};
BOOST_DESCRIBE_STRUCT(Tested, (), (total, success))

// The order of turns.

struct Ambush {
  std::string kind;
  std::optional<Names> by;
};
BOOST_DESCRIBE_STRUCT(Ambush, (), (kind, by))

struct Combat {
  static constexpr std::string_view verb = "combat";
  Names order;
  std::optional<Names> surprised;
  std::optional<Ambush> surprise;
};
BOOST_DESCRIBE_STRUCT(Combat, (), (order, surprised, surprise))

struct Join {
  static constexpr std::string_view verb = "join";
  std::string who;
  std::optional<Names> group;
  std::optional<int> initiative;
  std::optional<bool> surprised;
};
BOOST_DESCRIBE_STRUCT(Join, (), (who, group, initiative, surprised))

struct NextTurn {
  static constexpr std::string_view verb = "next-turn";
};
BOOST_DESCRIBE_STRUCT(NextTurn, (), ())

struct Turn {
  int round = 0;
  Ids turn;
  Names order;
};
BOOST_DESCRIBE_STRUCT(Turn, (), (round, turn, order))

struct EndCombat {
  static constexpr std::string_view verb = "end-combat";
};
BOOST_DESCRIBE_STRUCT(EndCombat, (), ())

// What the DM does to a creature.

struct Harm {
  static constexpr std::string_view verb = "damage";
  std::string who;
  int amount = 0;
  std::optional<DamageType> type;
  std::optional<bool> critical;
  std::optional<bool> magical;
  std::optional<Save> save;
  std::optional<std::string> choice;  ///< If the rules offer one at 0 hit points.
};
BOOST_DESCRIBE_STRUCT(Harm, (), (who, amount, type, critical, magical, save, choice))

struct Heal {
  static constexpr std::string_view verb = "heal";
  std::string who;
  int amount = 0;
  std::optional<bool> temporary;
};
BOOST_DESCRIBE_STRUCT(Heal, (), (who, amount, temporary))

struct Exhaust {
  static constexpr std::string_view verb = "exhaust";
  std::string who;
};
BOOST_DESCRIBE_STRUCT(Exhaust, (), (who))

struct Rest {
  static constexpr std::string_view verb = "rest";
  std::optional<std::string> who;
  std::string kind;
  std::optional<bool> safe;
};
BOOST_DESCRIBE_STRUCT(Rest, (), (who, kind, safe))

struct Wait {
  static constexpr std::string_view verb = "wait";
  int minutes = 0;
};
BOOST_DESCRIBE_STRUCT(Wait, (), (minutes))

struct Enchant {
  static constexpr std::string_view verb = "effect";
  std::string who;
  std::optional<std::string> spell;
  std::optional<int> level;
  std::optional<std::string> id;
  std::optional<bool> on;
};
BOOST_DESCRIBE_STRUCT(Enchant, (), (who, spell, level, id, on))

struct Affect {
  static constexpr std::string_view verb = "affect";
  std::string who;
  Impact impact;
  std::optional<Save> save;
  std::optional<std::string> source;
};
BOOST_DESCRIBE_STRUCT(Affect, (), (who, impact, save, source))

Result<Struck> perform(Session& session, const Attack& step);
Result<Aimed> perform(Session& session, const Aim& step);
Result<Struck> perform(Session& session, const Act& step);
Result<Struck> perform(Session& session, const UseItem& step);
Result<Mounted> perform(Session& session, const Mount& step);
Result<Tested> perform(Session& session, const Test& step);

Result<Turn> perform(Session& session, const Combat& step);
Result<Turn> perform(Session& session, const Join& step);
Result<Turn> perform(Session& session, const NextTurn& step);
Result<Nothing> perform(Session& session, const EndCombat& step);

Result<Nothing> perform(Session& session, const Harm& step);
Result<Nothing> perform(Session& session, const Heal& step);
Result<Nothing> perform(Session& session, const Exhaust& step);
Result<Nothing> perform(Session& session, const Rest& step);
Result<Nothing> perform(Session& session, const Wait& step);
Result<Nothing> perform(Session& session, const Enchant& step);
Result<Nothing> perform(Session& session, const Affect& step);

}  // namespace earshot::scenario
