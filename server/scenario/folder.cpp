#include "server/scenario/folder.hpp"

#include <algorithm>

#include "rulesets/loading.hpp"
#include "rulesets/ruleset_file.hpp"
#include "server/import/map_file.hpp"
#include "server/scenario/mistake.hpp"

namespace earshot::scenario {

protocol::NewTable table_with(std::string toml, Options options) {
  sure(rulesets::read_upload(toml));
  return {.name = "Scenario", .options = std::move(options), .file = std::move(toml)};
}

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
  const Ruleset loaded = sure(rulesets::load_ruleset(ruleset, path_, read_));
  return {
      .name = "Scenario", .options = std::move(options), .file = rulesets::write_ruleset(loaded)};
}

}  // namespace earshot::scenario
