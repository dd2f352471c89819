#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/dice/pool.hpp"

namespace earshot::dice {

enum class Operator : std::uint8_t { add, subtract, multiply, divide };

/// A number or a pool gives a value; an operator combines the last two.
using Instruction = std::variant<int, Pool, Operator>;

struct Formula {
  std::string text;
  std::vector<Instruction> postfix;
  std::optional<std::string> comment;
};

/// Finds every mistake that does not depend on how the dice fall.
Result<Formula> parse_formula(std::string_view text);

}  // namespace earshot::dice
