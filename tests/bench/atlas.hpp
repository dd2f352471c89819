#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "protocol/map.hpp"

namespace earshot::bench {

/// The published maps in a folder, which need not exist.
class Atlas {
 public:
  explicit Atlas(std::filesystem::path folder) : folder_{std::move(folder)} {}

  /// That file's map made dark, or the generated halls if it is absent.
  [[nodiscard]] protocol::SceneDraft dark(const std::string& file) const;

  /// Every map with walls, named after its file, or else the generated halls.
  [[nodiscard]] std::vector<protocol::SceneDraft> all() const;

 private:
  [[nodiscard]] std::optional<protocol::SceneDraft> read(const std::string& file) const;

  std::filesystem::path folder_;
};

inline constexpr const char* halls_file = "foundry-v11-halls.json";

}  // namespace earshot::bench
