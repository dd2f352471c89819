#include "server/keeping/opening.hpp"

#include <spdlog/spdlog.h>

#include "server/store/format.hpp"

namespace earshot::keeping {
namespace {

Result<> upgrade(const std::filesystem::path& file, int format, const Backups& backups) {
  const std::vector<Backup> earlier = backups.all();
  const bool has_tried = !earlier.empty() && earlier.back().reason == Reason::before_upgrade;
  return backups.make(Reason::before_upgrade).and_then([&](const Backup& backup) {
    spdlog::info("Upgrading the data from format {} to {}. It is backed up in {:?}.", format,
                 store::format_version, backup.folder.string());
    Result<> migrated = store::migrate(file);
    // The first attempt's stays. A server that is restarted for ever would fill the disk.
    if (!migrated && has_tried) std::filesystem::remove_all(backup.folder);
    return migrated;
  });
}

}  // namespace

Result<std::unique_ptr<store::Store>> open_store(const store::DataFolder& data,
                                                 const Backups& backups) {
  const std::filesystem::path file = store::database_in(data.path());
  const auto format = exists(file) ? store::with_database(file, "open", store::format_of) : 0;
  if (!format) return refusal_of(format);
  if (*format == 0 && (!data.pictures().empty() || !backups.all().empty())) {
    return refuse(
        "{} is missing or empty, yet there are pictures or backups of another. Bring that back "
        "with earshot restore, or move {} and {} away to start anew.",
        file.string(), store::pictures_in(data.path()).string(), backups.folder().string());
  }
  if (*format > 0 && *format < store::format_version) {
    if (const auto upgraded = upgrade(file, *format, backups); !upgraded)
      return refusal_of(upgraded);
  }
  return store::Store::open(file);
}

}  // namespace earshot::keeping
