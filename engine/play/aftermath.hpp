#pragma once

// What follows by itself from a change, whichever command made it.

#include "engine/play/play.hpp"

namespace earshot {

/// Frees the creatures of seats that are gone, and drops what belonged to a creature or a scene
/// that is.
void drop_loose_ends(World& world);

/// Numbers the creatures that the party has just seen for the first time.
void number_copies(World& world, const Perception& perception);

/// Ends the idleness of whatever the party sees. Returns whether there was any.
bool wake_those_seen(World& world, const Perception& perception);

/// Tells the DM of enemies who have just perceived a party member, and pauses if the table says so.
/// `changes` led to what was `learnt`.
void raise_alert(Play& play, const Changes& changes, const Changes& learnt);

/// Tells of the traps that passive Perception has just found.
void tell_of_traps(Play& play, const Changes& learnt);

}  // namespace earshot
