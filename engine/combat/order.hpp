#pragma once

// Who is in a fight, and whose turn it is.

#include <vector>

#include "engine/state/world.hpp"
#include "protocol/refusal.hpp"

namespace earshot {

/// Those of the squad who are alive and in the scene.
std::vector<const Creature*> members_of(const World& world, SceneId scene, const Squad& squad);

/// Those whose turn it is, or will be when the DM lets go of it.
std::vector<const Creature*> current_members(const World& world, const Fight& fight);

/// The fight in whose order the creature is, or null.
const Fight* fight_of(const World& world, const Creature& creature);

/// Whether its turn has started and not ended, held or not.
bool is_in_its_turn(const World& world, const Creature& creature);

/// Whether it takes a turn outside the order, while all else waits.
bool has_interlude(const World& world, const Creature& creature);

/// A card of reactions, or an urgent question, that holds up play in the scene, or null.
const Action* card_in(const World& world, SceneId scene);

/// Whether players are shown that the DM has the turn, whoever's it is.
bool is_with_dm(const World& world, const Fight& fight);

/// Refuses a creature that is in a fight, unless it may act now.
Result<> check_turn(const World& world, const Creature& creature, bool by_dm);

}  // namespace earshot
