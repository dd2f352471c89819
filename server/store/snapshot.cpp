#include "server/store/snapshot.hpp"

#include "server/store/sqlite.hpp"

namespace earshot::store {
namespace {

constexpr const char* carrying_rights = R"sql(
  INSERT OR IGNORE INTO ended_links SELECT * FROM present.ended_links;
  INSERT OR IGNORE INTO revoked_seats SELECT * FROM present.revoked_seats;

  -- Two copies of a server may have given one number to different people.
  CREATE TEMPORARY TABLE rights AS
    SELECT 'host' AS kind, '' AS table_id, 0 AS seat
    UNION SELECT 'invitation', id, 0 FROM main.tables
    UNION SELECT 'seat', table_id, CAST(key AS INTEGER) FROM main.records WHERE kind = 'seat'
    EXCEPT SELECT 'seat', table_id, CAST(key AS INTEGER)
      FROM main.records AS past JOIN present.records AS now USING (table_id, kind, key)
      WHERE kind = 'seat' AND CASE WHEN json_valid(now.value) AND json_valid(past.value)
                                   THEN now.value ->> 'name' != past.value ->> 'name' END;
  INSERT OR IGNORE INTO links SELECT * FROM present.links WHERE (kind, table_id, seat) IN rights;
  INSERT OR IGNORE INTO grants SELECT * FROM present.grants WHERE (kind, table_id, seat) IN rights;

  DELETE FROM links WHERE digest IN ended_links OR (table_id, seat) IN revoked_seats;
  DELETE FROM grants
    WHERE (browser, kind, table_id, seat) IN ended_grants OR (table_id, seat) IN revoked_seats;

  -- The number of a seat that was made since must not pass to whoever joins next.
  UPDATE main.records AS past SET value = json_set(past.value, '$.last_seat', used.seat)
    FROM (SELECT table_id, max(seat) AS seat FROM (
            SELECT table_id, seat FROM main.revoked_seats
            UNION ALL SELECT table_id, value ->> 'last_seat' FROM present.records
              WHERE kind = 'counter' AND json_valid(value)
          ) GROUP BY table_id) AS used
    WHERE (past.table_id, past.kind) = (used.table_id, 'counter')
      AND CASE WHEN json_valid(past.value) THEN used.seat > past.value ->> 'last_seat' END;
)sql";

/// A backup that stands in for the present may be from before there were any.
void carry_sign_outs(Database& database) {
  if (database.query("SELECT 1 FROM present.sqlite_schema WHERE name = 'ended_grants'").next())
    database.run("INSERT OR IGNORE INTO ended_grants SELECT * FROM present.ended_grants");
}

}  // namespace

std::vector<std::filesystem::path> files_of(const std::filesystem::path& database) {
  std::vector<std::filesystem::path> files;
  for (const char* suffix : {"", "-wal", "-shm", "-journal"}) {
    if (const std::filesystem::path file = database.string() + suffix; exists(file))
      files.push_back(file);
  }
  return files;
}

Result<> copy_database(const std::filesystem::path& file, const std::filesystem::path& copy) {
  return with_database(file, "copy", [&](Database& database) {
    database.run("VACUUM INTO ?", absolute(copy).string());
    return Result<>{};
  });
}

Result<> check_integrity(const std::filesystem::path& file) {
  return with_database(file, "use", [](Database& database) -> Result<> {
    auto verdict = database.query("PRAGMA integrity_check(1)");
    verdict.next();
    if (verdict.text(0) != "ok") return refuse("it is damaged ({:?})", verdict.text(0));
    if (!database.query("SELECT id FROM server").next()) return refuse("it is incomplete");
    return {};
  });
}

Result<bool> carry_rights(const std::filesystem::path& present, const std::filesystem::path& past) {
  return with_database(past, "carry the links and revocations over to", [&](Database& database) {
    database.run("ATTACH ? AS present", absolute(present).string());
    const bool is_one_server =
        database.query("SELECT id FROM main.server JOIN present.server USING (id)").next();
    if (!is_one_server) return Result<bool>{false};
    database.transaction([&] {
      carry_sign_outs(database);
      database.run_script(carrying_rights);
    });
    return Result<bool>{true};
  });
}

}  // namespace earshot::store
