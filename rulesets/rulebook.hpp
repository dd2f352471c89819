#pragma once

#include "engine/rules/rules.hpp"
#include "protocol/api.hpp"

namespace earshot::rulesets {

/// Refuses an unknown ruleset or option, and options that cannot work together.
Result<Rules> rules_of(const Ruleset& ruleset);

Rulebook rulebook();

protocol::Catalogue catalogue();

/// Every option of a ruleset that `rules_of` accepts, or would accept but for a conflict.
Result<Options> options_of(const Ruleset& ruleset);

}  // namespace earshot::rulesets
