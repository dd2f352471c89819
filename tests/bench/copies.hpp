#pragma once

#include "floor.hpp"

namespace earshot::bench {

/// Copies of a map from west to east, with a corridor from the floor of each to that of the next.
protocol::SceneDraft connected_copies(const Floor& floor, int copies);

}  // namespace earshot::bench
