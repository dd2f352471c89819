#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "protocol/fight_view.hpp"

namespace earshot {

/// A reason that names its cause as none of the standard rules'.
inline std::string by_house_rule(const std::string& reason) {
  return reason + " (house rule)";
}

/// What a d20 is rolled with, and why.
struct Odds {
  struct Reason {
    Mode mode = Mode::normal;
    std::string text;
  };

  int bonus = 0;
  std::vector<std::string> dice;  ///< Further formulas, such as "1d4".
  std::vector<Reason> reasons;
  bool fails = false;
  bool succeeds = false;

  void add(Mode mode, std::string text) { reasons.push_back({mode, std::move(text)}); }

  [[nodiscard]] bool has(Mode mode) const {
    return std::ranges::find(reasons, mode, &Reason::mode) != reasons.end();
  }

  /// Any advantage and any disadvantage cancel.
  [[nodiscard]] Mode mode() const {
    if (has(Mode::advantage) == has(Mode::disadvantage)) return Mode::normal;
    return has(Mode::advantage) ? Mode::advantage : Mode::disadvantage;
  }

  /// The DM's word takes the place of every reason for either.
  void overrule(Mode mode) {
    std::erase_if(reasons, [](const Reason& reason) { return reason.mode != Mode::normal; });
    add(mode, "the DM's ruling");
  }

  [[nodiscard]] std::vector<std::string> in_words() const {
    std::vector<std::string> words;
    for (const auto& [mode, text] : reasons) {
      const char* lead = mode == Mode::advantage ? "advantage: " : "disadvantage: ";
      words.push_back(mode == Mode::normal ? text : lead + text);
    }
    return words;
  }
};

}  // namespace earshot
