#pragma once

// What a ruleset's file can add to the game, and how a table's rules are shown.

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "protocol/map.hpp"
#include "protocol/statistics.hpp"

namespace earshot {

struct Condition : Sparse {
  std::string id;
  std::string label;
  std::optional<std::string> text;
  bool shows = false;  ///< Whoever sees the creature can tell.
  Modifiers modifiers;
  std::vector<Modifiers> levels;   ///< From 1 up, each in place of `modifiers`.
  std::optional<int> usual_level;  ///< Where none is given, as by a spell. Absent, 1.
  bool stacks = false;             ///< Imposing it again raises its level.
  std::set<Occurrence> ends_when;
};
BOOST_DESCRIBE_STRUCT(Condition, (),
                      (id, label, text, shows, modifiers, levels, usual_level, stacks, ends_when))

struct Trait : Sparse {
  std::string id;
  std::string label;
  Modifiers modifiers;
  Ids quickens;  ///< The actions that it makes bonus actions.
};
BOOST_DESCRIBE_STRUCT(Trait, (), (id, label, modifiers, quickens))

struct LightSource {
  std::string id;
  std::string label;
  Feet bright{};
  Feet dim{};
  std::string color = "#ffcf8f";
  std::optional<int> cone;          ///< Its width in degrees. It points where its bearer faces.
  std::optional<int> minutes;       ///< For which it burns. Absent, for ever.
  std::optional<std::string> fuel;  ///< The name of the item that is then used up.
};
BOOST_DESCRIBE_STRUCT(LightSource, (), (id, label, bright, dim, color, cone, minutes, fuel))

struct TableRow {
  int from = 0;
  std::optional<int> to;
  std::string text;  ///< Dice in double brackets, as in "[[1d4*10]] ft", are rolled with it.
  std::optional<Impact> impact;  ///< On the creature for which the table is rolled.
};
BOOST_DESCRIBE_STRUCT(TableRow, (), (from, to, text, impact))

/// Its rows cover each face of its die once.
struct RandomTable {
  std::string id;
  std::string label;
  int die = 0;
  std::vector<TableRow> rows;
  std::optional<std::string> group;
};
BOOST_DESCRIBE_STRUCT(RandomTable, (), (id, label, die, rows, group))

/// A kind of country to travel through.
struct Terrain : Sparse {
  std::string id;
  std::string label;
  bool difficult = false;            ///< It halves the distance.
  std::optional<int> navigation_dc;  ///< Absent, nobody gets lost in it.
  int foraging_dc = 0;
  std::string encounter_distance;  ///< A formula, in feet.
};
BOOST_DESCRIBE_STRUCT(Terrain, (),
                      (id, label, difficult, navigation_dc, foraging_dc, encounter_distance))

/// A trap that is ready to be placed.
struct TrapKind {
  std::string id;
  std::string label;
  Trap trap;
};
BOOST_DESCRIBE_STRUCT(TrapKind, (), (id, label, trap))

/// Numbers that are ready for a door, a chest or any other object.
struct ObjectKind {
  std::string id;
  std::string label;
  Size size = Size::medium;
  Sturdiness sturdiness;
};
BOOST_DESCRIBE_STRUCT(ObjectKind, (), (id, label, size, sturdiness))

/// A rule in words, for the DM's screen.
struct Article : Sparse {
  std::string id;
  std::string label;
  std::string group;
  std::string text;  ///< Markdown. An option's name in braces stands for its value at the table.
  Ids options;       ///< Those that change the rule.
};
BOOST_DESCRIBE_STRUCT(Article, (), (id, label, group, text, options))

/// All that a ruleset's file holds but its options. An entry replaces an inherited one with its id.
struct Supplement : Sparse {
  std::optional<std::string> name;
  std::optional<std::string> description;
  std::vector<Condition> conditions;
  std::vector<Trait> traits;
  std::vector<LightSource> lights;
  std::vector<Item> items;
  std::vector<RandomTable> tables;
  std::vector<Terrain> terrains;
  std::vector<TrapKind> traps;
  std::vector<ObjectKind> objects;
  std::vector<Article> articles;
};
BOOST_DESCRIBE_STRUCT(Supplement, (),
                      (name, description, conditions, traits, lights, items, tables, terrains,
                       traps, objects, articles))

namespace protocol {

/// Something to choose, by its id.
struct Term {
  std::string id;
  std::string label;
};
BOOST_DESCRIBE_STRUCT(Term, (), (id, label))

struct ConditionInfo : Sparse {
  std::string id;
  std::string label;
  std::optional<std::string> text;
  std::optional<int> levels;
  bool stacks = false;  ///< It takes one level more than it has, for what the rules make of that.
};
BOOST_DESCRIBE_STRUCT(ConditionInfo, (), (id, label, text, levels, stacks))

/// How `Vitals::exhaustion` counts.
struct ExhaustionInfo {
  std::string unit;  ///< "level" or "point".
  int fatal = 0;
};
BOOST_DESCRIBE_STRUCT(ExhaustionInfo, (), (unit, fatal))

BOOST_DEFINE_FIXED_ENUM_CLASS(Subject, std::uint8_t, creatures, scene, party)

/// A word of the DM's that a house rule asks for. `judge` gives it.
struct JudgementInfo : Sparse {
  std::string id;
  std::string label;
  std::string hint;
  Subject subject = Subject::creatures;
  std::vector<Term> choices;
};
BOOST_DESCRIBE_STRUCT(JudgementInfo, (), (id, label, hint, subject, choices))

/// A way to decide who is surprised.
struct SurpriseInfo {
  std::string id;
  std::string label;
  std::string hint;
  bool needs_ambushers = true;
};
BOOST_DESCRIBE_STRUCT(SurpriseInfo, (), (id, label, hint, needs_ambushers))

struct Bounds {
  int least = 0;
  int most = 0;
};
BOOST_DESCRIBE_STRUCT(Bounds, (), (least, most))

/// An option is one of its `choices`, a number within its `bounds`, or else a switch.
struct OptionInfo {
  std::string name;
  std::string label;
  std::string group;
  std::string description;               ///< For a switch, what holds while it is on.
  std::optional<std::string> on_change;  ///< What becomes of what it has kept.
  std::vector<std::string> choices;
  std::vector<std::string> meanings;  ///< A sentence for each choice.
  std::optional<Bounds> bounds;
};
BOOST_DESCRIBE_STRUCT(OptionInfo, (),
                      (name, label, group, description, on_change, choices, meanings, bounds))

/// An option in which a table differs from the standard rules.
struct HouseRule {
  std::string option;
  std::string group;
  std::string label;
  std::string text;
};
BOOST_DESCRIBE_STRUCT(HouseRule, (), (option, group, label, text))

}  // namespace protocol
}  // namespace earshot
