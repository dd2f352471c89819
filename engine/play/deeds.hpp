#pragma once

// The undo stacks. Undoing is a new transaction that writes back the values from before.

#include <optional>

#include "engine/state/world.hpp"
#include "protocol/refusal.hpp"

namespace earshot {

/// Adds what the open transaction did to the game to a deed, and puts that on its scene's stack.
void record_deed(World& world, Deed deed);

/// The seat's last deed in a scene that is still in effect.
const Deed* last_done(const World& world, SeatId seat, std::optional<SceneId> scene);
const Deed* last_undone(const World& world, SeatId seat, std::optional<SceneId> scene);

/// Writes back what the deed's changes replaced, unless something later stands in the way.
Result<> reverse(World& world, const Deed& deed);

/// Marks the deed's lines in every log as undone, or as standing again.
void strike_lines(World& world, DeedId deed, bool struck);

/// The open transaction's changes to the game.
GameChanges game_changes(const World& world, GameChanges earlier = {});

}  // namespace earshot
