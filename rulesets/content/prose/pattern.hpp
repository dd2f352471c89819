#pragma once

// Regular expressions for the wording of stat blocks.

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace earshot::prose {

/// Thrown in place of a search that would take too long.
class TooIntricate : public std::runtime_error {
 public:
  TooIntricate() : std::runtime_error{"Its text is too intricate to read."} {}
};

struct Match {
  std::size_t start = 0;
  std::size_t end = 0;
  std::vector<std::string> groups;  ///< The whole, and then each group. One not matched is empty.

  const std::string& operator[](std::size_t group) const { return groups.at(group); }
  bool has(std::size_t group) const { return !groups.at(group).empty(); }
  /// Reads "+ 4", "-1" or "three". It is 0 for none, and at most a million.
  int number(std::size_t group) const;
};

/// Perl's syntax, ignoring case, with ^ and $ for the ends of the whole text. <ability>, <count>,
/// <condition>, <damage>, <dice>, <kind>, <name> and <size> each stand for any one of their kind.
class Pattern {
 public:
  explicit Pattern(std::string_view source);

  std::optional<Match> find(std::string_view text) const;
  bool is_in(std::string_view text) const { return find(text).has_value(); }
  std::vector<Match> find_all(std::string_view text) const;
  /// Finds the first match, and leaves a space in its place.
  std::optional<Match> take(std::string& text) const;
  /// In `replacement`, $1 stands for the first group.
  std::string replace(std::string_view text, const char* replacement) const;
  /// What lies between the matches, trimmed, unless it is empty.
  std::vector<std::string> split(std::string_view text) const;

 private:
  struct Compiled;
  std::shared_ptr<const Compiled> compiled_;
};

template <std::size_t Length>
struct PatternSource {
  constexpr PatternSource(const char (&text)[Length]) {  // NOLINT(modernize-avoid-c-arrays)
    std::ranges::copy(text, letters.begin());
  }
  std::array<char, Length> letters{};
};

/// It is compiled once, when it is first used.
template <PatternSource Source>
const Pattern& operator""_re() {
  static const Pattern pattern{Source.letters.data()};
  return pattern;
}

}  // namespace earshot::prose
