#pragma once

// What areas do to a line.

#include <functional>

#include "tests/property/oracle/encounter.hpp"
#include "tests/property/oracle/plane.hpp"

namespace earshot::oracle {

/// Whether a real area of this kind, and no illusion, holds some length of the line. A line of no
/// length is in an area that holds its point.
bool passes_through(const Encounter& encounter, const Line& line, AreaKind kind);

/// The worst that the areas on a line do to sight, leaving out the `ignored` ones.
Obscurement obscurement_along(const Encounter& encounter, const Line& line,
                              const std::function<bool(const protocol::AreaDraft&)>& ignored);

}  // namespace earshot::oracle
