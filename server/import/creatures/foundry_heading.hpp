#pragma once

#include <vector>

#include "protocol/statistics.hpp"
#include "rulesets/content/prose/printed.hpp"
#include "server/import/creatures/foundry_numbers.hpp"

namespace earshot::import::foundry {

/// An actor in the words of a stat block, without its saves, skills, traits and actions.
prose::Printed heading_of(const JsonNode& actor, const Numbers& numbers,
                          const std::vector<Item>& inventory);

}  // namespace earshot::import::foundry
