#pragma once

// What the rules of a fight add to a walk.

#include "engine/combat/combatant.hpp"
#include "engine/movement/route.hpp"
#include "engine/play/play.hpp"

namespace earshot {

Burden burden_of(const Combatant& walker);

/// Whether the seat may have it walk this route now.
Result<> check_march(const Viewpoint& seat, const Creature& walker, const protocol::Route& route);

/// A readied move spends the reaction. Outside a fight, moving on ends what lasts a round.
void begin_march(Play& play, const Creature& walker);

/// Counts one step against the walker's movement, unless it has too little left.
bool pay_for_step(const Game& game, Creature& moved, Square from, Feet extra);

/// Brings along those whom it holds, and those who cling to it.
void bring_along(Play& play, const Creature& before, const Creature& moved);

}  // namespace earshot
