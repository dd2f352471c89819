#pragma once

// What a creature can do through `act`. The wire and the client know these only by their offers.

#include <string_view>
#include <vector>

#include "engine/play/play.hpp"
#include "protocol/commands.hpp"

namespace earshot {

/// What the seat may have one of its creatures do.
std::vector<protocol::Offer> offers_to(const Viewpoint& seat, const Creature& creature);

/// Takes the action if it is on offer.
Result<> take_action(Play& play, const Creature& creature, const protocol::Act& act);

/// Refuses, naming the condition, if one of the creature's has this effect.
Result<> check_free_of(Effect effect, const Rules& rules, const Creature& creature,
                       std::string_view to_do);

}  // namespace earshot
