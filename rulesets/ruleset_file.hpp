#pragma once

// A ruleset as TOML: its syntax and shape. What its entries mean is checked elsewhere.

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/state/seats.hpp"

namespace earshot::rulesets {

struct Mistake {
  int line = 0;
  std::string text;
};

/// Only what the file says itself, not what it takes from the ruleset that it extends.
struct RulesetFile {
  std::optional<std::string> extends;
  Options options;
  Supplement own;
  /// Where each thing is: "extends", "options.flanking" or "items.0".
  std::map<std::string, int> lines;
  std::vector<Mistake> mistakes;  ///< What has one is left out.
};

RulesetFile parse_ruleset(std::string_view toml);

std::string write_ruleset(const Ruleset& ruleset);

}  // namespace earshot::rulesets
