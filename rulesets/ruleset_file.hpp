#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/rules/rules.hpp"
#include "protocol/refusal.hpp"
#include "protocol/view.hpp"

namespace earshot::rulesets {

/// One TOML file: only what it says itself, not what it takes from the ruleset that it extends.
struct RulesetFile {
  std::string name;
  std::string description;
  std::optional<std::string> extends;
  Options options;
  std::vector<protocol::LightSource> light_sources;
  std::vector<Condition> conditions;
  std::vector<Trait> traits;
};

Result<RulesetFile> read_ruleset(std::string_view toml);

struct ShippedFile {
  std::string_view id;
  std::string_view toml;
};

/// The files of `shipped/`, which the build compiles in. The first is the default.
std::span<const ShippedFile> shipped_files();

}  // namespace earshot::rulesets
