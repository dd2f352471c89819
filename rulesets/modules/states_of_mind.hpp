#pragma once

// The graded conditions that act as a turn starts.

#include "engine/play/play.hpp"

namespace earshot::rulesets {

void add_fear(Rules& rules);
void add_confusion(Rules& rules);

/// The influence that brings the condition. Null if the creature has it only as its own.
inline const Influenced* bringer_of(const Creature& creature, const std::string& condition) {
  const auto found = std::ranges::find_if(creature.influences, [&](const Influenced& one) {
    return one.influence.conditions.contains(condition);
  });
  return found == creature.influences.end() ? nullptr : &*found;
}

/// That of the save which it came with, or else 10.
inline int dc_of(const Influenced* bringer) {
  return bringer != nullptr && bringer->save ? bringer->save->dc : 10;
}

}  // namespace earshot::rulesets
