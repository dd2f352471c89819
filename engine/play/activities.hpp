#pragma once

// What a creature can do through `act`. The wire and the client know these only by their offers.

#include <string_view>
#include <vector>

#include "engine/play/play.hpp"

namespace earshot {

std::vector<protocol::Offer> offers_to(const Creature& creature);

/// Takes the action if it is on offer.
Result<> take_action(Play& play, const Creature& creature, std::string_view action);

}  // namespace earshot
