#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "protocol/refusal.hpp"
#include "server/store/change.hpp"
#include "server/store/sqlite.hpp"

namespace earshot::store {

struct Deletion {
  std::string table;
  std::chrono::sys_seconds when;
};

/// The database. Any thread may use it. Reads see all that was committed, wait neither for a commit
/// nor for each other, and throw if the disk fails them.
class Store {
 public:
  /// Creates the file if it is missing.
  static Result<std::unique_ptr<Store>> open(const std::filesystem::path& file);

  Store(std::filesystem::path file, Database writer);

  /// One transaction for all of them, on the disk when it returns.
  Result<> commit(std::span<const Commit> commits);
  Result<> commit(const Commit& one) { return commit({&one, 1}); }

  /// Keeps the write-ahead log short. Now and then it takes as long as ten commits, so it is for
  /// when their answers have gone. Without it, a commit does the same once the log is far longer.
  void tidy_up(int pages_of_short_log = 1'000);

  /// Tells this data folder from any other.
  [[nodiscard]] std::string server_id() const;
  [[nodiscard]] std::string url() const;

  /// Those that are not deleted, the oldest first.
  [[nodiscard]] std::vector<std::string> tables() const;
  [[nodiscard]] bool has_table(const std::string& table) const;
  /// The latest first.
  [[nodiscard]] std::vector<Deletion> deletions() const;
  /// It is read without loading the table. It has nothing if that one row is damaged.
  [[nodiscard]] std::optional<std::string> name_of(const std::string& table) const;

  /// All but the shelved ones, by kind and key.
  [[nodiscard]] std::vector<Row> rows(const std::string& table) const;

  /// Those of one kind that have not been written for `age`.
  [[nodiscard]] std::vector<Row> old_rows(const std::string& table, std::string_view kind,
                                          std::chrono::seconds age) const;
  /// Some of the shelved ones that follow `last`, in the same order. Empty at the end.
  [[nodiscard]] std::vector<Row> shelved_rows(const std::string& table, const Row& last) const;

  /// The value of one, shelved or not.
  [[nodiscard]] std::optional<std::string> row(const std::string& table, std::string_view kind,
                                               const std::string& key) const;

  /// The newest first.
  [[nodiscard]] std::vector<protocol::Checkpoint> checkpoints(const std::string& table) const;
  [[nodiscard]] std::optional<std::string> checkpoint_records(const std::string& table,
                                                              const std::string& id) const;

  /// Those that a table's rows and checkpoints name. Without a table, any table's, deleted or not.
  [[nodiscard]] std::set<std::string> pictures(const std::optional<std::string>& table = {}) const;
  /// Of its rows and checkpoints.
  [[nodiscard]] std::int64_t bytes(const std::string& table) const;

  /// Nothing for a link to a deleted table.
  [[nodiscard]] std::optional<Right> link(const Digest& link) const;
  /// In the order in which they were granted.
  [[nodiscard]] std::vector<Right> rights(const Digest& browser) const;
  [[nodiscard]] std::vector<Right> revoked_seats() const;

 private:
  template <class Read, class... Values>
  auto select(const Read& read, std::string_view sql, const Values&... values) const;

  std::filesystem::path file_;
  std::mutex writing_;
  Database writer_;
  mutable std::mutex lending_;
  mutable std::vector<Database> idle_readers_;
};

}  // namespace earshot::store
