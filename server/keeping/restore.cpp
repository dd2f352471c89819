#include "server/keeping/restore.hpp"

#include <algorithm>
#include <utility>

#include "server/hosting/hosted_table.hpp"
#include "server/store/format.hpp"
#include "server/store/snapshot.hpp"
#include "server/table/vetting.hpp"

namespace earshot::keeping {
namespace {

namespace fs = std::filesystem;
using Notes = std::vector<std::string>;

using store::files_of;

void remove_database(const fs::path& database) {
  for (const fs::path& file : files_of(database)) fs::remove(file);
}

/// A copy is worked on, so that the backup stays as it is.
Result<> stage(const fs::path& backup, const fs::path& staged) {
  const fs::path source = store::database_in(backup);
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
std::vector<Write> removal_of(SeatId seat, std::span<const Row> rows) {
  if (!try_out(rows, hosting::real_surroundings())) return {};
  return Table::load(rows, hosting::real_surroundings())
      ->remove_seat(seat)
      .value_or(Outcome{})
      .writes;
}

Result<> remove_revoked_seats(store::Store& store) {
  for (const auto& [kind, table, seat] : store.revoked_seats()) {
    if (!store.row(table, "seat", std::to_string(static_cast<std::uint32_t>(seat)))) continue;
    const store::Commit commit{store::WriteRows{table, removal_of(seat, store.rows(table))}};
    if (auto stored = store.commit(commit); !stored) return stored;
  }
  return {};
}

/// Or the first sweep might purge the very table for which the backup was restored.
Result<> renew_deletions(store::Store& store) {
  store::Commit commit;
  for (const store::Deletion& deletion : store.deletions())
    commit.emplace_back(store::SetDeleted{deletion.table});
  return store.commit(commit);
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
    if (is_as_whole(folder / name, kept)) continue;
    const fs::path arriving = data.path() / "restoring.picture";
    fs::remove(arriving);
    share_picture(kept, arriving);
    fs::rename(arriving, folder / name);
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

bool carry_rights_from(const Backup& backup, const fs::path& staged) {
  const fs::path database = store::database_in(backup.folder);
  return fs::exists(database) && store::carry_rights(database, staged).value_or(false);
}

/// For want of the present, the latest backup beside this one knows most.
void carry_rights_from_backups(const fs::path& backup, const fs::path& staged, Notes& notes) {
  const std::vector<Backup> beside = Backups{{}, fs::canonical(backup).parent_path()}.all();
  const auto latest =
      std::ranges::find_if(beside.rbegin(), beside.rend(),
                           [&](const Backup& other) { return carry_rights_from(other, staged); });
  notes.push_back(fmt::format(
      "Links and seats are as they were in {}. Revoke again any that you have revoked since. "
      "Once the server has started, run earshot host-link for a new link as the host.",
      (latest != beside.rend() ? latest->folder : backup).string()));
}

Result<Notes> replace(const fs::path& staged, const fs::path& backup, const store::DataFolder& data,
                      const Backups& backups) {
  Notes notes;
  const fs::path present = store::database_in(data.path());
  const bool has_present = fs::exists(present);
  const auto is_saved = has_present ? save_present(present, backups, notes) : false;
  if (!is_saved) return refusal_of(is_saved);

  const auto carried = has_present ? store::carry_rights(present, staged) : false;
  if (!carried && *is_saved) return refusal_of(carried);
  if (!carried.value_or(false)) carry_rights_from_backups(backup, staged, notes);
  // An earlier restore may have taken away a table that this one brings back.
  for (const Backup& left : backups.all()) {
    if (left.reason == Reason::before_restore) carry_rights_from(left, staged);
  }
  const auto ready = store::Store::open(staged).and_then([&](const auto& store) {
    bring_pictures(*store, backup, data, notes);
    return remove_revoked_seats(*store).and_then([&] { return renew_deletions(*store); });
  });
  if (!ready) return refusal_of(ready);

  // Closing the last connection to a database empties its log into it, unless the disk is full.
  if (files_of(staged).size() > 1 || (*is_saved && files_of(present).size() > 1))
    return refuse("The disk is full, or another program has {} open.", present.string());
  store::sync(staged);
  if (!*is_saved && !files_of(present).empty()) set_aside(present, notes);
  fs::rename(staged, present);
  store::sync(data.path());
  return notes;
}

}  // namespace

Result<> check_is_backup(const fs::path& backup) {
  const fs::path database = store::database_in(backup);
  if (fs::exists(database)) return {};
  return refuse("{} is not a backup: it has no {}.", backup.string(), database.filename().string());
}

Result<Notes> restore(const fs::path& backup, const store::DataFolder& data,
                      const Backups& backups) {
  const fs::path staged = data.path() / "restoring.db";
  auto notes =
      stage(backup, staged).and_then([&] { return replace(staged, backup, data, backups); });
  remove_database(staged);
  return notes;
}

}  // namespace earshot::keeping
