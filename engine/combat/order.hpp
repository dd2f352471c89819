#pragma once

// Who is in a fight, and whose turn it is.

#include <optional>
#include <string_view>
#include <vector>

#include "engine/state/world.hpp"
#include "protocol/refusal.hpp"

namespace earshot {

/// Those who take the squad's turn, and are alive and in the scene.
std::vector<const Creature*> members_of(const World& world, const Fight& fight, const Squad& squad);

/// Whose turn it shares.
std::optional<CreatureId> leader_of(const Fight& fight, CreatureId creature);

/// Whether it has an initiative, which it keeps while it shares another's turn.
bool has_own_place(const Fight& fight, CreatureId creature);

/// Those whose turn it is, or will be when the DM lets go of it. A mount has no second
/// turn in a round by being mounted, or by being left.
std::vector<const Creature*> current_members(const World& world, const Fight& fight);

/// The fight in whose order the creature is, or null.
const Fight* fight_of(const World& world, const Creature& creature);

/// Whether its turn has started and not ended, held or not.
bool is_in_its_turn(const World& world, const Creature& creature);

/// Whether it keeps this action for its reaction, which it can take only outside its turn.
bool has_readied(const World& world, const Creature& creature, std::string_view action);

/// Whether it takes a turn outside the order, while all else waits.
bool has_interlude(const World& world, const Creature& creature);

/// A card of reactions, or an urgent question, that holds up play in the scene, or null.
const Action* card_in(const World& world, SceneId scene);

/// Whether players are shown that the DM has the turn, whoever's it is.
bool is_with_dm(const World& world, const Fight& fight);

/// Refuses a creature that is in a fight, unless it may act now.
Result<> check_turn(const World& world, const Creature& creature, bool by_dm);

}  // namespace earshot
