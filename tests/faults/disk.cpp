#include "disk.hpp"

#include <cstdlib>
#include <fstream>
#include <stdexcept>
#include <utility>

namespace earshot::test {
namespace {

namespace fs = std::filesystem;
using Verb = Operation::Verb;

constexpr std::size_t sector_bytes = 512;

std::string name_of(const char* path) {
  return fs::path{path}.filename();
}

void put(std::string& file, std::size_t offset, std::string_view bytes) {
  file.resize(std::max(file.size(), offset + bytes.size()));
  file.replace(offset, bytes.size(), bytes);
}

void carry_out(const Operation& operation, std::string& file) {
  if (operation.verb == Verb::truncate) return file.resize(operation.offset);
  put(file, operation.offset, operation.bytes);
}

void tear(const Operation& operation, std::string& file, Chance& chance) {
  if (chance.one_in(2)) return carry_out(operation, file);
  std::string_view rest = operation.bytes;
  for (std::size_t at = operation.offset; !rest.empty();) {
    const std::string_view sector = rest.substr(0, sector_bytes - at % sector_bytes);
    if (chance.one_in(2)) put(file, at, sector);
    at += sector.size();
    rest.remove_prefix(sector.size());
  }
}

}  // namespace

ScratchFolder::ScratchFolder() {
  std::string pattern = fs::temp_directory_path() / "earshot-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error{"Cannot make " + pattern};
  path = pattern;
  database = path / "earshot.db";
}

ScratchFolder::~ScratchFolder() {
  fs::remove_all(path);
}

Disk::Disk() {
  vfs_.zName = "failing";
  vfs_.pAppData = this;
  vfs_.xOpen = open;
  vfs_.xDelete = remove;
  sqlite3_vfs_register(&vfs_, /*makeDflt=*/1);
}

Disk::~Disk() {
  sqlite3_vfs_unregister(&vfs_);
  sqlite3_vfs_register(real_, /*makeDflt=*/1);
}

Disk& Disk::present() {
  return *static_cast<Disk*>(sqlite3_vfs_find(nullptr)->pAppData);
}

void Disk::fail_after(std::size_t operations, Failure failure) {
  const std::scoped_lock lock{mutex_};
  failure_ = failure;
  passing_ = operations;
  has_failed_ = false;
}

void Disk::mend() {
  const std::scoped_lock lock{mutex_};
  failure_.reset();
}

bool Disk::has_failed() const {
  const std::scoped_lock lock{mutex_};
  return has_failed_;
}

std::vector<Operation> Disk::take_history() {
  const std::scoped_lock lock{mutex_};
  return std::exchange(history_, {});
}

bool Disk::fails(Verb verb) {
  if (!failure_) return false;
  if (passing_ > 0) {
    --passing_;
    return false;
  }
  if (failure_ == Failure::full_disk ? verb != Verb::write : has_failed_) return false;
  has_failed_ = true;
  return true;
}

// The real file is opened in place, and given a copy of its methods with three replaced.
int Disk::open(sqlite3_vfs*, const char* path, sqlite3_file* file, int flags, int* out_flags) {
  Disk& disk = present();
  const int status = disk.real_->xOpen(disk.real_, path, file, flags, out_flags);
  if (status != SQLITE_OK || path == nullptr) return status;
  const std::scoped_lock lock{disk.mutex_};
  OpenFile& opened = disk.files_[file] = {name_of(path), file->pMethods, *file->pMethods};
  opened.methods.xWrite = write;
  opened.methods.xTruncate = truncate;
  opened.methods.xSync = sync;
  file->pMethods = &opened.methods;
  return SQLITE_OK;
}

int Disk::remove(sqlite3_vfs*, const char* path, int /*sync_folder*/) {
  Disk& disk = present();
  const std::scoped_lock lock{disk.mutex_};
  disk.history_.push_back({Verb::remove, name_of(path)});
  return disk.real_->xDelete(disk.real_, path, 0);
}

int Disk::write(sqlite3_file* file, const void* bytes, int size, sqlite3_int64 offset) {
  Disk& disk = present();
  const std::scoped_lock lock{disk.mutex_};
  const OpenFile& opened = disk.files_.at(file);
  const bool fails = disk.fails(Verb::write);
  if (fails && disk.failure_ == Failure::full_disk) return SQLITE_FULL;
  if (fails) size /= 2;
  disk.history_.push_back({Verb::write, opened.name, static_cast<std::size_t>(offset),
                           std::string(static_cast<const char*>(bytes), size)});
  const int status = opened.real->xWrite(file, bytes, size, offset);
  return fails ? SQLITE_IOERR_WRITE : status;
}

int Disk::truncate(sqlite3_file* file, sqlite3_int64 size) {
  Disk& disk = present();
  const std::scoped_lock lock{disk.mutex_};
  const OpenFile& opened = disk.files_.at(file);
  if (disk.fails(Verb::truncate)) return SQLITE_IOERR_TRUNCATE;
  disk.history_.push_back({Verb::truncate, opened.name, static_cast<std::size_t>(size)});
  return opened.real->xTruncate(file, size);
}

int Disk::sync(sqlite3_file* file, int /*flags*/) {
  Disk& disk = present();
  const std::scoped_lock lock{disk.mutex_};
  const bool fails = disk.fails(Verb::sync);
  disk.history_.push_back({fails ? Verb::failed_sync : Verb::sync, disk.files_.at(file).name});
  return fails ? SQLITE_IOERR_FSYNC : SQLITE_OK;
}

void Platter::apply(const Operation& operation) {
  File& file = files_[operation.file];
  switch (operation.verb) {
    case Verb::write:
    case Verb::truncate: file.pending.push_back(operation); break;
    case Verb::sync:
      for (const Operation& pending : std::exchange(file.pending, {}))
        carry_out(pending, file.synced);
      break;
    // As on Linux, no later sync tries these writes again.
    case Verb::failed_sync: file.pending.clear(); break;
    case Verb::remove: files_.erase(operation.file); break;
  }
}

void Platter::apply(std::span<const Operation> history) {
  for (const Operation& operation : history) apply(operation);
}

void Platter::write_wreck(Crash crash, Chance& chance, const fs::path& folder) const {
  for (const auto& [name, file] : files_) {
    std::string bytes = file.synced;
    for (const Operation& operation : file.pending) {
      if (crash == Crash::kill) carry_out(operation, bytes);
      if (crash == Crash::tearing) tear(operation, bytes, chance);
    }
    std::ofstream{folder / name, std::ios::binary} << bytes;
  }
}

}  // namespace earshot::test
