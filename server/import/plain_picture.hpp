#pragma once

#include <string_view>

#include "server/import/sketch.hpp"

namespace earshot::import {

/// Gives the picture a grid, from its file's name or else by a guess, and warns of which.
Result<Sketch> read_plain_picture(std::string_view bytes, std::string_view file_name);

/// Whether the picture fills such a grid without a stretch that anyone would notice.
bool has_square_squares(const Picture& picture, double columns, double rows);

}  // namespace earshot::import
