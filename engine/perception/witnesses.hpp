#pragma once

// What the party perceives of a creature, now or if it stood elsewhere.

#include <map>
#include <vector>

#include "engine/perception/perception.hpp"

namespace earshot {

/// What each party member knows of a creature, for those from whom it is not hidden.
using Witnesses = std::map<CreatureId, Awareness>;

Witnesses witnesses_of(const World& world, const Perception& perception, const Creature& creature);

/// Who would notice a creature that stood as `supposed` says, having been known to `so_far`.
Witnesses witnesses_if(const Perception& perception, const Creature& supposed,
                       const Witnesses& so_far);

/// The most that any of them knows.
Awareness best_of(const Witnesses& witnesses);

}  // namespace earshot
