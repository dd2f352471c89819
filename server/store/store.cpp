#include "server/store/store.hpp"

#include <boost/describe/enum_from_string.hpp>

#include "protocol/shapes.hpp"
#include "server/store/format.hpp"

namespace earshot::store {
namespace {

std::int64_t number_of(SeatId seat) {
  return static_cast<std::int64_t>(seat);
}

void write(Database& database, const AddTable& added) {
  database.run("INSERT INTO tables (id) VALUES (?)", added.table);
}

void write(Database& database, const WriteRows& rows) {
  for (const auto& [verb, row] : rows.writes) {
    switch (verb) {
      case Write::Verb::put:
        database.run("REPLACE INTO records (table_id, kind, key, value) VALUES (?, ?, ?, ?)",
                     rows.table, row.kind, row.key, row.value);
        break;
      case Write::Verb::erase:
        database.run("DELETE FROM records WHERE table_id = ? AND kind = ? AND key = ?", rows.table,
                     row.kind, row.key);
        break;
      case Write::Verb::shelve:
        database.run(
            "UPDATE records SET shelved = TRUE WHERE table_id = ? AND kind = ? AND key = ?",
            rows.table, row.kind, row.key);
        break;
    }
  }
}

void write(Database& database, const AddLink& added) {
  const auto& [kind, table, seat] = added.right;
  if (kind != RightKind::invitation) {
    database.run("DELETE FROM links WHERE kind = ? AND table_id = ? AND seat = ?",
                 protocol::name_of(kind), table, number_of(seat));
  }
  database.run("INSERT INTO links VALUES (?, ?, ?, ?)", added.link.hex, protocol::name_of(kind),
               table, number_of(seat));
}

void write(Database& database, const Grant& grant) {
  const auto& [kind, table, seat] = grant.right;
  database.run("REPLACE INTO grants VALUES (?, ?, ?, ?)", grant.browser.hex,
               protocol::name_of(kind), table, number_of(seat));
}

void write(Database& database, const Revoke& revoke) {
  const auto& [kind, table, seat] = revoke.right;
  for (const char* sql : {"DELETE FROM links WHERE kind = ? AND table_id = ? AND seat = ?",
                          "DELETE FROM grants WHERE kind = ? AND table_id = ? AND seat = ?"}) {
    database.run(sql, protocol::name_of(kind), table, number_of(seat));
  }
}

void write(Database& database, const SetUrl& set) {
  database.run("UPDATE server SET url = ?", set.url);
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
  const auto cannot_open = [&](std::string_view cause) {
    return refuse("Cannot open {}: {}.", file.string(), cause);
  };
  try {
    Database writer{file};
    if (const auto ready = prepare(writer); !ready) return cannot_open(ready.error().reason);
    return std::make_unique<Store>(std::move(writer), Database{file});
  } catch (const SqliteError& error) {
    return cannot_open(error.what());
  }
}

Store::Store(Database writer, Database reader)
    : writer_{std::move(writer)}, reader_{std::move(reader)} {}

Result<> Store::commit(std::span<const Commit> commits) {
  const std::scoped_lock lock{writing_};
  try {
    writer_.transaction([&] {
      for (const Commit& changes : commits) {
        for (const Change& change : changes) {
          std::visit([&](const auto& one) { write(writer_, one); }, change);
        }
      }
    });
    return {};
  } catch (const SqliteError& error) {
    return refuse("The server could not save that, so nothing changed: {}.", error.what());
  }
}

template <class Read, class... Values>
auto Store::select(const Read& read, std::string_view sql, const Values&... values) const {
  const std::scoped_lock lock{reading_};
  auto row = reader_.query(sql, values...);
  std::vector<decltype(read(row))> found;
  while (row.next()) found.push_back(read(row));
  return found;
}

std::string Store::server_id() const {
  return select(read_text, "SELECT id FROM server").at(0);
}

std::string Store::url() const {
  return select(read_text, "SELECT url FROM server").at(0);
}

std::vector<std::string> Store::tables() const {
  return select(read_text, "SELECT id FROM tables ORDER BY founded");
}

std::vector<Row> Store::rows(const std::string& table) const {
  return select(
      read_row,
      "SELECT kind, key, value FROM records WHERE table_id = ? AND NOT shelved ORDER BY kind, key",
      table);
}

std::optional<std::string> Store::row(const std::string& table, std::string_view kind,
                                      const std::string& key) const {
  const auto found =
      select(read_text, "SELECT value FROM records WHERE table_id = ? AND kind = ? AND key = ?",
             table, kind, key);
  if (found.empty()) return std::nullopt;
  return found.front();
}

std::optional<Right> Store::link(const Digest& link) const {
  const auto found =
      select(read_right, "SELECT kind, table_id, seat FROM links WHERE digest = ?", link.hex);
  if (found.empty()) return std::nullopt;
  return found.front();
}

std::vector<Right> Store::rights(const Digest& browser) const {
  return select(read_right,
                "SELECT kind, table_id, seat FROM grants WHERE browser = ? ORDER BY rowid",
                browser.hex);
}

}  // namespace earshot::store
