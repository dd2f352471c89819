#include "server/scenario/folder.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "rulesets/rulebook.hpp"
#include "rulesets/ruleset_file.hpp"
#include "server/import/map_file.hpp"
#include "server/scenario/mistake.hpp"

namespace earshot::scenario {
namespace {

constexpr int longest_chain_of_rulesets = 16;

std::vector<std::string_view> shipped_names() {
  std::vector<std::string_view> names;
  for (const auto& file : rulesets::shipped_files()) names.push_back(file.id);
  return names;
}

/// Refuses what cannot be said as a shipped ruleset and options.
rulesets::RulesetFile house_rules(const std::string& toml) {
  rulesets::RulesetFile file = sure(rulesets::read_ruleset(toml));
  if (!file.extends) throw Mistake{"It needs \"extends\", to start from a shipped ruleset."};
  if (!file.light_sources.empty() || !file.conditions.empty() || !file.traits.empty()) {
    throw Mistake{R"(A scenario can take only "extends" and "options" from a ruleset file.)"};
  }
  sure(rulesets::rules_of(std::string{shipped_names().front()}, file.options));
  return file;
}

}  // namespace

Folder::Folder(std::filesystem::path path, ReadFile read)
    : path_{std::move(path)}, read_{std::move(read)} {}

const protocol::SceneDraft& Folder::map(const std::string& path) {
  if (!maps_.contains(path)) {
    const std::filesystem::path file = path_ / path;
    maps_[path] = sure(import::read_map_file(sure(read_(file)), file.filename().string())).scene;
  }
  return maps_.at(path);
}

protocol::NewTable Folder::table_for(const std::string& ruleset, Options options) const {
  const auto shipped = shipped_names();
  std::string name = ruleset;
  std::filesystem::path folder = path_;
  for (int files = 0; std::ranges::find(shipped, name) == shipped.end(); ++files) {
    if (files == longest_chain_of_rulesets) {
      throw Mistake{"\"extends\" leads through more than {} files, or in a circle.", files};
    }
    const std::filesystem::path path = folder / name;
    const auto toml = read_(path);
    if (!toml) {
      throw Mistake{"\"{}\" is neither a shipped ruleset ({}) nor a file. {}", name,
                    fmt::join(shipped, ", "), toml.error().reason};
    }
    auto file = within(path.string(), [&] { return house_rules(*toml); });
    options.merge(file.options);
    name = file.extends.value();
    folder = path.parent_path();
  }
  return {"Scenario", name, std::move(options)};
}

}  // namespace earshot::scenario
