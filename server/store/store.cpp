#include "server/store/store.hpp"

#include <boost/describe/enum_from_string.hpp>
#include <fmt/format.h>

#include "server/store/format.hpp"
#include "server/store/write.hpp"
#include "server/table/named_pictures.hpp"

namespace earshot::store {
namespace {

/// Each has a cache of its own, so those that a busy moment opens are closed again.
constexpr std::size_t most_idle_readers = 4;

template <class T>
std::optional<T> first_of(std::vector<T> found) {
  if (found.empty()) return std::nullopt;
  return std::move(found.front());
}

std::string read_text(const Statement& row) {
  return row.text(0);
}

Row read_row(const Statement& row) {
  return {.kind = row.text(0), .key = row.text(1), .value = row.text(2)};
}

Right read_right(const Statement& row) {
  Right right{.table = row.text(1), .seat = static_cast<SeatId>(row.number(2))};
  if (!boost::describe::enum_from_string(row.text(0).c_str(), right.kind)) {
    throw SqliteError{"a right is of an unknown kind"};
  }
  return right;
}

}  // namespace

Result<std::unique_ptr<Store>> Store::open(const std::filesystem::path& file) {
  return with_database(file, "open", [&](Database& writer) {
    return prepare(writer).map([&] { return std::make_unique<Store>(file, std::move(writer)); });
  });
}

Store::Store(std::filesystem::path file, Database writer)
    : file_{std::move(file)}, writer_{std::move(writer)} {}

Result<> Store::commit(std::span<const Commit> commits) {
  const std::scoped_lock lock{writing_};
  try {
    writer_.transaction([&] {
      for (const Commit& changes : commits) write(writer_, changes);
    });
    return {};
  } catch (const SqliteError& error) {
    return refuse("The server could not save that, so nothing changed: {}.", error.what());
  }
}

void Store::tidy_up(int pages_of_short_log) {
  const std::scoped_lock lock{writing_};
  writer_.fold_log_after(pages_of_short_log);
}

template <class Read, class... Values>
auto Store::select(const Read& read, std::string_view sql, const Values&... values) const {
  std::unique_lock lock{lending_};
  if (idle_readers_.empty()) idle_readers_.emplace_back(file_);
  Database reader = std::move(idle_readers_.back());
  idle_readers_.pop_back();
  lock.unlock();

  std::vector<std::invoke_result_t<Read, const Statement&>> found;
  for (auto row = reader.query(sql, values...); row.next();) found.push_back(read(row));

  lock.lock();
  if (idle_readers_.size() < most_idle_readers) idle_readers_.push_back(std::move(reader));
  return found;
}

std::string Store::server_id() const {
  return select(read_text, "SELECT id FROM server").at(0);
}

std::string Store::url() const {
  return select(read_text, "SELECT url FROM server").at(0);
}

std::vector<std::string> Store::tables() const {
  return select(read_text, "SELECT id FROM tables WHERE deleted IS NULL ORDER BY founded");
}

bool Store::has_table(const std::string& table) const {
  return !select(read_text, "SELECT id FROM tables WHERE id = ? AND deleted IS NULL", table)
              .empty();
}

std::vector<Deletion> Store::deletions() const {
  const auto read = [](const Statement& row) {
    return Deletion{row.text(0), std::chrono::sys_seconds{std::chrono::seconds{row.number(1)}}};
  };
  return select(read, "SELECT id, deleted FROM tables WHERE deleted > 0 ORDER BY deleted DESC");
}

std::optional<std::string> Store::name_of(const std::string& table) const {
  return first_of(select(read_text,
                         "SELECT value ->> 'name' FROM records "
                         "WHERE table_id = ? AND kind = 'settings' AND json_valid(value)",
                         table));
}

std::vector<Row> Store::rows(const std::string& table) const {
  return select(
      read_row,
      "SELECT kind, key, value FROM records WHERE table_id = ? AND NOT shelved ORDER BY kind, key",
      table);
}

std::vector<Row> Store::old_rows(const std::string& table, std::string_view kind,
                                 std::chrono::seconds age) const {
  return select(read_row,
                "SELECT kind, key, value FROM records "
                "WHERE table_id = ? AND kind = ? AND NOT shelved AND written <= unixepoch() - ?",
                table, kind, std::int64_t{age.count()});
}

std::vector<Row> Store::shelved_rows(const std::string& table, const Row& last) const {
  return select(read_row,
                "SELECT kind, key, value FROM records WHERE table_id = ? AND (kind, key) > (?, ?) "
                "AND shelved ORDER BY kind, key LIMIT 1000",
                table, last.kind, last.key);
}

std::optional<std::string> Store::row(const std::string& table, std::string_view kind,
                                      const std::string& key) const {
  return first_of(select(read_text,
                         "SELECT value FROM records WHERE table_id = ? AND kind = ? AND key = ?",
                         table, kind, key));
}

std::vector<protocol::Checkpoint> Store::checkpoints(const std::string& table) const {
  const auto read = [](const Statement& row) {
    return protocol::Checkpoint{row.text(0), row.text(1), row.number(2), row.number(3) != 0};
  };
  return select(read,
                "SELECT id, name, taken * 1000, automatic FROM checkpoints WHERE table_id = ? "
                "ORDER BY rowid DESC",
                table);
}

std::optional<std::string> Store::checkpoint_records(const std::string& table,
                                                     const std::string& id) const {
  return first_of(select(read_text, "SELECT records FROM checkpoints WHERE table_id = ? AND id = ?",
                         table, id));
}

// One statement, so that a picture which passes from a checkpoint to a scene is not missed.
std::set<std::string> Store::pictures(const std::optional<std::string>& table) const {
  const auto read = [](const Statement& row) {
    return row.text(0).empty() ? std::set{row.text(1)} : pictures_named_in(read_row(row));
  };
  const std::string sql = fmt::format(
      "SELECT kind, key, value FROM records "
      "WHERE {0} AND NOT shelved AND kind IN ('{1}') UNION ALL "
      "SELECT '', picture.name, '' FROM checkpoints "
      "JOIN checkpoint_pictures AS picture ON checkpoint = id WHERE {0}",
      table ? "table_id = ?1" : "table_id != ?1", fmt::join(kinds_with_pictures, "', '"));
  std::set<std::string> names;
  for (std::set<std::string>& some : select(read, sql, table.value_or(""))) names.merge(some);
  return names;
}

std::int64_t Store::bytes(const std::string& table) const {
  return select(
             [](const Statement& row) { return row.number(0); },
             "SELECT (SELECT total(length(CAST(value AS BLOB))) FROM records WHERE table_id = ?1)"
             " + total(length(records)) FROM checkpoints WHERE table_id = ?1",
             table)
      .at(0);
}

std::optional<Right> Store::link(const Digest& link) const {
  return first_of(select(read_right,
                         "SELECT kind, table_id, seat FROM links LEFT JOIN tables ON id = table_id "
                         "WHERE digest = ? AND deleted IS NULL",
                         link.hex));
}

std::vector<Right> Store::rights(const Digest& browser) const {
  return select(read_right,
                "SELECT kind, table_id, seat FROM grants WHERE browser = ? ORDER BY rowid",
                browser.hex);
}

std::vector<Right> Store::revoked_seats() const {
  return select(read_right, "SELECT 'seat', table_id, seat FROM revoked_seats");
}

}  // namespace earshot::store
