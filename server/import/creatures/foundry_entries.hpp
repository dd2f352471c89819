#pragma once

// Puts a Foundry item into the words of a stat block.

#include <string>
#include <vector>

#include "rulesets/content/prose/printed.hpp"
#include "server/import/creatures/foundry_numbers.hpp"

namespace earshot::import::foundry {

/// Plain, and cut to the length of a name.
std::string short_text(const JsonNode& node);

/// Its description has the last word. Where that gives no numbers, its activity's are written out.
prose::Entry entry_of(const JsonNode& item, const Numbers& numbers,
                      std::vector<std::string>& warnings);

/// The dice of a part of an item's damage, such as "2d6+1". It may be empty.
std::string dice_of(const JsonNode& part, const Numbers& numbers, int mod = 0);

/// Its first activity of this type, which may be missing.
JsonNode activity_of(const JsonNode& item, std::string_view type);

}  // namespace earshot::import::foundry
