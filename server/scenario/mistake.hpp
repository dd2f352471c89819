#pragma once

#include <stdexcept>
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

}  // namespace earshot::scenario
