#pragma once

#include <iterator>
#include <ranges>
#include <string>

#include <fmt/format.h>

namespace earshot {

/// As a sentence has them: "Ann", "Ann and Bo", or "Ann, Bo and Cy".
std::string listed(const std::ranges::bidirectional_range auto& names) {
  if (names.empty()) return "";
  const auto last = std::prev(names.end());
  return fmt::format("{}{}{}", fmt::join(names.begin(), last, ", "),
                     last == names.begin() ? "" : " and ", *last);
}

}  // namespace earshot
