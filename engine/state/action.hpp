#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/state/fight_steps.hpp"
#include "engine/state/ids.hpp"
#include "engine/state/standing.hpp"
#include "protocol/commands.hpp"
#include "protocol/words.hpp"

namespace earshot {

struct Walking {
  static constexpr std::string_view tag = "walking";
  CreatureId walker{};
  Square from;
  std::vector<Square> ahead;
  bool wary = false;      ///< It pauses where it first notices an enemy.
  bool careful = false;   ///< It pauses before a square that would give it away to the party.
  bool free = false;      ///< It spends no movement, and provokes nothing.
  bool provoked = false;  ///< The reactions to its next step have been offered.
  bool slow = false;
  Momentum momentum;
  std::optional<CreatureId> mount;  ///< The walker steers it, and the squares are the mount's.
};
BOOST_DESCRIBE_STRUCT(Walking, (),
                      (walker, from, ahead, wary, careful, free, provoked, slow, momentum, mount))

/// What a player may do only if the DM agrees.
struct Consenting {
  static constexpr std::string_view tag = "consenting";
  SeatId seat{};
  CreatureId creature{};
  std::optional<protocol::CreatureEdit> edit;
  std::optional<protocol::EditStatistics> sheet;

  [[nodiscard]] bool takes_over() const { return !edit && !sheet; }
};
BOOST_DESCRIBE_STRUCT(Consenting, (), (seat, creature, edit, sheet))

using Step = std::variant<Walking, Consenting, Resolving, Reacting, Asking, Turning, Consulting>;

struct QuestionLine {
  CreatureId creature{};
  std::string text;
};
BOOST_DESCRIBE_STRUCT(QuestionLine, (), (creature, text))

/// Put to the creature's holder. The DM may answer too.
struct Question {
  CreatureId creature{};
  std::string text;
  std::vector<std::string> choices;
  bool for_dm = false;              ///< The holder never learns of it.
  std::vector<QuestionLine> lines;  ///< Of a card of reactions, which holds up its scene's fight.
  bool rolls = false;
  bool urgent = false;     ///< It holds up its scene's fight, as a card does.
  bool interlude = false;  ///< Its creature takes a turn meanwhile.
};
BOOST_DESCRIBE_STRUCT(Question, (),
                      (creature, text, choices, for_dm, lines, rolls, urgent, interlude))

/// An action in progress. It is plain data, so it survives a restart.
struct Action {
  static constexpr std::string_view stored_as = "action";
  ActionId id{};
  DeedId deed{};
  std::vector<Step> steps;  ///< A stack: the last runs next.
  Question waits_on;
};
BOOST_DESCRIBE_STRUCT(Action, (), (id, deed, steps, waits_on))

}  // namespace earshot
