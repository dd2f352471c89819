#pragma once

// Keeps the dice of a deed, and which of them each line of a log shows.

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/state/take.hpp"
#include "engine/view/accounts.hpp"

namespace earshot {

void note_throws(Take& take, const std::string& stream, const protocol::RollResult& roll);

/// Finds the throws of a roll that is being told. Rolls are told in the order in which they fell.
SeenRoll claim_throws(Take& take, const protocol::RollResult& roll, const Creature* roller);

/// The same for a happening. A wound stands for the damage that was rolled last.
std::optional<SeenRoll> claim_throws(Take& take, const Happening& happening,
                                     const SeenRoll& last_damage);

/// The roll as a seat that is told this fact has it, if the fact shows it or what it did to the
/// party.
std::optional<SeenRoll> as_seen(SeenRoll roll, const Happening& happening,
                                const protocol::Fact& fact);

/// Makes dice fall as they did before, but for some.
class LoadedDice {
 public:
  LoadedDice() = default;
  LoadedDice(const std::vector<Throw>& throws, const std::vector<int>& except);

  /// Nothing for a die that is to be rolled afresh.
  std::optional<int> next(const std::string& stream, int sides);

 private:
  std::map<std::pair<std::string, int>, std::deque<std::optional<int>>> faces_;
};

}  // namespace earshot
