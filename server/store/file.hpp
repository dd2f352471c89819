#pragma once

// What the standard library lacks for files that must survive a power cut. On failure each leaves
// the cause in `errno`.

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace earshot::store {

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

/// A folder opens too, for reading.
File open_file(const std::filesystem::path& path, const char* mode);
[[nodiscard]] bool append(const File& file, std::string_view bytes);
[[nodiscard]] bool sync(const File& file);

/// Throws if it fails. A new or renamed file is safe only once its folder is synced too.
void sync(const std::filesystem::path& path);

/// `errno`, in words.
std::string last_error();

}  // namespace earshot::store
