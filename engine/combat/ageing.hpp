#pragma once

// What the passing of time does to a creature outside a fight.

#include "engine/play/play.hpp"

namespace earshot {

/// Ages a creature's influences and spells. Returns whether it is there, and not absent.
bool age(Play& play, CreatureId id, int minutes);

/// That, and lets one that is dying or stable come to its end or come round.
void let_time_pass(Play& play, CreatureId id, int minutes);

/// Ends what would last no longer than a round, where no turn would end it.
void end_the_fleeting(Play& play, CreatureId id);

}  // namespace earshot
