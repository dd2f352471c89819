#pragma once

// Getting at a fixture.

#include "engine/play/play.hpp"
#include "protocol/tabletop.hpp"

namespace earshot {

/// It may be seen through bars or a window, or remembered behind a door.
bool can_step_onto(const Play& play, const Creature& creature, const Fixture& fixture);

/// As the seat knows it, if that is beside the creature.
Result<protocol::FixtureInfo> fixture_within_reach(const Viewpoint& seat, const Creature& creature,
                                                   Handle handle);

/// The fixture itself, unless it is no longer as the seat knows it, or a wall is in the way.
const Fixture* fixture_at_hand(const Play& play, const Creature& creature, Handle handle);

/// Shows its goods to the party.
void open_to_party(Play& play, Fixture container);

}  // namespace earshot
