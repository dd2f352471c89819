#pragma once

#include "protocol/map.hpp"

namespace earshot::bench {

/// A dark dungeon of 82 x 108 squares, with 2,016 walls and 39 lights: halls with rough sides and
/// pillars, joined by corridors. It is the same every time.
protocol::SceneDraft generated_halls();

/// Three such halls, with 250 walls and 9 lights, as the usual published map has.
protocol::SceneDraft generated_cellars();

}  // namespace earshot::bench
