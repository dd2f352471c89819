// formula  = sum ["#" comment]
// sum      = product {("+" | "-") product}
// product  = factor {("*" | "/") factor}
// factor   = ["+" | "-"] (number | pool | "(" sum ")") ["[" label "]"]
// pool     = [number] "d" (number | "%") {modifier}
// modifier = ("kh" | "k" | "kl" | "dh" | "dl") [number] | "!" | "min" number
//          | ("r" | "ro" | "rr") ["=" | "<" | "<=" | ">" | ">="] number

#include "engine/dice/parse.hpp"

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

#include "engine/dice/cursor.hpp"
#include "protocol/text.hpp"

namespace earshot::dice {
namespace {

constexpr std::size_t most_characters = 1'000;
constexpr int most_dice = 1'000;
constexpr int deepest_nesting = 20;

std::optional<Selection> take_selection(Cursor& cursor) {
  using enum Selection::Verb;
  using enum Selection::End;
  if (cursor.take("kl")) return Selection{keep, lowest};
  if (cursor.take({"kh", "k"})) return Selection{keep, highest};
  if (cursor.take("dl")) return Selection{drop, lowest};
  if (cursor.take("dh")) return Selection{drop, highest};
  return std::nullopt;
}

Result<Reroll> take_reroll(Cursor& cursor) {
  const bool repeats = cursor.take("r");
  if (!repeats) cursor.take("o");
  const bool below = cursor.take("<");
  const bool above = !below && cursor.take(">");
  const int strictness = cursor.take("=") ? 0 : 1;

  return cursor.take_number("the face to reroll").map([&](int face) -> Reroll {
    if (below) return {1, face - strictness, repeats};
    if (above) return {face + strictness, std::numeric_limits<int>::max(), repeats};
    return {face, face, repeats};
  });
}

/// Takes each kind of modifier at most once. A second is left where it is, and so is refused.
Result<> take_modifiers(Cursor& cursor, Pool& pool) {
  while (true) {
    if (!pool.explodes && cursor.take("!")) {
      pool.explodes = true;
    } else if (!pool.minimum && cursor.take("min")) {
      const auto minimum = cursor.take_number("the lowest value of a die");
      if (!minimum) return refusal_of(minimum);
      pool.minimum = *minimum;
    } else if (!pool.reroll && cursor.take("r")) {
      const auto reroll = take_reroll(cursor);
      if (!reroll) return refusal_of(reroll);
      pool.reroll = *reroll;
    } else if (auto selection = pool.selection ? std::nullopt : take_selection(cursor)) {
      const auto count = cursor.at_number() ? cursor.take_number("how many dice") : 1;
      if (!count) return refusal_of(count);
      selection->count = *count;
      pool.selection = selection;
    } else {
      return {};
    }
  }
}

Result<> check_rollable(const Pool& pool) {
  if (pool.count == 0) return refuse("\"{}\" has no dice to roll.", pool.notation);
  if (pool.sides == 0) return refuse("\"{}\" needs a die with at least one side.", pool.notation);
  if (pool.selection && pool.selection->count > pool.count && !pool.explodes) {
    return refuse("\"{}\" keeps or drops more dice than it rolls.", pool.notation);
  }

  int lowest_standing = 1;
  if (pool.reroll && pool.reroll->repeats && pool.reroll->lowest <= 1) {
    if (pool.reroll->highest >= pool.sides) {
      return refuse("\"{}\" rerolls every face, so it would never stop.", pool.notation);
    }
    lowest_standing = std::max(1, pool.reroll->highest + 1);
  }
  if (pool.explodes && lowest_standing == pool.sides) {
    return refuse("\"{}\" explodes every time, so it would never stop.", pool.notation);
  }
  return {};
}

class Parser {
 public:
  explicit Parser(std::string_view text) : cursor_{text} {}

