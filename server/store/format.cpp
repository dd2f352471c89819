#include "server/store/format.hpp"

#include <array>
#include <span>

#include "server/store/random.hpp"

namespace earshot::store {
namespace {

// A link and a grant each name a right: a kind, and for some kinds a table and a seat.
constexpr const char* first_layout = R"sql(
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

// Times are seconds since 1970. What was ended or revoked is noted, so that it stays so when a
// backup is restored.
constexpr const char* checkpoints_and_deletion = R"sql(
  ALTER TABLE tables ADD COLUMN deleted INTEGER;
  ALTER TABLE records ADD COLUMN written INTEGER NOT NULL DEFAULT 0;
  UPDATE records SET written = unixepoch() WHERE NOT shelved;

  CREATE TABLE checkpoints (
    id TEXT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES tables (id),
    name TEXT NOT NULL,
    taken INTEGER NOT NULL,
    automatic INTEGER NOT NULL,
    records BLOB NOT NULL
  ) STRICT;
  CREATE INDEX checkpoints_of_table ON checkpoints (table_id);

  CREATE TABLE checkpoint_pictures (
    checkpoint TEXT NOT NULL REFERENCES checkpoints (id) ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (checkpoint, name)
  ) STRICT;

  CREATE TABLE ended_links (
    digest TEXT PRIMARY KEY
  ) STRICT;

  CREATE TABLE revoked_seats (
    table_id TEXT NOT NULL,
    seat INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat)
  ) STRICT;

  CREATE INDEX links_to_right ON links (table_id, seat, kind);
  CREATE INDEX grants_of_right ON grants (table_id, seat, kind);
)sql";

constexpr const char* sign_outs = R"sql(
  CREATE TABLE ended_grants (
    browser TEXT NOT NULL,
    kind TEXT NOT NULL,
    table_id TEXT NOT NULL,
    seat INTEGER NOT NULL,
    PRIMARY KEY (browser, kind, table_id, seat)
  ) STRICT;
)sql";

/// Format N is what the first N make. One that has been released is never changed.
constexpr std::array migrations{first_layout, checkpoints_and_deletion, sign_outs};
static_assert(migrations.size() == format_version);

/// `Store::tidy_up` keeps the log short. A commit folds it only as a backstop, at 3,500 pages,
/// which is just within the size that the file is cut back to.
void make_durable(Database& database) {
  database.run_script(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
      "PRAGMA wal_autocheckpoint = 3500; PRAGMA journal_size_limit = 16000000");
}

void catch_up(Database& database) {
  database.transaction([&] {
    const int format = format_of(database).value();
    if (format == format_version) return;
    for (const char* migration : std::span{migrations}.subspan(format))
      database.run_script(migration);
    if (format == 0) database.run("INSERT INTO server VALUES (?, '')", new_id());
    database.run(fmt::format("PRAGMA user_version = {}", format_version));
  });
}

}  // namespace

Result<int> format_of(Database& database) {
  auto row = database.query("PRAGMA user_version");
  row.next();
  const auto format = static_cast<int>(row.number(0));
  if (format < 0) return refuse("it is not a database of Earshot's");
  if (format > format_version) {
    return refuse("it has format {}, from a newer Earshot, and this one reads format {}", format,
                  format_version);
  }
  return format;
}

Result<> prepare(Database& database) {
  return format_of(database).and_then([&](int format) -> Result<> {
    if (format > 0 && format < format_version)
      return refuse("it has the older format {}. Start the server, which upgrades it", format);
    make_durable(database);
    if (format == 0) catch_up(database);
    return {};
  });
}

Result<> migrate(const std::filesystem::path& file) {
  return with_database(file, "upgrade", [](Database& database) {
    return format_of(database).map([&](int /*format*/) {
      make_durable(database);
      catch_up(database);
    });
  });
}

}  // namespace earshot::store
