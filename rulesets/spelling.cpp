#include "rulesets/spelling.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>
#include <vector>

#include <fmt/format.h>

namespace earshot::rulesets {
namespace {

/// How many letters must be added, dropped or changed, case aside.
std::size_t distance_between(std::string_view typed, std::string_view name) {
  std::vector<std::size_t> row(name.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const unsigned char letter : typed) {
    std::size_t diagonal = row.front()++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t changed = diagonal + (std::tolower(letter) == name[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({changed, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string suggestion_for(std::string_view typed, std::span<const std::string> names) {
  constexpr std::size_t longest = 100;
  if (names.empty() || typed.size() > longest) return {};
  const std::string& nearest = *std::ranges::min_element(
      names, {}, [&](const std::string& name) { return distance_between(typed, name); });
  const bool is_near =
      distance_between(typed, nearest) <= std::max(typed.size(), nearest.size()) / 2;
  return is_near ? fmt::format(" Did you mean \"{}\"?", nearest) : "";
}

}  // namespace earshot::rulesets
