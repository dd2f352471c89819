#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/power.hpp"

namespace earshot::prose {

struct Multiattack {
  int attacks = 0;                   ///< 0 if the text gives no number.
  std::vector<std::string> routine;  ///< The first that it offers. Empty if that is not clear.
  std::vector<std::string> extras;   ///< What it may use as well, such as Frightful Presence.
};

Multiattack read_multiattack(std::string_view text, std::span<const Power> powers);

}  // namespace earshot::prose
