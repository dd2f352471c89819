#pragma once

// What `earshot map inspect` prints. Neither text ends with a newline.

#include <string>

#include "server/import/map_file.hpp"

namespace earshot::import {

/// A few lines for a person.
std::string map_summary(const MapFile& map);

/// The whole scene for a program, with points in squares and radii in feet.
std::string map_json(const MapFile& map);

}  // namespace earshot::import
