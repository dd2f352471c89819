#pragma once

// How far the party gets, before any die is rolled.

#include <vector>

#include "engine/view/viewpoint.hpp"
#include "protocol/adventure_commands.hpp"
#include "protocol/queries.hpp"

namespace earshot {

inline constexpr int hours_in_day_of_travel = 8;

/// The table's first if the journey names none that it has.
const Terrain& terrain_of(const Rules& rules, const Journey& journey);

/// Those with the party who are alive, by name.
std::vector<const Creature*> travellers(const World& world);

/// Those on whose legs they go: a mount in place of its rider.
std::vector<const Creature*> walkers_among(const World& world,
                                           const std::vector<const Creature*>& party);

/// Those who do this, and are able to at this pace.
std::vector<const Creature*> pursuing(const Game& game, Pursuit pursuit, Pace pace);

/// With what the pace does to it.
int passive_perception_at(Pace pace, const Creature& creature);

Result<protocol::Itinerary> itinerary_of(const Viewpoint& dm, const protocol::Travel& travel);

}  // namespace earshot
