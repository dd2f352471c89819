#include "server/store/data_folder.hpp"

#include <cerrno>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include "server/store/random.hpp"

namespace earshot::store {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view marker_extension = ".new";

fs::path marker_of(fs::path picture) {
  return picture += marker_extension;
}

}  // namespace

fs::path database_in(const fs::path& folder) {
  return folder / "earshot.db";
}

fs::path pictures_in(const fs::path& folder) {
  return folder / "pictures";
}

Result<> check_room(const fs::path& folder, std::uintmax_t bytes) {
  constexpr std::uintmax_t kept_for_play = 100'000'000;
  if (fs::space(folder).available >= kept_for_play + bytes) return {};
  return refuse(
      "The server's disk is nearly full, and the rest is kept for play. Its host can remove old "
      "backups.");
}

bool is_picture_name(std::string_view name) {
  if (name.ends_with(image_extension)) name.remove_suffix(image_extension.size());
  return name.size() == id_digits &&
         name.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

NewPicture::NewPicture(NewPicture&& other) noexcept
    : path_{std::exchange(other.path_, {})}, is_kept_{other.is_kept_} {}

NewPicture::~NewPicture() {
  if (path_.empty()) return;
  std::error_code failed;  // Then the marker stays, and the next start tries again.
  if (!is_kept_) fs::remove(path_, failed);
  if (!failed) fs::remove(marker_of(path_), failed);
}

Result<DataFolder> DataFolder::claim(const fs::path& folder) {
  const auto cannot_use = [&](const std::string& cause) {
    return refuse("Cannot use the data folder {}: {}.", folder.string(), cause);
  };

  try {
    if (fs::create_directories(folder)) fs::permissions(folder, fs::perms::owner_all);
    fs::create_directory(pictures_in(folder));
  } catch (const fs::filesystem_error& error) {
    return cannot_use(error.code().message());
  }

  File lock = open_file(folder / "earshot.lock", "a");
  if (!lock) return cannot_use(last_error());
  if (flock(fileno(lock.get()), LOCK_EX | LOCK_NB) != 0) {
    return cannot_use(errno == EWOULDBLOCK ? "another Earshot server is running on it"
                                           : last_error());
  }
  if (ftruncate(fileno(lock.get()), 0) != 0) return cannot_use(last_error());
  return DataFolder{folder, std::move(lock)};
}

void DataFolder::put_room_by() const {
  constexpr off_t bytes = 500'000;
  posix_fallocate(fileno(lock_.get()), 0, bytes);  // If it fails, the disk is full already.
}

DataFolder::DataFolder(fs::path folder, File lock)
    : folder_{std::move(folder)}, lock_{std::move(lock)} {}

Result<NewPicture> DataFolder::save_picture(const std::function<Result<>(const Append&)>& write,
                                            std::string_view extension) const {
  const auto cannot_save = [] {
    return refuse("The server could not save the picture, so nothing changed: {}.", last_error());
  };
  const fs::path path = picture(new_id().append(extension));
  NewPicture saved{path};
  if (!open_file(marker_of(path), "wbx")) return cannot_save();
  const File file = open_file(path, "wbx");
  if (!file) return cannot_save();

  const auto written = write([&](std::string_view bytes) -> Result<> {
    if (!append(file, bytes)) return cannot_save();
    return check_room(folder_);
  });
  if (!written) return refusal_of(written);
  // A new file survives a power cut only once its folder is synced too.
  if (!sync(file) || !sync(open_file(pictures_in(folder_), "r"))) return cannot_save();
  return saved;
}

fs::path DataFolder::picture(const std::string& name) const {
  return pictures_in(folder_) / name;
}

std::vector<fs::path> DataFolder::pictures() const {
  return {fs::directory_iterator{pictures_in(folder_)}, fs::directory_iterator{}};
}

std::vector<NewPicture> DataFolder::unsettled_pictures() const {
  std::vector<NewPicture> unsettled;
  for (fs::path& path : pictures()) {
    if (path.extension() == marker_extension) unsettled.emplace_back(path.replace_extension());
  }
  return unsettled;
}

bool DataFolder::is_settled(const fs::path& picture) {
  return !fs::exists(marker_of(picture));
}

Result<File> DataFolder::scratch_file() const {
  const fs::path path = folder_ / new_id();
  File file = open_file(path, "w+bx");
  if (!file) return refuse("The server has nowhere to put the file: {}.", last_error());
  fs::remove(path);
  return file;
}

}  // namespace earshot::store
