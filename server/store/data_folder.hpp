#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "protocol/refusal.hpp"

namespace earshot::store {

std::filesystem::path database_in(const std::filesystem::path& folder);

/// A data folder that one server has to itself. The lock is the kernel's, and ends with the
/// process however that ends.
class DataFolder {
 public:
  /// Creates the folder if it is missing, for its owner alone.
  static Result<DataFolder> claim(const std::filesystem::path& folder);

  /// Gives the picture's new, random name once it is safely on the disk.
  [[nodiscard]] Result<std::string> save_picture(std::string_view bytes,
                                                 std::string_view extension) const;
  void discard_picture(const std::string& name) const;
  [[nodiscard]] std::filesystem::path picture(const std::string& name) const;

 private:
  using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

  DataFolder(std::filesystem::path pictures, File lock);

  static File open(const std::filesystem::path& path, const char* mode);
  static bool sync(const File& file);

  std::filesystem::path pictures_;
  File lock_;
};

}  // namespace earshot::store
