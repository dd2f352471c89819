#pragma once

#include <vector>

#include "server/import/foundry/canvas.hpp"

namespace earshot::import::foundry {

/// Each gets the nearest kind, and properties of its own if it differs from that.
void add_walls(Sketch& sketch, const std::vector<JsonField>& walls, const Canvas& canvas);

}  // namespace earshot::import::foundry
