#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include <doctest/doctest.h>

#include "server/import/map_file.hpp"

namespace earshot::import {

inline std::string bytes_of(const std::filesystem::path& path) {
  const std::ifstream file{path, std::ios::binary};
  REQUIRE_MESSAGE(file.is_open(), path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

inline MapFile imported(const std::string& bytes, const std::string& name = "map") {
  auto map = read_map_file(bytes, name);
  if (!map) FAIL(map.error().reason);
  return *map;
}

inline void check_mentions(const std::string& text, const std::string& words) {
  CHECK_MESSAGE(text.find(words) != std::string::npos, text, " should mention ", words);
}

inline void check_refused(const std::string& bytes, const std::string& cause) {
  const auto map = read_map_file(bytes, "map");
  CHECK_MESSAGE(!map, "should be refused for: ", cause);
  if (!map) check_mentions(map.error().reason, cause);
}

}  // namespace earshot::import
