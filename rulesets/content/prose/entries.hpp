#pragma once

#include "rulesets/content/prose/printed.hpp"

namespace earshot::prose {

/// Reads the traits and actions, after the heading. Whatever does not become a power stays as a
/// feature, and a warning names each one that is not fully automated.
void read_entries(const Printed& printed, protocol::ImportedCreature& creature);

}  // namespace earshot::prose
