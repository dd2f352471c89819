#pragma once

// The activities of keeping out of sight.

#include "engine/play/play.hpp"
#include "protocol/commands.hpp"

namespace earshot {

Result<> hide(Play& play, const Creature& creature, const protocol::Act& act);
Result<> hide_from_all(Play& play, const Creature& creature, const protocol::Act& act);
Result<> stop_hiding(Play& play, const Creature& creature, const protocol::Act& act);
Result<> allow_hiding(Play& play, const Creature& creature, const protocol::Act& act);
Result<> peek(Play& play, const Creature& creature, const protocol::Act& act);
Result<> lean_back(Play& play, const Creature& creature, const protocol::Act& act);
Result<> switch_silence(Play& play, const Creature& creature, const protocol::Act& act);

}  // namespace earshot
