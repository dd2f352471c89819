#pragma once

#include "engine/play/play.hpp"

namespace earshot {

/// Puts a player's request to the DM, joined to any that the player had open for that creature.
void ask_consent(Play& play, Consenting request, DeedId deed = {});

}  // namespace earshot
