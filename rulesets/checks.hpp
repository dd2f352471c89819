#pragma once

// Whether what a ruleset says makes sense.

#include <string>
#include <vector>

#include "engine/rules/rules.hpp"
#include "rulesets/ruleset_file.hpp"

namespace earshot::rulesets {

/// The value as its option has it, where there is such an option and it takes such a value.
Result<OptionValue> checked_option(const std::string& name, OptionValue value);

struct Conflict {
  std::string first;
  std::string second;
  std::string reason;  ///< It names both.
};

/// `options` has a sound value for every option.
std::vector<Conflict> conflicts_in(const Options& options);

/// The mistakes in what the file adds. `rules` has its additions already.
std::vector<Mistake> check_additions(const RulesetFile& file, const Rules& rules);

/// As TOML has it.
std::string text_of(const OptionValue& value);

}  // namespace earshot::rulesets
