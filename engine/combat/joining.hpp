#pragma once

// Coming into a fight's order, and going out of it.

#include <optional>
#include <vector>

#include "engine/play/play.hpp"

namespace earshot {

/// Those who are to take one place in the order.
struct Entering {
  std::vector<const Creature*> members;
  std::optional<int> initiative;  ///< Absent until it is rolled.
  bool surprised = false;
};

int roll_initiative(Play& play, const Creature& creature);

/// It can do nothing until its first turn has ended.
void take_by_surprise(Play& play, CreatureId id);

/// After all whose total is as high. They leave any place that they had.
void enter_order(Play& play, Fight& fight, const Entering& entering);

/// All but the one whose turn it is.
void drop_empty_squads(Fight& fight);

/// It rolls initiative. Its scene must have a fight.
void join_fight(Play& play, const Creature& creature);

/// Does nothing if its scene has no fight.
void leave_fight(Play& play, const Creature& creature);

/// Ends what only turns kept going, for one that has no more of them.
void stand_down(Play& play, CreatureId id);

}  // namespace earshot
