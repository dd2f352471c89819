#pragma once

#include "engine/rules/extensions.hpp"

namespace earshot {

/// Asks the DM to open a container that a player's creature looks into.
extern const Consultation looking_inside;

}  // namespace earshot
