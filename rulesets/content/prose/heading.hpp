#pragma once

#include "rulesets/content/prose/printed.hpp"

namespace earshot::prose {

/// Reads the lines from a creature's size to its challenge. What they say beyond the numbers goes
/// into its notes. Its statistics must have overrides.
void read_heading(const Printed& printed, protocol::ImportedCreature& creature);

}  // namespace earshot::prose
