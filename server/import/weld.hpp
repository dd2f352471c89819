#pragma once

#include <vector>

#include "protocol/map.hpp"
#include "protocol/refusal.hpp"

namespace earshot::import {

inline constexpr int widest_weld = units_per_square / 10;

/// Closes the gap wherever an end misses another wall by up to `widest_weld`, since light would
/// leak through it. The walls must lie on the map and have length, and they still do afterwards.
///
/// A loose end moves to the wall that it misses. Moving a corner could open another joint, so a
/// short wall is added across any gap that is left.
Result<> weld(std::vector<protocol::WallDraft>& walls, MapSize size);

}  // namespace earshot::import
