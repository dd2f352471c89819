#include "server/store/sqlite.hpp"

#include <sqlite3.h>

namespace earshot::store {
namespace {

/// How long a write waits for another process's, such as that of `earshot host-link`.
constexpr int busy_milliseconds = 5'000;

void check(sqlite3* database, int status) {
  if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return;
  throw SqliteError{sqlite3_errmsg(database)};
}

}  // namespace

Statement::Statement(sqlite3* database, std::string_view sql)
    : database_{database}, statement_{nullptr, sqlite3_finalize} {
  sqlite3_stmt* prepared = nullptr;
  check(database_, sqlite3_prepare_v2(database_, sql.data(), static_cast<int>(sql.size()),
                                      &prepared, nullptr));
  statement_.reset(prepared);
}

void Statement::bind_at(int place, std::string_view text) {
  const char* bytes = text.empty() ? "" : text.data();  // A null pointer would bind NULL.
  check(database_, sqlite3_bind_text64(statement_.get(), place, bytes, text.size(),
                                       SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bind_at(int place, std::int64_t number) {
  check(database_, sqlite3_bind_int64(statement_.get(), place, number));
}

void Statement::run() {
  sqlite3_step(statement_.get());
  const int status = sqlite3_reset(statement_.get());
  sqlite3_clear_bindings(statement_.get());
  check(database_, status);
}

bool Statement::next() {
  const int status = sqlite3_step(statement_.get());
  check(database_, status);
  return status == SQLITE_ROW;
}

std::string Statement::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return {bytes, bytes + sqlite3_column_bytes(statement_.get(), column)};
}

std::int64_t Statement::number(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

Database::Database(const std::filesystem::path& file) : connection_{nullptr, sqlite3_close} {
  sqlite3* opened = nullptr;
  const int status = sqlite3_open(file.c_str(), &opened);
  connection_.reset(opened);  // SQLite hands out a connection even when it fails.
  check(opened, status);
  sqlite3_busy_timeout(opened, busy_milliseconds);
}

void Database::run_script(const char* sql) {
  check(connection_.get(), sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr));
}

void Database::fold_log_after(int pages) {
  const auto written = [&](bool count_anew) {
    int count = 0;
    int unused = 0;
    sqlite3_db_status(connection_.get(), SQLITE_DBSTATUS_CACHE_WRITE, &count, &unused,
                      count_anew ? 1 : 0);
    return count;
  };
  if (written(/*count_anew=*/false) < pages) return;
  written(/*count_anew=*/true);
  sqlite3_wal_checkpoint(connection_.get(), nullptr);
}

Statement& Database::prepared(std::string_view sql) {
  const auto found = prepared_.find(sql);
  if (found != prepared_.end()) return found->second;
  return prepared_.try_emplace(std::string{sql}, connection_.get(), sql).first->second;
}

void Database::roll_back() {
  // After some errors, such as a full disk, SQLite has rolled back already.
  if (sqlite3_get_autocommit(connection_.get()) == 0) run("ROLLBACK");
}

}  // namespace earshot::store
