#include "server/store/data_folder.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#include <sys/file.h>
#include <unistd.h>

#include "server/store/random.hpp"

namespace earshot::store {
namespace {

namespace fs = std::filesystem;

std::string last_error() {
  return std::generic_category().message(errno);
}

}  // namespace

fs::path database_in(const fs::path& folder) {
  return folder / "earshot.db";
}

Result<DataFolder> DataFolder::claim(const fs::path& folder) {
  const auto cannot_use = [&](const std::string& cause) {
    return refuse("Cannot use the data folder {}: {}.", folder.string(), cause);
  };
  const fs::path pictures = folder / "pictures";
  try {
    if (fs::create_directories(folder)) fs::permissions(folder, fs::perms::owner_all);
    fs::create_directory(pictures);
  } catch (const fs::filesystem_error& error) {
    return cannot_use(error.code().message());
  }

  File lock = open(folder / "earshot.lock", "a");
  if (!lock) return cannot_use(last_error());
  if (flock(fileno(lock.get()), LOCK_EX | LOCK_NB) != 0) {
    return cannot_use(errno == EWOULDBLOCK ? "another Earshot server is running on it"
                                           : last_error());
  }
  return DataFolder{pictures, std::move(lock)};
}

DataFolder::DataFolder(fs::path pictures, File lock)
    : pictures_{std::move(pictures)}, lock_{std::move(lock)} {}

Result<std::string> DataFolder::save_picture(std::string_view bytes,
                                             std::string_view extension) const {
  std::string name = fs::path{new_id()}.replace_extension(extension);
  const File file = open(picture(name), "wbx");
  // A new file survives a power cut only once its folder is synced too.
  if (file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
      sync(file) && sync(open(pictures_, "r"))) {
    return name;
  }
  const std::string cause = last_error();
  if (file) discard_picture(name);
  return refuse("The server could not save the picture, so nothing changed: {}.", cause);
}

void DataFolder::discard_picture(const std::string& name) const {
  std::error_code ignored;  // A picture that no scene names does no harm.
  fs::remove(picture(name), ignored);
}

fs::path DataFolder::picture(const std::string& name) const {
  return pictures_ / name;
}

DataFolder::File DataFolder::open(const fs::path& path, const char* mode) {
  return {std::fopen(path.c_str(), mode), std::fclose};
}

bool DataFolder::sync(const File& file) {
  return file && std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0;
}

}  // namespace earshot::store
