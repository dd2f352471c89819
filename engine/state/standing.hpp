#pragma once

// The parts of a creature that a fight changes.

#include <optional>
#include <set>
#include <string>

#include "engine/state/ids.hpp"
#include "protocol/power.hpp"

namespace earshot {

/// An influence on one creature, with where it came from.
struct Influenced : Sparse {
  int number = 0;  ///< Counted for each creature.
  Influence influence;
  std::optional<CreatureId> source;
  std::optional<CastingId> casting;
  std::optional<Save> save;
  bool fresh = false;  ///< It came during the turn whose end it counts, which is then not counted.
  bool worn = false;   ///< It comes and goes with an item.
};
BOOST_DESCRIBE_STRUCT(Influenced, (), (number, influence, source, casting, save, fresh, worn))

/// What a creature has done since its turn last started.
struct Spent : Sparse {
  Feet movement{};
  int diagonals = 0;
  int dashes = 0;
  int actions = 0;  ///< Below 0 when it has been granted more.
  int attacks_left = 0;
  int legendary_actions = 0;
  bool hasted_action = false;
  bool bonus_action = false;
  bool reaction = false;
  bool disengaged = false;
  bool light_weapon = false;  ///< It has attacked with one.
  bool bonus_spell = false;
  bool levelled_spell = false;       ///< With an action.
  Ids fired;                         ///< Weapons that must be loaded again.
  std::set<CreatureId> hit;          ///< In melee.
  std::set<CreatureId> passes;       ///< Foes through whose space it may move.
  std::set<CastingId> zones;         ///< Those that have struck it in the present turn.
  std::set<FixtureId> hazards;       ///< Likewise.
  bool halted = false;               ///< For the rest of the present turn.
  int round = 0;                     ///< In which that turn started.
  std::optional<CreatureId> leader;  ///< Whose turn it shared.
};
BOOST_DESCRIBE_STRUCT(Spent, (),
                      (movement, diagonals, dashes, actions, attacks_left, legendary_actions,
                       hasted_action, bonus_action, reaction, disengaged, light_weapon, bonus_spell,
                       levelled_spell, fired, hit, passes, zones, hazards, halted, round, leader))

/// What the last steps of a walk mean for a jump.
struct Momentum {
  Feet run{};
  Feet leapt{};  ///< Above 0, it is in the air.

  auto operator<=>(const Momentum&) const = default;
};
BOOST_DESCRIBE_STRUCT(Momentum, (), (run, leapt))

struct Readied {
  std::string action;
  std::optional<int> level;
  std::optional<CastingId> casting;  ///< A readied spell is held by concentration.
};
BOOST_DESCRIBE_STRUCT(Readied, (), (action, level, casting))

}  // namespace earshot
