#include <filesystem>
#include <fstream>

#include "server/cli/commands.hpp"
#include "server/import/inspect.hpp"
#include "server/import/map_file.hpp"

namespace earshot::cli {
namespace {

Result<std::string> read_file(const std::string& file) {
  std::error_code error;
  const auto size = std::filesystem::file_size(file, error);
  if (error) return refuse("Cannot read {}: {}.", file, error.message());
  if (size > import::map_file_bytes) {
    return refuse("{} is over the limit of {} MB.", file, import::map_file_bytes / 1'000'000);
  }
  std::string bytes(size, '\0');
  if (!std::ifstream{file, std::ios::binary}.read(bytes.data(), std::ssize(bytes))) {
    return refuse("Cannot read {}: {}.", file, std::generic_category().message(errno));
  }
  return bytes;
}

}  // namespace

Result<> inspect_map(const std::string& file, bool as_json) {
  const auto bytes = read_file(file);
  if (!bytes) return refusal_of(bytes);
  const auto map = import::read_map_file(*bytes, std::filesystem::path{file}.filename().string());
  if (!map) return refusal_of(map);
  fmt::print("{}\n", as_json ? import::map_json(*map) : import::map_summary(*map));
  return {};
}

}  // namespace earshot::cli
