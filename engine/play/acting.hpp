#pragma once

#include "engine/play/play.hpp"
#include "protocol/commands.hpp"

namespace earshot {

/// Whether the seat may put these in place of the rules and the dice.
Result<> check_ruling(const Viewpoint& seat, const Creature& creature, const protocol::Act& act);
Result<> check_faces(const Viewpoint& seat, const std::vector<int>& faces);

/// Has the creature, and any group, take an activity or use a power.
Result<> take_action(Play& play, const protocol::Act& act);

}  // namespace earshot
