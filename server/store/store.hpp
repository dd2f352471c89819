#pragma once

#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "protocol/refusal.hpp"
#include "server/store/change.hpp"
#include "server/store/sqlite.hpp"

namespace earshot::store {

/// The database. Any thread may use it. Reads see all that was committed, never wait for a commit,
/// and throw if the disk fails them.
class Store {
 public:
  /// Creates the file if it is missing.
  static Result<std::unique_ptr<Store>> open(const std::filesystem::path& file);

  Store(Database writer, Database reader);

  /// One transaction for all of them, on the disk when it returns.
  Result<> commit(std::span<const Commit> commits);
  Result<> commit(const Commit& one) { return commit({&one, 1}); }

  /// Tells this data folder from any other.
  [[nodiscard]] std::string server_id() const;
  [[nodiscard]] std::string url() const;

  /// The oldest first.
  [[nodiscard]] std::vector<std::string> tables() const;
  /// All but the shelved ones, by kind and key.
  [[nodiscard]] std::vector<Row> rows(const std::string& table) const;

  /// The value of one, shelved or not.
  [[nodiscard]] std::optional<std::string> row(const std::string& table, std::string_view kind,
                                               const std::string& key) const;

  [[nodiscard]] std::optional<Right> link(const Digest& link) const;
  /// In the order in which they were granted.
  [[nodiscard]] std::vector<Right> rights(const Digest& browser) const;

 private:
  template <class Read, class... Values>
  auto select(const Read& read, std::string_view sql, const Values&... values) const;

  std::mutex writing_;
  Database writer_;
  mutable std::mutex reading_;
  mutable Database reader_;
};

}  // namespace earshot::store
