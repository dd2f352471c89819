#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "protocol/refusal.hpp"

namespace earshot::scenario {

/// Something in a scenario that keeps it from being played. It is thrown so that the runner can be
/// written in straight lines, and its text is a sentence for the scenario's author.
class Mistake : public std::runtime_error {
 public:
  template <class... Args>
  explicit Mistake(fmt::format_string<Args...> text, Args&&... args)
      : std::runtime_error{fmt::format(text, std::forward<Args>(args)...)} {}
};

/// Takes a refusal as the author's mistake.
template <class T>
T sure(Result<T> result) {
  if (!result) throw Mistake{"{}", result.error().reason};
  return *std::move(result);
}

/// Does some work, and adds to any mistake in it where that lies, such as "step 3".
template <class Work>
decltype(auto) within(std::string_view where, Work work) {
  try {
    return work();
  } catch (const Mistake& mistake) {
    throw Mistake{"{}: {}", where, mistake.what()};
  }
}

/// Calls `work` for each, with "wall 3" or "creature "gob"" as the place of any mistake.
template <class Texts, class Work>
void within_each(const Texts& texts, std::string_view noun, Work work) {
  int number = 0;
  for (const auto& text : texts) {
    ++number;
    std::optional<std::string> id;
    if constexpr (requires { text.id; }) id = text.id;
    within(id ? fmt::format("{} \"{}\"", noun, *id) : fmt::format("{} {}", noun, number),
           [&] { work(text); });
  }
}

}  // namespace earshot::scenario
