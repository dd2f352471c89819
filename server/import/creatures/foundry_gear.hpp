#pragma once

#include <string>
#include <vector>

#include "protocol/statistics.hpp"
#include "server/import/creatures/foundry_numbers.hpp"

namespace earshot::import::foundry {

/// What an actor carries. A monster's weapons are not among it, as they are its actions.
std::vector<Item> inventory_of(const JsonNode& actor, const Numbers& numbers,
                               std::vector<std::string>& warnings);

/// In the words of a stat block: a number, unless its formula cannot be worked out.
std::string armour_class_of(const JsonNode& actor, const Numbers& numbers,
                            const std::vector<Item>& inventory);

}  // namespace earshot::import::foundry
