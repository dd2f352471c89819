#pragma once

// What the rules of a fight add to a walk.

#include "engine/combat/combatant.hpp"
#include "engine/movement/route.hpp"
#include "engine/play/play.hpp"

namespace earshot {

Burden burden_of(const Combatant& walker, bool slow);

/// Whether the seat may have it walk this route now.
Result<> check_march(const Viewpoint& seat, const Creature& walker, const protocol::Route& route);

/// A readied move spends the reaction. Outside a fight, moving on ends what lasts a round.
void begin_march(Play& play, const Creature& walker);

/// What one step truly takes. Outside a fight nobody pays its cost, which then leaves out what
/// other creatures add.
Effort effort_of(const Game& game, const Creature& before, const Creature& moved, Feet extra,
                 const Walking& walk);

/// Counts one step against the walker's movement, unless it has too little left.
bool pay_for_step(const Game& game, Creature& moved, Square from, Feet cost);

/// For what takes movement and is no step. `what` starts a sentence, as in "Standing up".
Result<> spend_movement(Play& play, const Creature& creature, Feet cost, const protocol::Act& act,
                        std::string_view what);

inline Feet half_speed_of(const Combatant& self) {
  return Feet{count(self.speed()) / 2};
}

/// Brings along its rider, those whom it holds, and those who cling to it.
void bring_along(Play& play, const Creature& before, const Creature& moved);

}  // namespace earshot
