#pragma once

// Going up and down, on wings or by falling.

#include "engine/play/play.hpp"
#include "protocol/commands.hpp"

namespace earshot::rulesets {

/// Straight up or down, for as much movement. Whoever lands gets off any item that bore it.
Result<> fly_to(Play& play, const Creature& creature, Feet elevation, const protocol::Act& act);

}  // namespace earshot::rulesets
