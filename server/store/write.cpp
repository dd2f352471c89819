#include "server/store/write.hpp"

#include "protocol/shapes.hpp"

namespace earshot::store {
namespace {

/// Runs a statement whose ?1, ?2 and ?3 are the right's kind, table and seat.
template <class... Values>
void run_for(const Right& right, Database& database, std::string_view sql, const Values&... more) {
  database.run(sql, protocol::name_of(right.kind), right.table,
               static_cast<std::int64_t>(right.seat), more...);
}

void end_links(Database& database, const Right& right) {
  run_for(right, database,
          "REPLACE INTO ended_links "
          "SELECT digest FROM links WHERE (kind, table_id, seat) = (?1, ?2, ?3)");
  run_for(right, database, "DELETE FROM links WHERE (kind, table_id, seat) = (?1, ?2, ?3)");
}

void make(Database& database, const AddTable& added) {
  database.run(added.is_unfinished ? "INSERT INTO tables (id, deleted) VALUES (?, 0)"
                                   : "INSERT INTO tables (id) VALUES (?)",
               added.table);
}

void make(Database& database, const WriteRows& rows) {
  for (const auto& [verb, row] : rows.writes) {
    switch (verb) {
      case Write::Verb::put:
        database.run(
            "INSERT INTO records (table_id, kind, key, value, written) "
            "VALUES (?, ?, ?, ?, unixepoch()) ON CONFLICT DO UPDATE "
            "SET value = excluded.value, written = excluded.written",
            rows.table, row.kind, row.key, row.value);
        // Apart, since even to set it to what it is would rewrite a page of the index.
        database.run(
            "UPDATE records SET shelved = FALSE "
            "WHERE table_id = ? AND kind = ? AND key = ? AND shelved",
            rows.table, row.kind, row.key);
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

void make(Database& database, const AddLink& added) {
  if (added.right.kind != RightKind::invitation) end_links(database, added.right);
  run_for(added.right, database, "INSERT INTO links VALUES (?4, ?1, ?2, ?3)", added.link.hex);
}

void make(Database& database, const Grant& grant) {
  run_for(grant.right, database,
          "DELETE FROM ended_grants WHERE (browser, kind, table_id, seat) = (?4, ?1, ?2, ?3)",
          grant.browser.hex);
  run_for(grant.right, database, "REPLACE INTO grants VALUES (?4, ?1, ?2, ?3)", grant.browser.hex);
  run_for(grant.right, database,
          "DELETE FROM grants WHERE rowid IN (SELECT rowid FROM grants "
          "WHERE (kind, table_id, seat) = (?1, ?2, ?3) ORDER BY rowid DESC LIMIT -1 OFFSET ?4)",
          most_browsers_with_right);
}

void make(Database& database, const Revoke& revoke) {
  end_links(database, revoke.right);
  run_for(revoke.right, database, "DELETE FROM grants WHERE (kind, table_id, seat) = (?1, ?2, ?3)");
  if (revoke.right.kind == RightKind::seat)
    run_for(revoke.right, database, "REPLACE INTO revoked_seats VALUES (?2, ?3)");
}

void make(Database& database, const SignOut& leaving) {
  end_links(database, leaving.right);
  run_for(leaving.right, database,
          "REPLACE INTO ended_grants SELECT * FROM grants WHERE browser IN ("
          "  SELECT browser FROM grants WHERE (kind, table_id, seat) = (?1, ?2, ?3)"
          ") AND browser != ?4 "
          "AND ((kind, table_id, seat) = (?1, ?2, ?3) OR (?1 = 'host' AND seat = ?5))",
          leaving.staying.hex, static_cast<std::int64_t>(founding_seat));
  database.run("DELETE FROM grants WHERE (browser, kind, table_id, seat) IN ended_grants");
}

void make(Database& database, const SetUrl& set) {
  database.run("UPDATE server SET url = ?", set.url);
}

void make(Database& database, const AddCheckpoint& added) {
  const auto& [id, name, taken, automatic] = added.checkpoint;
  database.run("INSERT INTO checkpoints VALUES (?, ?, ?, ? / 1000, ?, CAST(? AS BLOB))", id,
               added.table, name, taken, std::int64_t{automatic ? 1 : 0}, added.records);
  for (const std::string& picture : added.pictures)
    database.run("INSERT INTO checkpoint_pictures VALUES (?, ?)", id, picture);
}

void make(Database& database, const RemoveCheckpoint& removed) {
  database.run("DELETE FROM checkpoints WHERE table_id = ? AND id = ?", removed.table, removed.id);
}

void make(Database& database, const SetDeleted& set) {
  database.run(set.deleted ? "UPDATE tables SET deleted = unixepoch() WHERE id = ?"
                           : "UPDATE tables SET deleted = NULL WHERE id = ?",
               set.table);
}

void make(Database& database, const Purge& purge) {
  auto now = database.query("SELECT unixepoch()");
  now.next();
  const std::int64_t before = now.number(0) - purge.after.count();
  for (const char* part : {"records", "checkpoints", "links", "grants"}) {
    database.run(
        fmt::format("DELETE FROM {} WHERE table_id IN (SELECT id FROM tables WHERE deleted < ?)",
                    part),
        before);
  }
  database.run("DELETE FROM tables WHERE deleted < ?", before);
}

}  // namespace

void write(Database& database, const Commit& commit) {
  for (const Change& change : commit)
    std::visit([&](const auto& one) { make(database, one); }, change);
}

}  // namespace earshot::store
