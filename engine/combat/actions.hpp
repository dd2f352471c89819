#pragma once

// The actions that anyone can take. Each has been paid for, and its target is within reach.

#include "engine/play/play.hpp"
#include "protocol/commands.hpp"

namespace earshot {

Result<> dash(Play& play, const Creature& creature, const protocol::Act& act);
Result<> disengage(Play& play, const Creature& creature, const protocol::Act& act);
Result<> dodge(Play& play, const Creature& creature, const protocol::Act& act);
Result<> help(Play& play, const Creature& creature, const protocol::Act& act);
Result<> ready(Play& play, const Creature& creature, const protocol::Act& act);
Result<> use_object(Play& play, const Creature& creature, const protocol::Act& act);
Result<> give_first_aid(Play& play, const Creature& creature, const protocol::Act& act);

Result<> stand_up(Play& play, const Creature& creature, const protocol::Act& act);
Result<> drop_prone(Play& play, const Creature& creature, const protocol::Act& act);
Result<> lie_still(Play& play, const Creature& creature, const protocol::Act& act);
Result<> spend_hit_die(Play& play, const Creature& creature, const protocol::Act& act);
Result<> cling_to_life(Play& play, const Creature& creature, const protocol::Act& act);
Result<> take_own_form(Play& play, const Creature& creature, const protocol::Act& act);

/// What `ready` takes as its choice to ready a move.
inline constexpr std::string_view readied_move = "move";

/// The creature that the act names.
const Creature& target_of(const Play& play, const protocol::Act& act);

}  // namespace earshot
