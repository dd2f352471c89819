#pragma once

// Stat blocks on creatures: their own, and those that are laid over them.

#include <optional>
#include <string>

#include "engine/combat/combatant.hpp"
#include "engine/play/play.hpp"

namespace earshot {

/// A creature that grows takes in its top-left square, and spreads where walls leave it room.
Stance room_for(const Creature& creature, const WallIndex& walls);

/// Gives the creature the block's looks, senses and full hit points, and not its name.
void take_on(Creature& creature, const StatBlock& block, const Rules& rules);

/// Writes a creature's statistics, and nothing that follows from them.
void put_statistics(World& world, CreatureId creature, Statistics statistics);

/// The monster with this id, if the forms allow it. `subject` sets the challenge if they do not.
Result<const StatBlock*> chosen_form(const Rules& rules, const Forms& forms,
                                     const std::optional<std::string>& id,
                                     const Statistics& subject);

void transform(Play& play, CreatureId id, StatBlock block, bool keeps_mind,
               std::optional<CastingId> casting);

inline bool is_transformed(const World& world, CreatureId id) {
  const auto* profile = world.find<Profile>(id);
  return profile != nullptr && profile->beneath;
}

/// Returns whether it was transformed.
bool revert(Play& play, CreatureId id);

}  // namespace earshot
