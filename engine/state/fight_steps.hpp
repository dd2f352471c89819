#pragma once

// The steps of attacks, spells, reactions and turns, with the dice that have already fallen.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/state/ids.hpp"
#include "protocol/commands.hpp"
#include "protocol/events.hpp"

namespace earshot {

/// A d20 with all that was added to it.
struct Rolled : Sparse {
  protocol::RollResult result;
  int natural = 0;
  int total = 0;  ///< It differs from the result's where that shows only what its roller believes.
  Mode mode = Mode::normal;
  bool fails = false;     ///< Whatever the total.
  bool succeeds = false;  ///< Likewise.
  std::vector<std::string> reasons;
};
BOOST_DESCRIBE_STRUCT(Rolled, (), (result, natural, total, mode, fails, succeeds, reasons))

/// What one use of a power does to one target.
struct Blow : Sparse {
  std::optional<CreatureId> target;  ///< Absent, its square is empty.
  Square at;
  bool guessed = false;  ///< It was aimed at the square.
  Cover cover = Cover::none;
  int armour_class = 0;  ///< What the rules add to its target's, against this attack.
  bool melee = false;
  std::optional<Rolled> attack;
  std::vector<std::string> known_reasons;  ///< Those that the attacker's player may be told.
  bool misses = false;
  bool critical = false;
  std::vector<Impact> additions;
  std::optional<Rolled> save;
  bool saved = false;
};
BOOST_DESCRIBE_STRUCT(Blow, (),
                      (target, at, guessed, cover, armour_class, melee, attack, known_reasons,
                       misses, critical, additions, save, saved))

/// A `zone` strikes for its caster, and the DM's `ruling` may name a source. Neither is its deed.
BOOST_DEFINE_FIXED_ENUM_CLASS(Agency, std::uint8_t, user, zone, ruling)

struct Use : Sparse {
  std::optional<CreatureId> user;  ///< Absent, it is the DM's doing.
  Power power;
  std::optional<CastingId> casting;
  std::optional<Point> origin;      ///< From which it pushes. Absent, its user.
  std::optional<std::string> form;  ///< The monster that its targets become.
  bool opportunity = false;
  bool provoked = false;  ///< Reactions come before it.
  Agency agency = Agency::user;
  std::vector<Blow> blows;
};
BOOST_DESCRIBE_STRUCT(Use, (),
                      (user, power, casting, origin, form, opportunity, provoked, agency, blows))

/// A creature's chance to use a power out of the ordinary run of turns.
struct Opening {
  CreatureId creature{};
  std::string power;
  std::string habit;
  std::string text;
  std::optional<int> level;
  std::optional<CreatureId> target;
  std::size_t use = 0;  ///< With `blow`, what it answers.
  std::size_t blow = 0;
  std::optional<bool> entering;  ///< True if its target has just come into reach.
};
BOOST_DESCRIBE_STRUCT(Opening, (),
                      (creature, power, habit, text, level, target, use, blow, entering))

struct Offering : Sparse {
  std::vector<Opening> open;   ///< Still to be offered.
  std::vector<Opening> shown;  ///< On the card that waits for its answer.
  std::vector<Opening> taken;
};
BOOST_DESCRIBE_STRUCT(Offering, (), (open, shown, taken))

/// Each but the first starts with what was offered at the end of the one before.
BOOST_DEFINE_FIXED_ENUM_CLASS(Phase, std::uint8_t, attacks, hits, saves, impacts)

/// All the uses of one command go through each phase together, so that their prompts do too.
struct Resolving : Sparse {
  static constexpr std::string_view tag = "resolving";
  std::vector<Use> uses;
  protocol::Ruling ruling;
  Phase phase = Phase::attacks;
  Offering offering;
  bool race = false;  ///< The higher attack roll lands first, and may stop the others.
};
BOOST_DESCRIBE_STRUCT(Resolving, (), (uses, ruling, phase, offering, race))

struct Reacting {
  static constexpr std::string_view tag = "reacting";
  Offering offering;
};
BOOST_DESCRIBE_STRUCT(Reacting, (), (offering))

/// The DM has asked a player for a roll.
struct Asking {
  static constexpr std::string_view tag = "asking";
  CreatureId creature{};
  protocol::Test test;
  std::optional<Mode> mode;
  std::optional<int> dc;
};
BOOST_DESCRIBE_STRUCT(Asking, (), (creature, test, mode, dc))

/// A rule has put a question, and keeps here what it needs to take in the answer.
struct Consulting : Sparse {
  static constexpr std::string_view tag = "consulting";
  std::string rule;
  CreatureId creature{};
  std::string text;
  std::vector<int> numbers;
  std::optional<Use> use;
};
BOOST_DESCRIBE_STRUCT(Consulting, (), (rule, creature, text, numbers, use))

BOOST_DEFINE_FIXED_ENUM_CLASS(Juncture, std::uint8_t, ending, passing, starting)

struct Turning {
  static constexpr std::string_view tag = "turning";
  SceneId scene{};
  Juncture juncture = Juncture::ending;
};
BOOST_DESCRIBE_STRUCT(Turning, (), (scene, juncture))

}  // namespace earshot
