#pragma once

// Reads what befalls a target: the words after "Hit:", or after a saving throw.

#include <string>
#include <string_view>

#include "protocol/power.hpp"

namespace earshot::prose {

struct Outcome {
  Impact impact;
  std::optional<Size> largest;  ///< Of those who get more than damage.
  std::string whom;          ///< Such as "creature other than an undead", if not all need to save.
  bool halves = false;       ///< A successful save takes half of the damage.
  bool whole = true;         ///< Every word is accounted for.
  bool conditional = false;  ///< It came to an "if" that only the DM can judge.
};

/// `text` is ready for reading. Whatever lasts is called `name`, unless it is a grapple.
Outcome read_outcome(std::string_view text, const std::string& name);

/// "2d6 + 3" becomes "2d6+3".
std::string formula_from(std::string_view dice);

}  // namespace earshot::prose
