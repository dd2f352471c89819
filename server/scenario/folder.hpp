#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "protocol/api.hpp"
#include "protocol/map.hpp"
#include "server/scenario/scenario.hpp"

namespace earshot::scenario {

/// A table that plays by a ruleset in TOML, which is checked.
protocol::NewTable table_with(std::string toml, Options options);

/// The maps and rulesets that a file's scenarios name, by paths that start where the file is.
class Folder {
 public:
  Folder(std::filesystem::path path, ReadFile read);

  /// Importing is slow, so each map is imported once.
  const protocol::SceneDraft& map(const std::string& path);

  /// A file of a table's own extends a shipped ruleset, so a chain of files becomes one.
  [[nodiscard]] protocol::NewTable table_for(const std::string& ruleset, Options options) const;

 private:
  std::filesystem::path path_;
  ReadFile read_;
  std::map<std::string, protocol::SceneDraft> maps_;
};

}  // namespace earshot::scenario
