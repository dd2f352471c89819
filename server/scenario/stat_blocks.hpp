#pragma once

// From a creature as it is written to the stat block that a table takes.

#include "protocol/statistics.hpp"
#include "server/scenario/format.hpp"

namespace earshot::scenario {

/// Without its `items`, which depend on the table.
StatBlock block_of(const CreatureText& creature);

}  // namespace earshot::scenario
