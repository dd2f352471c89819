#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "engine/dice/formula.hpp"

namespace earshot::dice {

/// Which faces are rolled again.
struct Reroll {
  int lowest = 0;
  int highest = 0;
  bool repeats = false;  ///< Until the face is another; otherwise the second roll stands.
};

/// Which dice count, as in "keep the highest 1" or "drop the lowest 1".
struct Selection {
  enum class Verb : std::uint8_t { keep, drop };
  enum class End : std::uint8_t { highest, lowest };

  Verb verb = Verb::keep;
  End end = End::highest;
  int count = 1;
};

/// Dice of one kind that are rolled together, such as "4d6dl1". The modifiers apply in the order
/// of these members, however they were written.
struct Pool {
  std::string notation;
  std::optional<std::string> label;
  int count = 1;
  int sides = 0;
  std::optional<Reroll> reroll;
  bool explodes = false;
  std::optional<int> minimum;
  std::optional<Selection> selection;
};

/// Rolls the pools of one formula, which share an allowance of rerolls and explosions.
class PoolRoller {
 public:
  static constexpr int most_extra_dice = 1'000;

  explicit PoolRoller(const DieSource& die) : die_{&die} {}

  Result<protocol::DiceTerm> roll(const Pool& pool);

 private:
  const DieSource* die_;
  int extra_dice_ = 0;
};

/// The sum of the dice that count.
std::int64_t total_of(const protocol::DiceTerm& term);

}  // namespace earshot::dice
