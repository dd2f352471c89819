#pragma once

#include <optional>

#include "engine/scene/wall_index.hpp"

namespace earshot {

/// If the end of a wall that should keep light in misses another wall by up to half a square, the
/// segment that would close the gap.
std::optional<Segment> gap_at(const WallIndex& walls, const Wall& wall, Point end);

}  // namespace earshot
