#pragma once

#include <vector>

#include "engine/play/play.hpp"

namespace earshot {

/// Rolls a use's damage and healing, and lets each blow that is decided take effect. Returns those
/// who were harmed.
std::vector<CreatureId> make_impacts(Play& play, const Use& use);

}  // namespace earshot
