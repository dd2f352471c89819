#include "server/store/file.hpp"

#include <cerrno>
#include <system_error>

#include <unistd.h>

namespace earshot::store {

File open_file(const std::filesystem::path& path, const char* mode) {
  return {std::fopen(path.c_str(), mode), std::fclose};
}

bool append(const File& file, std::string_view bytes) {
  return std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size();
}

bool sync(const File& file) {
  return file && std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0;
}

void sync(const std::filesystem::path& path) {
  if (!sync(open_file(path, "r")))
    throw std::filesystem::filesystem_error{"cannot sync", path, {errno, std::generic_category()}};
}

std::string last_error() {
  return std::generic_category().message(errno);
}

}  // namespace earshot::store
