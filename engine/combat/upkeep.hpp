#pragma once

// What ends by itself, whichever step or command took away its ground.

#include "engine/play/play.hpp"

namespace earshot {

/// Ends the spells of those who are gone or cannot concentrate, and the holds that are broken.
void keep_up(Play& play);

/// That, and passes on a turn in which nobody is left.
void finish_upkeep(Play& play);

/// Ages a creature's influences and spells. Returns whether it is there, and not absent.
bool age(Play& play, CreatureId id, int minutes);

/// That, and lets one that is dying or stable come to its end or come round.
void let_time_pass(Play& play, CreatureId id, int minutes);

/// Ends what would last no longer than a round, where no turn would end it.
void end_the_fleeting(Play& play, CreatureId id);

}  // namespace earshot
