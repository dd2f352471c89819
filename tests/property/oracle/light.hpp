#pragma once

#include "tests/property/oracle/encounter.hpp"

namespace earshot::oracle {

/// The light at the centre of a square, for a creature at this elevation.
Brightness brightness_at(const Encounter& encounter, Square square, Feet elevation);

}  // namespace earshot::oracle
