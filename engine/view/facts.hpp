#pragma once

#include "engine/perception/awareness.hpp"
#include "engine/view/viewpoint.hpp"
#include "protocol/queries.hpp"

namespace earshot {

/// The ruling on a pair as it stands.
Verdict verdict_on(const Game& game, const Creature& viewer, const Creature& target);

/// How one of the seat's creatures perceives another that the seat knows of, with reasons.
/// A player's reasons name only what the player knows.
protocol::Facts facts_between(const Viewpoint& seat, const Creature& viewer,
                              const Creature& target);

}  // namespace earshot
