#pragma once

#include <string>

namespace earshot::rulesets {

/// docs/options.md, from the options' own declarations.
std::string options_reference();

}  // namespace earshot::rulesets
