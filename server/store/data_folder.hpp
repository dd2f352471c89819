#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/refusal.hpp"

namespace earshot::store {

std::filesystem::path database_in(const std::filesystem::path& folder);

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
  /// Takes the place and the name of another picture, in one step.
  void replace(const std::filesystem::path& other) const;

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

  /// Gives what `write` appends a new, random name, once it is safely on the disk.
  [[nodiscard]] Result<NewPicture> save_picture(const std::function<Result<>(const Append&)>& write,
                                                std::string_view extension = "") const;
  [[nodiscard]] std::filesystem::path picture(const std::string& name) const;
  [[nodiscard]] std::vector<std::filesystem::path> pictures() const;

  /// Those that a killed server had neither kept nor removed. For the start, before any is saved.
  [[nodiscard]] std::vector<NewPicture> unsettled_pictures() const;

 private:
  using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

  DataFolder(std::filesystem::path pictures, File lock);

  static File open(const std::filesystem::path& path, const char* mode);
  static bool sync(const File& file);

  std::filesystem::path pictures_;
  File lock_;
};

}  // namespace earshot::store
