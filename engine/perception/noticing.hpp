#pragma once

#include <optional>
#include <set>

#include "engine/perception/watcher.hpp"
#include "engine/state/world.hpp"

namespace earshot {

/// What a beat's changes do not tell by themselves.
struct Occasion {
  std::optional<CreatureId> hider;  ///< It takes the Hide action now.
  std::set<Pair> found;             ///< These targets have just been given away to these viewers.
  bool stagecraft = false;          ///< The DM rearranges things, so nobody loses a trail.
  bool rewound = false;             ///< Undo has put back knowledge as well as state.
};

/// Judges one pair, and writes down what the viewer now knows. `changes` led up to this.
void take_notice(World& world, const Watcher& viewer, const Creature& target,
                 const Occasion& occasion, const Changes& changes);

/// Whether a creature outside the party has just been given to a player.
inline bool is_handed_over(const Creature& before, const Creature& after) {
  return after.side != Side::party && after.holder && after.holder != before.holder;
}

}  // namespace earshot
