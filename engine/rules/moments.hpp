#pragma once

// The moments of play at which a ruleset may act. Unlike a question, each comes once, of the truth,
// and a rule may roll, write and recount through `play`.

#include <optional>
#include <set>
#include <string_view>
#include <vector>

#include "engine/play/play.hpp"
#include "engine/state/party.hpp"

namespace earshot {

struct Harm;
struct Intent;

/// A creature has paid for an activity or a power, and is about to do it.
struct Attempting {
  Play* play = nullptr;
  CreatureId creature{};
  const Intent* intent = nullptr;  ///< Null for an activity.
  bool takes_action = false;       ///< It is an action, or the first attack of one.
  bool fails = false;              ///< What it paid is lost.
};

/// An attack is about to be rolled, unless a rule gives the blow its roll. It may change the
/// target.
struct AttackBegins {
  Play* play = nullptr;
  const Use* use = nullptr;
  Blow* blow = nullptr;
  int cover_dc = 0;
};

struct Hit {
  Play* play = nullptr;
  CreatureId attacker{};
  const Blow* blow = nullptr;
};

/// A use is about to take effect on the targets of its blows.
struct Landing {
  Play* play = nullptr;
  Use* use = nullptr;
};

/// A creature is about to take damage, which its defences have not yet met.
struct Harming {
  Play* play = nullptr;
  CreatureId victim{};
  Harm* harm = nullptr;
};

/// A power is about to heal its target.
struct Mending {
  Play* play = nullptr;
  const Power* power = nullptr;
  CreatureId patient{};
  int healing = 0;
  int temporary = 0;
};

struct Bestowing {
  Influence* influence = nullptr;
};

/// A condition that stacks is imposed on a creature that has its highest level.
struct Overflow {
  Play* play = nullptr;
  CreatureId creature{};
  std::string_view condition;
};

/// One of the party has no hit points left, and is about to fall.
struct Falling {
  Play* play = nullptr;
  CreatureId creature{};
  std::string_view declined;  ///< The rule whose offer it has just turned down.
  bool postponed = false;
};

/// It was unconscious with no hit points, and has just regained some.
struct Waking {
  Play* play = nullptr;
  CreatureId creature{};
  bool by_death_save = false;
};

/// A command has changed what is on a creature's sheet.
struct GearChanged {
  Play* play = nullptr;
  CreatureId creature{};
};

struct TurnStarts {
  Play* play = nullptr;
  CreatureId creature{};
  std::vector<Use> uses;  ///< To be resolved.
};

struct TurnEnds {
  Play* play = nullptr;
  CreatureId creature{};
};

struct JoinsOrLeavesFight {
  Play* play = nullptr;
  CreatureId creature{};
};

struct TimePasses {
  Play* play = nullptr;
  CreatureId creature{};
  int minutes = 0;
};

/// The table's clock has moved on from one minute to a later one.
struct ClockRuns {
  Play* play = nullptr;
  int from = 0;
  int to = 0;

  /// How often it has reached this minute of a day.
  [[nodiscard]] int passes(int minute) const {
    const auto reached = [&](int time) {
      return (time + minutes_per_day - minute) / minutes_per_day;
    };
    return reached(to) - reached(from);
  }
};

struct LongRestBegins {
  Play* play = nullptr;
  const std::vector<const Creature*>* group = nullptr;
  std::optional<bool> safe;     ///< The DM's word.
  std::set<CreatureId> denied;  ///< For these it counts as a short one.
  bool eases_exhaustion = true;
};

struct Rested {
  Play* play = nullptr;
  CreatureId creature{};
  protocol::RestKind kind = protocol::RestKind::short_rest;  ///< By its length.
};

struct RollsToHide {
  Play* play = nullptr;
  CreatureId creature{};
  Odds odds;
};

/// It has rolled, and is about to be judged by all who have noticed it.
struct TakesCover {
  Play* play = nullptr;
  CreatureId creature{};
  std::optional<Hiding> hiding;
};

/// Perception has caught up with `changes`, and written what was `learnt`.
struct Perceived {
  Play* play = nullptr;
  const Changes* changes = nullptr;
  const Changes* learnt = nullptr;
};

/// A creature makes a sound on purpose.
struct Sounding {
  Play* play = nullptr;
  CreatureId creature{};
  Volume volume = Volume::normal;
  bool gives_away = true;  ///< To those who hear it.
};

/// A caster speaks the words of a spell.
struct Incanting {
  Play* play = nullptr;
  CreatureId caster{};
  const Spell* spell = nullptr;
  std::set<Pair> found;  ///< Besides those who hear its voice.
};

}  // namespace earshot
