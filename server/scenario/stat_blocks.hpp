#pragma once

// From a creature as it is written to the stat block that a table takes.

#include <string>

#include "protocol/statistics.hpp"
#include "server/scenario/format.hpp"

namespace earshot::scenario {

StatBlock block_of(const CreatureText& creature);

/// One of the items that Earshot ships. `key` is where the scenario wrote its id.
Item item_called(const std::string& id, std::string_view key);

}  // namespace earshot::scenario
