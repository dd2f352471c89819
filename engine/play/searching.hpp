#pragma once

#include "engine/play/play.hpp"
#include "protocol/commands.hpp"

namespace earshot {

/// The Search action: one Perception roll against every hider, secret door and trap.
Result<> search(Play& play, const Creature& searcher, const protocol::Act& act);

}  // namespace earshot
