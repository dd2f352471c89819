#pragma once

#include <string>
#include <vector>

#include "protocol/statistics.hpp"
#include "server/import/creatures/foundry_numbers.hpp"

namespace earshot::import::foundry {

/// Adds those of an actor's spells that the SRD has, and its slots, unless its class gives them.
void add_spells(Statistics& statistics, const JsonNode& actor, const Numbers& numbers,
                std::vector<std::string>& warnings);

}  // namespace earshot::import::foundry
