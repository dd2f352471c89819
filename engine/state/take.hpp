#pragma once

// What is kept of a deed where the rules may have it played again with other dice.

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/state/ids.hpp"
#include "protocol/commands.hpp"

namespace earshot {

/// The dice of one term of a formula.
struct Throw : Sparse {
  std::string stream;
  int sides = 0;
  std::vector<int> faces;
  bool told = false;
};
BOOST_DESCRIBE_STRUCT(Throw, (), (stream, sides, faces, told))

using Repeatable =
    std::variant<protocol::Act, protocol::AnswerPrompt, protocol::Walk, protocol::RollTest,
                 protocol::EndTurn, protocol::RollInitiative, protocol::Affect>;

struct Played {
  SeatId seat{};
  Repeatable command;
  std::optional<CreatureId> asked;  ///< Whose prompt it answered.
  std::size_t thrown = 0;           ///< How many throws the deed had by its end.
};
BOOST_DESCRIBE_STRUCT(Played, (), (seat, command, asked, thrown))

struct Take : Sparse {
  std::vector<Played> moves;
  std::vector<Throw> throws;
};
BOOST_DESCRIBE_STRUCT(Take, (), (moves, throws))

/// A roll that a line of a log shows, or shows the outcome of.
struct SeenRoll : Sparse {
  std::string text;
  std::vector<int> throws;  ///< Their places in its deed's take.
  int sides = 0;            ///< Of its largest die, if the line shows its dice.
  bool is_strangers_save = false;
};
BOOST_DESCRIBE_STRUCT(SeenRoll, (), (text, throws, sides, is_strangers_save))

}  // namespace earshot
