#pragma once

#include "engine/perception/awareness.hpp"
#include "engine/perception/cover.hpp"
#include "engine/view/viewpoint.hpp"
#include "protocol/queries.hpp"

namespace earshot {

/// The ruling on a pair as it stands.
Verdict verdict_on(const Game& game, const Creature& viewer, const Creature& target);

/// By the walls that the seat knows, and the target as the seat sees it.
CoverRuling known_cover(const Viewpoint& seat, const Creature& viewer, Creature target);
/// The same for whatever might fill a space.
CoverRuling known_cover(const Viewpoint& seat, const Creature& viewer, const Space& space);

/// How one of the seat's creatures perceives another that the seat knows of, with reasons.
/// A player's reasons name only what the player knows.
protocol::Facts facts_between(const Viewpoint& seat, const Creature& viewer,
                              const Creature& target);

}  // namespace earshot
