#pragma once

#include "rulesets/content/content.hpp"

namespace earshot::content {

/// Only these, where to read the whole bestiary would take half a second.
ById<StatBlock> read_monsters(const Ids& wanted);

}  // namespace earshot::content
