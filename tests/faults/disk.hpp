#pragma once

// A disk that fails when told to, as SQLite's default VFS, and what a crash would leave on it.

#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <sqlite3.h>

#include "tests/support/maps.hpp"

namespace earshot::test {

/// It is removed with all that it holds.
struct ScratchFolder {
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  std::filesystem::path path;
  std::filesystem::path database;
};

struct Operation {
  enum class Verb { write, truncate, sync, failed_sync, remove };
  Verb verb = Verb::write;
  std::string file;  ///< Without its folder.
  std::size_t offset = 0;
  std::string bytes;
};

enum class Failure {
  error,      ///< One operation fails, and a write is left half done.
  full_disk,  ///< Every write fails, until the disk is mended.
};

/// There can be one at a time. It never waits for the real disk.
class Disk {
 public:
  Disk();
  Disk(const Disk&) = delete;
  Disk& operator=(const Disk&) = delete;
  ~Disk();

  /// Lets this many more writes, truncations and syncs pass first.
  void fail_after(std::size_t operations, Failure failure);
  void mend();
  [[nodiscard]] bool has_failed() const;

  /// All that has been done since the last call.
  std::vector<Operation> take_history();

 private:
  struct OpenFile {
    std::string name;
    const sqlite3_io_methods* real = nullptr;
    sqlite3_io_methods methods{};
  };

  static Disk& present();
  static int open(sqlite3_vfs*, const char* path, sqlite3_file* file, int flags, int* out_flags);
  static int remove(sqlite3_vfs*, const char* path, int sync_folder);
  static int write(sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset);
  static int truncate(sqlite3_file* file, sqlite3_int64 size);
  static int sync(sqlite3_file* file, int flags);
  bool fails(Operation::Verb verb);

  sqlite3_vfs* real_ = sqlite3_vfs_find(nullptr);
  sqlite3_vfs vfs_ = *real_;
  mutable std::mutex mutex_;
  std::map<sqlite3_file*, OpenFile> files_;
  std::vector<Operation> history_;
  std::optional<Failure> failure_;
  std::size_t passing_ = 0;
  bool has_failed_ = false;
};

/// What becomes of the writes that were not yet synced.
enum class Crash {
  kill,       ///< The kernel finishes them.
  power_cut,  ///< They are lost.
  tearing,    ///< Each sector of 512 bytes is kept or lost by chance.
};

/// The files after a history of operations. Removing a file is taken to be safe at once.
class Platter {
 public:
  void apply(const Operation& operation);
  void apply(std::span<const Operation> history);
  void write_wreck(Crash crash, Chance& chance, const std::filesystem::path& folder) const;

 private:
  struct File {
    std::string synced;
    std::vector<Operation> pending;
  };
  std::map<std::string, File> files_;
};

}  // namespace earshot::test
