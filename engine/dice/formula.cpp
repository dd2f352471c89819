#include "engine/dice/formula.hpp"

#include <cstdint>
#include <cstdlib>
#include <stdexcept>
#include <utility>
#include <vector>

#include "engine/dice/parse.hpp"

namespace earshot {
namespace {

using dice::Operator;

/// A browser's numbers are exact up to here, and a sum of two cannot overflow.
constexpr std::int64_t largest_value = 1'000'000'000'000'000;

tl::unexpected<Refusal> refuse_too_large() {
  return refuse("The result is too large: it may be at most {}.", largest_value);
}

Result<std::int64_t> calculate(std::int64_t left, Operator operation, std::int64_t right) {
  switch (operation) {
    case Operator::add: return left + right;
    case Operator::subtract: return left - right;
    case Operator::multiply:
      if (right != 0 && std::abs(left) > largest_value / std::abs(right)) return refuse_too_large();
      return left * right;
    case Operator::divide: {
      if (right == 0) return refuse("The formula divides by zero.");
      const bool was_rounded_up = left % right != 0 && (left < 0) != (right < 0);
      return (left / right) - (was_rounded_up ? 1 : 0);
    }
  }
  throw std::logic_error{"unknown operator"};
}

}  // namespace

Result<protocol::RollResult> roll_formula(std::string_view formula, const DieSource& die) {
  const auto parsed = dice::parse_formula(formula);
  if (!parsed) return refusal_of(parsed);

  protocol::RollResult result{.formula = parsed->text, .comment = parsed->comment};
  dice::PoolRoller roller{die};
  std::vector<std::int64_t> values;
  for (const dice::Instruction& instruction : parsed->postfix) {
    if (const auto* number = std::get_if<int>(&instruction)) {
      values.push_back(*number);
    } else if (const auto* pool = std::get_if<dice::Pool>(&instruction)) {
      auto term = roller.roll(*pool);
      if (!term) return refusal_of(term);
      values.push_back(dice::total_of(*term));
      result.terms.push_back(std::move(*term));
    } else {
      const std::int64_t right = values.back();
      values.pop_back();
      const auto value = calculate(values.back(), std::get<Operator>(instruction), right);
      if (!value) return refusal_of(value);
      if (std::abs(*value) > largest_value) return refuse_too_large();
      values.back() = *value;
    }
  }
  result.total = values.back();
  return result;
}

}  // namespace earshot
