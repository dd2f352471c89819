#include "server/keeping/backups.hpp"

#include <algorithm>
#include <ctime>
#include <map>
#include <ranges>
#include <set>
#include <utility>

#include <fmt/chrono.h>
#include <spdlog/spdlog.h>
#include <sys/file.h>

#include "protocol/shapes.hpp"
#include "server/hosting/hosted_table.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/snapshot.hpp"
#include "server/table/vetting.hpp"

namespace earshot::keeping {
namespace {

namespace fs = std::filesystem;
using std::chrono::sys_seconds;
using std::chrono::system_clock;

std::string name_for(sys_seconds time, Reason reason) {
  return stamp_of(time) + '-' + protocol::name_of(reason);
}

std::optional<Backup> backup_at(const fs::path& folder) {
  const std::string name = folder.filename();
  std::tm fields{};
  if (strptime(name.c_str(), "%Y%m%dT%H%M%SZ", &fields) == nullptr) return {};
  const sys_seconds time{std::chrono::seconds{timegm(&fields)}};
  for (const auto& [reason, word] : protocol::names_of<Reason>()) {
    if (name == name_for(time, reason)) return Backup{folder, time, reason};
  }
  return {};
}

template <class Period>
void keep_first_of_each(const std::vector<Backup>& backups, std::size_t periods, Period period_of,
                        std::set<fs::path>& kept) {
  std::map<std::invoke_result_t<Period, sys_seconds>, fs::path, std::greater<>> firsts;
  for (const Backup& backup : backups) firsts.try_emplace(period_of(backup.time), backup.folder);
  for (const auto& [period, first] : firsts | std::views::take(periods)) kept.insert(first);
}

/// Of backups with one reason, the oldest first: all but the newest 4, and the first of each of the
/// last 7 days and 6 months that have any.
std::vector<Backup> surplus_of(std::vector<Backup> backups) {
  const auto day_of = [](sys_seconds time) { return std::chrono::floor<std::chrono::days>(time); };
  const auto month_of = [&](sys_seconds time) {
    const std::chrono::year_month_day date{day_of(time)};
    return date.year() / date.month();
  };
  std::set<fs::path> kept;
  keep_first_of_each(backups, 4, [](sys_seconds time) { return time; }, kept);
  keep_first_of_each(backups, 7, day_of, kept);
  keep_first_of_each(backups, 6, month_of, kept);
  std::erase_if(backups, [&](const Backup& backup) { return kept.contains(backup.folder); });
  return backups;
}

bool has_picture(const fs::path& backup, const std::string& name) {
  std::error_code ignored;
  return fs::exists(store::pictures_in(backup) / name, ignored);
}

/// Logs each flaw that it finds. A picture that no `earlier` backup has is past saving, and no
/// flaw.
bool is_flawless(const fs::path& backup, const std::vector<Backup>& earlier) {
  const auto store = store::Store::open(store::database_in(backup));
  if (!store) throw std::runtime_error{store.error().reason};
  std::vector<std::string> flaws;
  for (const std::string& table : (*store)->tables()) {
    const auto loaded = vetted((*store)->rows(table)).and_then([](const auto& rows) {
      return try_out(rows, hosting::real_surroundings());
    });
    if (!loaded)
      flaws.push_back(fmt::format("table {} is damaged: {:?}", table, loaded.error().reason));
  }
  for (const std::string& name : (*store)->pictures()) {
    const auto has_it = [&](const Backup& other) { return has_picture(other.folder, name); };
    if (!has_picture(backup, name) && std::ranges::any_of(earlier, has_it))
      flaws.push_back(fmt::format("the picture {:?} is missing", name));
  }
  for (const std::string& flaw : flaws) spdlog::warn("The backup is flawed, as {}.", flaw);
  return flaws.empty();
}

}  // namespace

std::string stamp_of(sys_seconds time) {
  return fmt::format("{:%Y%m%dT%H%M%SZ}", fmt::gmtime(system_clock::to_time_t(time)));
}

store::File take_turn(const fs::path& data) {
  store::File folder = store::open_file(store::pictures_in(data), "r");
  if (!folder || flock(fileno(folder.get()), LOCK_EX) != 0)
    throw fs::filesystem_error{
        "cannot lock", store::pictures_in(data), {errno, std::generic_category()}};
  return folder;
}

bool is_as_whole(const fs::path& copy, const fs::path& picture) {
  return fs::exists(copy) && fs::file_size(copy) >= fs::file_size(picture);
}

void share_picture(const fs::path& picture, const fs::path& shared) {
  std::error_code cannot_link;
  fs::create_hard_link(picture, shared, cannot_link);
  if (!cannot_link) return;
  if (const auto room = store::check_room(shared.parent_path(), fs::file_size(picture)); !room)
    throw std::runtime_error{room.error().reason};
  fs::copy_file(picture, shared);
  store::sync(shared);
}

Backups::Backups(fs::path data, const fs::path& folder)
    : data_{std::move(data)}, folder_{folder.empty() ? data_ / "backups" : folder} {}

std::vector<Backup> Backups::all() const {
  std::vector<Backup> backups;
  if (!fs::exists(folder_)) return backups;
  for (const fs::path& entry : fs::directory_iterator{folder_}) {
    if (auto backup = backup_at(entry)) backups.push_back(*std::move(backup));
  }
  std::ranges::sort(backups, {}, &Backup::time);
  return backups;
}

Result<Backup> Backups::make(Reason reason) const {
  const fs::path unfinished = folder_ / "unfinished";
  store::File no_sweep{nullptr, std::fclose};
  std::string cause;
  try {
    no_sweep = take_turn(data_);
    const auto time = std::chrono::floor<std::chrono::seconds>(system_clock::now());
    const Result<> filled = fill(unfinished, reason);
    if (filled) {
      const bool is_flawed = reason == Reason::automatic && !is_flawless(unfinished, all());
      return finish(unfinished, time, is_flawed ? Reason::flawed : reason);
    }
    cause = filled.error().reason;
  } catch (const std::exception& error) {
    cause = error.what();
  }
  if (std::error_code ignored; no_sweep) fs::remove_all(unfinished, ignored);
  return refuse("The backup failed, and the older ones are as they were. {}", cause);
}

Result<> Backups::fill(const fs::path& unfinished, Reason reason) const {
  fs::remove_all(unfinished);  // What a killed backup left.
  fs::create_directories(store::pictures_in(unfinished));
  fs::permissions(unfinished, fs::perms::owner_all);
  // Nobody plays before an upgrade or a restore, and neither may be shut out.
  if (reason != Reason::before_upgrade && reason != Reason::before_restore) {
    if (auto room = store::check_room(folder_, fs::file_size(store::database_in(data_))); !room)
      return room;
  }
  const fs::path copy = store::database_in(unfinished);
  if (auto copied = store::copy_database(store::database_in(data_), copy); !copied) return copied;

  // Every picture that the copy names was saved before it, and none can have been swept since.
  const std::vector<Backup> earlier = all();
  for (const fs::path& picture : fs::directory_iterator{store::pictures_in(data_)}) {
    if (!store::is_picture_name(picture.filename().string())) continue;
    // On another disk, it is enough that the last backup has it.
    const fs::path known =
        earlier.empty() ? picture : store::pictures_in(earlier.back().folder) / picture.filename();
    try {
      share_picture(is_as_whole(known, picture) ? known : picture,
                    store::pictures_in(unfinished) / picture.filename());
    } catch (const fs::filesystem_error&) {
      if (fs::exists(picture)) throw;  // Otherwise it was an upload that has been refused.
    }
  }
  return store::check_integrity(copy);
}

Backup Backups::finish(const fs::path& unfinished, sys_seconds time, Reason reason) const {
  for (const fs::path& part :
       {store::database_in(unfinished), store::pictures_in(unfinished), unfinished})
    store::sync(part);
  const std::vector<Backup> others = all();
  while (std::ranges::count(others, time, &Backup::time) > 0) time += std::chrono::seconds{1};
  Backup backup{folder_ / name_for(time, reason), time, reason};
  fs::rename(unfinished, backup.folder);
  store::sync(folder_);
  if (rotates(reason)) rotate(backup, unfinished);
  return backup;
}

void Backups::rotate(const Backup& newest, const fs::path& unfinished) const {
  std::vector<Backup> alike = all();
  std::erase_if(alike, [&](const Backup& other) { return other.reason != newest.reason; });
  for (const Backup& old : surplus_of(std::move(alike))) {
    if (old.folder == newest.folder) continue;  // The clock has been set back.
    // Renamed first, so that half of one never passes for a backup.
    std::error_code error;
    fs::rename(old.folder, unfinished, error);
    if (!error) fs::remove_all(unfinished, error);
    if (error) spdlog::warn("Cannot remove {:?}: {}.", old.folder.string(), error.message());
  }
}

}  // namespace earshot::keeping
