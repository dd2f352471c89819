#pragma once

#include "protocol/map.hpp"

namespace earshot::bench {

/// A dark dungeon of 82 x 108 squares, with 2,016 walls and 39 lights: halls with rough sides and
/// pillars, joined by corridors. It is the same every time.
protocol::SceneDraft generated_halls();

}  // namespace earshot::bench
