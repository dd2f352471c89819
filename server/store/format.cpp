#include "server/store/format.hpp"

#include "server/store/random.hpp"

namespace earshot::store {
namespace {

// A link and a grant each name a right: a kind, and for some kinds a table and a seat.
constexpr const char* layout = R"sql(
  CREATE TABLE server (
    id TEXT NOT NULL,
    url TEXT NOT NULL
  ) STRICT;

  CREATE TABLE tables (
    founded INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE
  ) STRICT;

  CREATE TABLE records (
    table_id TEXT NOT NULL REFERENCES tables (id),
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    shelved INTEGER NOT NULL DEFAULT FALSE,
    value TEXT NOT NULL,
    PRIMARY KEY (table_id, kind, key)
  ) STRICT;
  CREATE INDEX loaded_records ON records (table_id, kind, key) WHERE NOT shelved;

  CREATE TABLE links (
    digest TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    table_id TEXT NOT NULL,
    seat INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE grants (
    browser TEXT NOT NULL,
    kind TEXT NOT NULL,
    table_id TEXT NOT NULL,
    seat INTEGER NOT NULL,
    PRIMARY KEY (browser, kind, table_id, seat)
  ) STRICT;
)sql";

std::int64_t version_of(Database& database) {
  auto row = database.query("PRAGMA user_version");
  row.next();
  return row.number(0);
}

}  // namespace

Result<> prepare(Database& database) {
  if (const auto version = version_of(database); version > format_version) {
    return refuse("it has format {}, from a newer Earshot, and this one reads format {}", version,
                  format_version);
  }
  database.run_script(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
  database.transaction([&] {
    if (version_of(database) == format_version) return;
    database.run_script(layout);
    database.run("INSERT INTO server VALUES (?, '')", new_id());
    database.run(fmt::format("PRAGMA user_version = {}", format_version));
  });
  return {};
}

}  // namespace earshot::store
