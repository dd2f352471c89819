#include "server/keeping/sweep.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "server/keeping/backups.hpp"
#include "server/table/named_pictures.hpp"
#include "server/table/vetting.hpp"

namespace earshot::keeping {
namespace {

namespace fs = std::filesystem;

/// By then a backup has them.
std::set<std::string> old_pictures(const store::DataFolder& data) {
  const auto yesterday = fs::file_time_type::clock::now() - std::chrono::days{1};
  std::set<std::string> names;
  for (const fs::path& file : data.pictures()) {
    if (std::error_code gone; fs::last_write_time(file, gone) < yesterday)
      names.insert(file.filename());
  }
  return names;
}

bool loads(const store::Store& store, const std::string& table) {
  return try_out(store.rows(table), hosting::real_surroundings()).has_value();
}

/// None while any table is damaged, as a record that cannot be read may name any of them.
std::set<std::string> stray_pictures(const store::Store& store, const store::DataFolder& data) {
  std::set<std::string> strays = old_pictures(data);
  for (const std::string& needed : store.pictures()) strays.erase(needed);
  if (strays.empty()) return {};

  std::vector<std::string> tables = store.tables();
  for (const store::Deletion& deletion : store.deletions()) tables.push_back(deletion.table);
  const auto is_sound = [&](const std::string& table) { return loads(store, table); };
  return std::ranges::all_of(tables, is_sound) ? strays : std::set<std::string>{};
}

}  // namespace

int remove_unless_needed(std::set<std::string> pictures, const store::Store& store,
                         const store::DataFolder& data) {
  // This comes first: one that is settled by now is named in every later read.
  std::erase_if(pictures, [&](const std::string& name) {
    return !store::is_picture_name(name) || !store::DataFolder::is_settled(data.picture(name));
  });
  if (pictures.empty()) return 0;

  const store::File no_backup = take_turn(data.path());
  for (const std::string& needed : store.pictures()) pictures.erase(needed);
  int removed = 0;
  for (const std::string& name : pictures) removed += fs::remove(data.picture(name)) ? 1 : 0;
  return removed;
}

store::Commit sweeping(const store::Store& store, const std::string& table,
                       std::chrono::seconds age) {
  std::vector<Row> gone = store.old_rows(table, deed_kind, age);
  if (std::vector<Row> uploads = store.old_rows(table, upload_kind, age); !uploads.empty()) {
    std::set<std::string> old_deeds;
    for (const Row& deed : gone) old_deeds.insert(deed.key);
    std::vector<Row> rest = store.rows(table);
    std::erase_if(
        rest, [&](const Row& row) { return row.kind == deed_kind && old_deeds.contains(row.key); });
    std::ranges::move(unused_uploads(std::move(uploads), rest), std::back_inserter(gone));
  }
  if (gone.empty() || !loads(store, table)) return {};

  store::WriteRows erasing{table};
  for (Row& row : gone)
    erasing.writes.push_back({Write::Verb::erase, {std::move(row.kind), std::move(row.key)}});
  return {std::move(erasing)};
}

Result<> sweep(store::Store& store, hosting::Tables& tables, const store::DataFolder& data,
               const std::stop_token& stop) {
  Result<> result = [&] {
    const store::File no_import = take_turn(data.path());
    return store.commit(store::Commit{store::Purge{grace}});
  }();
  for (const std::string& table : store.tables()) {
    if (stop.stop_requested()) return result;
    auto swept = tables.at(table).rewrite(
        [&](bool has_tabs) { return has_tabs ? store::Commit{} : sweeping(store, table, grace); });
    if (!swept) result = std::move(swept);
  }
  spdlog::info("Swept: {} unneeded pictures removed.",
               remove_unless_needed(stray_pictures(store, data), store, data));
  return result;
}

}  // namespace earshot::keeping
