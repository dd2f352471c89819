#include "server/keeping/restore.hpp"

#include <utility>

#include "server/hosting/hosted_table.hpp"
#include "server/store/format.hpp"
#include "server/store/snapshot.hpp"

namespace earshot::keeping {
namespace {

namespace fs = std::filesystem;
using Notes = std::vector<std::string>;

/// The files of one database. SQLite would apply a leftover log to whichever took its name.
std::vector<fs::path> files_of(const fs::path& database) {
  std::vector<fs::path> files;
  for (const char* suffix : {"", "-wal", "-shm", "-journal"}) {
    if (fs::path file = fs::path{database} += suffix; fs::exists(file))
      files.push_back(std::move(file));
  }
  return files;
}

void remove_database(const fs::path& database) {
  for (const fs::path& file : files_of(database)) fs::remove(file);
}

/// A copy is worked on, so that the backup stays as it is.
Result<> stage(const fs::path& backup, const fs::path& staged) {
  const fs::path source = store::database_in(backup);
  if (!fs::exists(source))
    return refuse("{} is not a backup: it has no {}.", backup.string(), source.filename().string());
  remove_database(staged);
  // A data folder that was copied by hand may have its latest commits in its log.
  for (const fs::path& file : files_of(source)) {
    const fs::path copy = fs::path{staged} += file.string().substr(source.string().size());
    fs::copy_file(file, copy);
    fs::permissions(copy, fs::perms::owner_write, fs::perm_options::add);
  }
  return store::with_database(staged, "use", store::format_of)
      .and_then([&](int /*format*/) { return store::check_integrity(staged); })
      .and_then([&] { return store::migrate(staged); })
      .map_error([&](const Refusal& cause) {
        return Refusal{fmt::format("{} cannot be restored. {}", backup.string(), cause.reason)};
      });
}

/// A table that does not load keeps the seat, which nobody can reach.
Result<> remove_revoked_seats(store::Store& store) {
  for (const auto& [kind, id, seat] : store.revoked_seats()) {
    if (!store.row(id, "seat", std::to_string(static_cast<std::uint32_t>(seat)))) continue;
    auto outcome =
        Table::load(store.rows(id), hosting::real_surroundings()).and_then([&](Table table) {
          return table.remove_seat(seat);
        });
    if (!outcome) continue;
    auto stored = store.commit(store::Commit{store::WriteRows{id, std::move(outcome->writes)}});
    if (!stored) return stored;
  }
  return {};
}

void bring_pictures(const store::Store& store, const fs::path& backup,
                    const store::DataFolder& data, Notes& notes) {
  const fs::path folder = store::pictures_in(data.path());
  for (const std::string& name : store.pictures()) {
    const fs::path kept = store::pictures_in(backup) / name;
    if (!store::is_picture_name(name)) continue;
    if (!fs::exists(kept)) {
      if (!fs::exists(folder / name))
        notes.push_back(fmt::format("The picture {} is missing.", name));
      continue;
    }
    if (std::error_code absent; fs::file_size(folder / name, absent) == fs::file_size(kept))
      continue;
    fs::remove(folder / name);
    share_picture(kept, folder);
  }
  store::sync(folder);
}

/// Gives false if the present is too damaged for a backup, and must be set aside instead.
Result<bool> save_present(const fs::path& present, const Backups& backups, Notes& notes) {
  // An error is damage, but a refusal is a newer format.
  Result<int> format = 0;
  const auto is_legible = store::with_database(present, "open", [&](store::Database& database) {
    format = store::format_of(database);
    return Result<>{};
  });
  if (!format) return refuse("Cannot replace {}: {}.", present.string(), format.error().reason);
  if (!is_legible || !store::check_integrity(present)) return false;

  return backups.make(Reason::before_restore)
      .and_then([&](const Backup& saved) {
        notes.push_back(fmt::format("The data as it was is in {}", saved.folder.string()));
        return store::migrate(present);
      })
      .map([] { return true; });
}

void set_aside(const fs::path& present, Notes& notes) {
  const auto now = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
  const std::string aside = present.string() + ".damaged-" + stamp_of(now);
  for (const fs::path& file : files_of(present))
    fs::rename(file, aside + file.string().substr(present.string().size()));
  notes.push_back(fmt::format("The database was damaged, and is set aside as {}", aside));
}

Result<Notes> replace(const fs::path& staged, const fs::path& backup, const store::DataFolder& data,
                      const Backups& backups) {
  Notes notes;
  const fs::path present = store::database_in(data.path());
  const auto is_saved = fs::exists(present) ? save_present(present, backups, notes) : false;
  if (!is_saved) return refusal_of(is_saved);

  if (const auto carried = fs::exists(present) ? store::carry_rights(present, staged) : Result<>{};
      !carried) {
    if (*is_saved) return refusal_of(carried);
    notes.emplace_back(
        "Links and seats are as in the backup. Revoke again any that you have since.");
  }
  const auto ready = store::Store::open(staged).and_then([&](const auto& store) {
    bring_pictures(*store, backup, data, notes);
    return remove_revoked_seats(*store);
  });
  if (!ready) return refusal_of(ready);

  if (!*is_saved && fs::exists(present)) set_aside(present, notes);
  // Closing the last connection to a database empties its log into it, unless the disk is full.
  if (files_of(staged).size() > 1 || (*is_saved && files_of(present).size() > 1))
    return refuse("The disk is full, or another program has {} open.", present.string());
  if (!*is_saved) remove_database(present);
  store::sync(staged);
  fs::rename(staged, present);
  store::sync(data.path());
  return notes;
}

}  // namespace

Result<Notes> restore(const fs::path& backup, const store::DataFolder& data,
                      const Backups& backups) {
  const fs::path staged = data.path() / "restoring.db";
  auto notes =
      stage(backup, staged).and_then([&] { return replace(staged, backup, data, backups); });
  remove_database(staged);
  return notes;
}

}  // namespace earshot::keeping
