#pragma once

#include <vector>

#include "server/import/foundry/canvas.hpp"

namespace earshot::import::foundry {

/// A negative light is added as darkness.
void add_lights(Sketch& sketch, const std::vector<JsonField>& lights, const Canvas& canvas);

}  // namespace earshot::import::foundry
