#pragma once

#include <string>
#include <vector>

#include "protocol/statistics.hpp"

namespace earshot::test {

/// A sword and a bow, both +4 for 1d8+2, with AC 12 and 20 hit points.
StatBlock soldier();

/// A soldier with a power or a spell of nearly every shape.
StatBlock adept();

/// The ids of all that an adept may be offered, but for the actions of stealth.
const std::vector<std::string>& adepts_actions();

}  // namespace earshot::test
