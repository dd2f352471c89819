#pragma once

#include "engine/play/play.hpp"

namespace earshot {

/// Sets up the demo encounter at a new table.
Result<> stage_demo(Play& play);

}  // namespace earshot
