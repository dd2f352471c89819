#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/state/ids.hpp"
#include "protocol/words.hpp"

namespace earshot {

struct Walking {
  static constexpr std::string_view tag = "walking";
  CreatureId walker{};
  Square from;
  std::vector<Square> ahead;
  bool wary = false;  ///< It pauses where it first notices an enemy.
};
BOOST_DESCRIBE_STRUCT(Walking, (), (walker, from, ahead, wary))

using Step = std::variant<Walking>;

/// Put to the creature's holder. The DM may answer too.
struct Question {
  CreatureId creature{};
  std::string text;
  std::vector<std::string> choices;
};
BOOST_DESCRIBE_STRUCT(Question, (), (creature, text, choices))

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
