#pragma once

#include <string_view>

#include "protocol/statistics.hpp"

namespace earshot::prose {

/// Gives the block the trait, sense, light or false appearance that an entry stands for. False if
/// it stands for none. The block's senses must have been read.
bool read_trait(std::string_view name, std::string_view text, StatBlock& block);

}  // namespace earshot::prose
