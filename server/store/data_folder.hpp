#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/refusal.hpp"
#include "server/store/file.hpp"

namespace earshot::store {

// Where things lie in a data folder, or in a backup of one.
std::filesystem::path database_in(const std::filesystem::path& folder);
std::filesystem::path pictures_in(const std::filesystem::path& folder);

/// Uploads and backups leave the last of a disk for play. `bytes` are about to be written.
Result<> check_room(const std::filesystem::path& folder, std::uintmax_t bytes = 0);

/// Whether it has the form of the names that `DataFolder::save_picture` gives.
bool is_picture_name(std::string_view name);

/// Sets an image, which is stored whole, apart from a map's picture, which is a file of tiles.
inline constexpr std::string_view image_extension = ".webp";

/// A picture's file that no scene names yet. It goes when this does, unless it is kept. Meanwhile a
/// marker stands beside it, by which the next start finds it if the server is killed.
class NewPicture {
 public:
  explicit NewPicture(std::filesystem::path path) : path_{std::move(path)} {}
  NewPicture(NewPicture&& other) noexcept;
  NewPicture& operator=(NewPicture&&) = delete;
  NewPicture(const NewPicture&) = delete;
  NewPicture& operator=(const NewPicture&) = delete;
  ~NewPicture();

  [[nodiscard]] std::string name() const { return path_.filename(); }

  /// Once a commit names it.
  void keep() { is_kept_ = true; }

 private:
  std::filesystem::path path_;  ///< Empty once it is moved from.
  bool is_kept_ = false;
};

/// A data folder that one server has to itself. The lock is the kernel's, and ends with the
/// process however that ends.
class DataFolder {
 public:
  using Append = std::function<Result<>(std::string_view bytes)>;

  /// Creates the folder if it is missing, for its owner alone.
  static Result<DataFolder> claim(const std::filesystem::path& folder);

  /// Takes a little of the disk, which the next `claim` gives back. SQLite needs some even to read,
  /// so without it a server that was stopped on a full disk would not start again.
  void put_room_by() const;

  /// Gives what `write` appends a new, random name, once it is safely on the disk.
  [[nodiscard]] Result<NewPicture> save_picture(const std::function<Result<>(const Append&)>& write,
                                                std::string_view extension = "") const;
  [[nodiscard]] const std::filesystem::path& path() const { return folder_; }
  [[nodiscard]] std::filesystem::path picture(const std::string& name) const;
  [[nodiscard]] std::vector<std::filesystem::path> pictures() const;

  /// False while it is still being saved, or waits for its commit.
  [[nodiscard]] static bool is_settled(const std::filesystem::path& picture);

  /// An empty file without a name, which takes no room once it is closed.
  [[nodiscard]] Result<File> scratch_file() const;

  /// Those that a killed server had neither kept nor removed. For the start, before any is saved.
  [[nodiscard]] std::vector<NewPicture> unsettled_pictures() const;

 private:
  DataFolder(std::filesystem::path folder, File lock);

  std::filesystem::path folder_;
  File lock_;
};

}  // namespace earshot::store
