#pragma once

// The little of SQLite that the store needs, with owners for its handles.

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "protocol/refusal.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace earshot::store {

/// Its text names the cause, such as "database or disk is full".
class SqliteError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class Statement {
 public:
  Statement(sqlite3* database, std::string_view sql);

  /// Values take the places of the question marks.
  template <class... Values>
  void bind(const Values&... values) {
    [[maybe_unused]] int place = 0;
    (bind_at(++place, values), ...);
  }

  /// Takes its first step, and is then ready to run again.
  void run();

  /// Moves to the next row, if there is one.
  bool next();
  [[nodiscard]] std::string text(int column) const;
  [[nodiscard]] std::int64_t number(int column) const;

 private:
  void bind_at(int place, std::string_view text);
  void bind_at(int place, std::int64_t number);

  sqlite3* database_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

/// One connection, for one thread at a time.
class Database {
 public:
  explicit Database(const std::filesystem::path& file);
  Database(Database&&) = default;
  Database& operator=(Database&&) =
      delete;  // The old connection would close before its statements.

  template <class... Values>
  Statement query(std::string_view sql, const Values&... values) {
    Statement statement{connection_.get(), sql};
    statement.bind(values...);
    return statement;
  }

  /// The statement is kept for the next time.
  template <class... Values>
  void run(std::string_view sql, const Values&... values) {
    Statement& statement = prepared(sql);
    statement.bind(values...);
    statement.run();
  }

  void run_script(const char* sql);

  /// Copies the write-ahead log into the main file, once this connection has written `pages` since
  /// the last time. If that fails the log keeps them, and nothing is lost.
  void fold_log_after(int pages);

  /// Commits all that `work` does, or throws and leaves none of it.
  template <class Work>
  void transaction(const Work& work) {
    run("BEGIN IMMEDIATE");
    try {
      work();
      run("COMMIT");
    } catch (...) {
      roll_back();
      throw;
    }
  }

 private:
  Statement& prepared(std::string_view sql);
  void roll_back();

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
  std::map<std::string, Statement, std::less<>> prepared_;
};

/// Lends `work` a connection of its own. Its refusal, or SQLite's error, becomes the cause in a
/// sentence: "Cannot `verb` `file`: cause."
template <class Work>
auto with_database(const std::filesystem::path& file, std::string_view verb, const Work& work)
    -> decltype(work(std::declval<Database&>())) {
  std::string cause;
  try {
    Database database{file};
    auto result = work(database);
    if (result) return result;
    cause = result.error().reason;
  } catch (const SqliteError& error) {
    cause = error.what();
  }
  return refuse("Cannot {} {}: {}.", verb, file.string(), cause);
}

}  // namespace earshot::store