  Result<Formula> formula() && {
    const Cursor start = cursor_;
    if (const auto parsed = sum(); !parsed) return refusal_of(parsed);
    Formula formula{.text = std::string{cursor_.since(start)}, .postfix = std::move(postfix_)};

    const bool has_comment = cursor_.take("#");
    if (cursor_.rest().empty()) return formula;
    if (!has_comment) return cursor_.expected("+, -, *, / or a # comment");
    formula.comment = cursor_.rest();
    return formula;
  }

 private:
  // Besides the keyboard's signs, these take the ones that come with text pasted from a book.
  std::optional<Operator> take_sign() {
    if (cursor_.take("+")) return Operator::add;
    if (cursor_.take({"-", "−", "–"})) return Operator::subtract;
    return std::nullopt;
  }

  std::optional<Operator> take_scaling() {
    if (cursor_.take({"*", "×"})) return Operator::multiply;
    if (cursor_.take({"/", "÷"})) return Operator::divide;
    return std::nullopt;
  }

  Result<> sum() {
    Result<> parsed = product();
    while (const auto sign = parsed ? take_sign() : std::nullopt) {
      parsed = product();
      postfix_.emplace_back(*sign);
    }
    return parsed;
  }

  Result<> product() {
    Result<> parsed = factor();
    while (const auto scaling = parsed ? take_scaling() : std::nullopt) {
      parsed = factor();
      postfix_.emplace_back(*scaling);
    }
    return parsed;
  }

  Result<> factor() {
    const std::size_t first = postfix_.size();
    const auto sign = take_sign();
    if (sign) postfix_.emplace_back(0);
    if (auto parsed = cursor_.take("(") ? group() : number_or_pool(); !parsed) return parsed;
    if (sign) postfix_.emplace_back(*sign);
    return cursor_.take("[") ? label(std::span{postfix_}.subspan(first)) : Result<>{};
  }

  Result<> group() {
    if (++nesting_ > deepest_nesting) {
      return refuse("Parentheses may be nested at most {} deep.", deepest_nesting);
    }
    if (auto parsed = sum(); !parsed) return parsed;
    if (!cursor_.take(")")) return cursor_.expected("a closing )");
    --nesting_;
    return {};
  }

  Result<> number_or_pool() {
    const Cursor start = cursor_;
    if (cursor_.take("d")) return pool(1, start);

    const auto number = cursor_.take_number("a number or a die");
    if (!number) return refusal_of(number);
    if (cursor_.take("d")) return pool(*number, start);
    postfix_.emplace_back(*number);
    return {};
  }

  Result<> pool(int count, const Cursor& start) {
    const auto sides = cursor_.take("%") ? 100 : cursor_.take_number("the number of sides");
    if (!sides) return refusal_of(sides);

    Pool pool{.count = count, .sides = *sides};
    if (auto taken = take_modifiers(cursor_, pool); !taken) return taken;
    pool.notation = cursor_.since(start);
    if (auto rollable = check_rollable(pool); !rollable) return rollable;

    dice_ += count;
    if (dice_ > most_dice) {
      return refuse("\"{}\" takes the formula past its limit of {} dice.", pool.notation,
                    most_dice);
    }
    postfix_.emplace_back(std::move(pool));
    return {};
  }

  /// Labels each of these pools that has no label of its own.
  Result<> label(std::span<Instruction> labelled) {
    const auto text = cursor_.take_until(']');
    if (!text) return refuse("The label \"[{}\" has no closing ].", cursor_.rest());
    for (Instruction& instruction : labelled) {
      auto* const pool = std::get_if<Pool>(&instruction);
      if (pool != nullptr && !pool->label && !text->empty()) pool->label = *text;
    }
    return {};
  }

  Cursor cursor_;
  std::vector<Instruction> postfix_;
  int dice_ = 0;
  int nesting_ = 0;
};

}  // namespace

Result<Formula> parse_formula(std::string_view text) {
  if (characters_in(text) > most_characters) {
    return refuse("A formula may have at most {} characters.", most_characters);
  }
  if (Cursor{text}.rest().empty()) return refuse("Say what to roll, such as 2d6+3.");
  return Parser{text}.formula();
}

}  // namespace earshot::dice
