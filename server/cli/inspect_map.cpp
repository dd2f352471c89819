#include <filesystem>

#include "server/cli/commands.hpp"
#include "server/cli/read_file.hpp"
#include "server/import/inspect.hpp"
#include "server/import/map_file.hpp"

namespace earshot::cli {

Result<> inspect_map(const std::string& file, bool as_json) {
  const auto bytes = read_file(file);
  if (!bytes) return refusal_of(bytes);
  const auto map = import::read_map_file(*bytes, std::filesystem::path{file}.filename().string());
  if (!map) return refusal_of(map);
  fmt::print("{}\n", as_json ? import::map_json(*map) : import::map_summary(*map));
  return {};
}

}  // namespace earshot::cli
