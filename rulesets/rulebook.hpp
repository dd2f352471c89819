#pragma once

#include <string>

#include "engine/rules/rules.hpp"
#include "protocol/api.hpp"

namespace earshot::rulesets {

/// The rules of a shipped ruleset, with the options in which a table differs from it.
Result<Rules> rules_of(const std::string& ruleset, const Options& options);

protocol::Catalogue catalogue();

}  // namespace earshot::rulesets
