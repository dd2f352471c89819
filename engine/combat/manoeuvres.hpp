#pragma once

// Actions that are decided by a contest. Each has been paid for, and its target is within reach.

#include "engine/play/play.hpp"
#include "protocol/commands.hpp"

namespace earshot {

Result<> grapple(Play& play, const Creature& creature, const protocol::Act& act);
Result<> let_go(Play& play, const Creature& creature, const protocol::Act& act);
Result<> escape(Play& play, const Creature& creature, const protocol::Act& act);
Result<> shove(Play& play, const Creature& creature, const protocol::Act& act);
Result<> knock_prone(Play& play, const Creature& creature, const protocol::Act& act);

// The optional ones.
Result<> shove_aside(Play& play, const Creature& creature, const protocol::Act& act);
Result<> climb_onto(Play& play, const Creature& creature, const protocol::Act& act);
Result<> dislodge(Play& play, const Creature& creature, const protocol::Act& act);
Result<> disarm(Play& play, const Creature& creature, const protocol::Act& act);
Result<> mark(Play& play, const Creature& creature, const protocol::Act& act);
Result<> overrun(Play& play, const Creature& creature, const protocol::Act& act);
Result<> tumble(Play& play, const Creature& creature, const protocol::Act& act);

/// Whether it has this effect from `source`: it is held by that creature, or clings to it.
bool is_bound_to(const Creature& creature, CreatureId source, Effect effect);

/// All who are so bound to the creature.
std::vector<const Creature*> bound_to(const World& world, const Creature& creature, Effect effect);

/// An influence on the creature that an action can end, or null.
const Influenced* bond_on(const Creature& creature);

}  // namespace earshot
