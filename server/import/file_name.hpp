#pragma once

// What a map's file name tells. The name may be a whole path, and need not be valid UTF-8.

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/limits.hpp"
#include "protocol/words.hpp"

namespace earshot::import {

/// Valid UTF-8 as one trimmed line, cut to length. It may be empty.
std::string usable_name(std::string_view text, std::size_t characters = limits::name_characters);

/// "maps/old_crypt-30x20.jpg" gives "Old crypt". It is always a name that a scene may have.
std::string scene_name_from(std::string_view file_name);

/// Each pair such as "30x20" in the name.
std::vector<MapSize> sizes_named_in(std::string_view file_name);

}  // namespace earshot::import
