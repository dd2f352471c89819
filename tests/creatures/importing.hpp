#pragma once

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include <boost/describe/enum_to_string.hpp>
#include <doctest/doctest.h>

#include "engine/sheet/derived.hpp"
#include "rulesets/content/content.hpp"
#include "server/import/creature_file.hpp"

namespace earshot {

inline std::string text_of(const std::filesystem::path& path) {
  const std::ifstream file{path, std::ios::binary};
  REQUIRE_MESSAGE(file.is_open(), path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

inline std::vector<protocol::ImportedCreature> imported(const std::string& bytes) {
  auto creatures = import::read_creatures(bytes);
  if (!creatures) FAIL(creatures.error().reason);
  return *creatures;
}

inline Derived derived_of(const StatBlock& block) {
  const std::string its_class = block.statistics.character_class.value_or("");
  return derive(block.statistics, content::find(content::classes(), its_class));
}

inline Power power_of(const StatBlock& block, const std::string& id) {
  const auto found = std::ranges::find(block.statistics.powers, id, &Power::id);
  REQUIRE_MESSAGE(found != block.statistics.powers.end(), block.name, " should have ", id);
  return *found;
}

/// As in "2d6+3 piercing, 1d6 poison".
inline std::string damage_of(const std::optional<Impact>& impact) {
  std::string words;
  for (const Damage& part : impact.value().damage) {
    words += (words.empty() ? "" : ", ") + part.formula;
    if (part.type) words += std::string{' '} + boost::describe::enum_to_string(*part.type, "");
  }
  return words;
}

inline bool warns_of(const protocol::ImportedCreature& creature, const std::string& words) {
  return std::ranges::any_of(creature.warnings, [&](const std::string& warning) {
    return warning.find(words) != std::string::npos;
  });
}

}  // namespace earshot
