#include "server/cli/read_file.hpp"

#include <filesystem>
#include <fstream>

#include "server/import/map_file.hpp"

namespace earshot::cli {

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

}  // namespace earshot::cli
