#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "protocol/compendium.hpp"
#include "protocol/refusal.hpp"

namespace earshot::import {

inline constexpr std::size_t creature_file_bytes = 50'000'000;
inline constexpr std::size_t creature_text_bytes = 5'000'000;

/// Reads one creature or many, from JSON or from text, in a format that is told by its content.
/// One that cannot be read is left out, with a warning on the first that can; if none can, that is
/// a refusal. Slow, and safe on any thread.
Result<std::vector<protocol::ImportedCreature>> read_creatures(std::string_view bytes);

}  // namespace earshot::import
