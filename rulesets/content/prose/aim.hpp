#pragma once

// Reads whom a power can affect, and from how far. Each takes text that is ready for reading.

#include <string_view>

#include "protocol/power.hpp"

namespace earshot::prose {

/// From the words between an attack's bonus and "Hit:". False if they give no distance.
bool read_reach(std::string_view text, Power& power);

/// From the words that lead up to a saving throw. False if they give no distance.
bool read_aim(std::string_view text, Power& power);

}  // namespace earshot::prose
