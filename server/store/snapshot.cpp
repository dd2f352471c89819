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
  DELETE FROM grants WHERE (table_id, seat) IN revoked_seats;

  -- The number of a seat that was made since must not pass to whoever joins next.
  UPDATE main.records AS past SET value = json_set(past.value, '$.last_seat', now.value ->> 'last_seat')
    FROM present.records AS now
    WHERE past.kind = 'counter' AND (now.table_id, now.kind) = (past.table_id, past.kind)
      AND CASE WHEN json_valid(now.value) AND json_valid(past.value)
               THEN now.value ->> 'last_seat' > past.value ->> 'last_seat' END;
)sql";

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
    if (is_one_server) database.transaction([&] { database.run_script(carrying_rights); });
    return Result<bool>{is_one_server};
  });
}

}  // namespace earshot::store
