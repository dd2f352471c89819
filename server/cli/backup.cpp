#include <filesystem>

#include "server/cli/commands.hpp"
#include "server/cli/data.hpp"
#include "server/keeping/restore.hpp"

namespace earshot::cli {

Result<> back_up(const Folders& folders) {
  const keeping::Backups backups{folders.data, folders.backups};
  return check_in_use(folders.data)
      .and_then([&] { return backups.make(keeping::Reason::manual); })
      .map([](const keeping::Backup& made) {
        fmt::print("Backed up to {}\n", made.folder.string());
      });
}

void list_backups(const Folders& folders) {
  const keeping::Backups backups{folders.data, folders.backups};
  const std::vector<keeping::Backup> all = backups.all();
  for (const keeping::Backup& backup : all) fmt::print("{}\n", backup.folder.string());
  if (all.empty()) fmt::print(stderr, "There are no backups in {}.\n", backups.folder().string());
}

Result<> restore(const Folders& folders, const std::string& backup) {
  const keeping::Backups backups{folders.data, folders.backups};
  std::error_code closed;  // The working folder may be one that this user cannot enter.
  const std::filesystem::path folder = std::filesystem::exists(backup, closed)
                                           ? std::filesystem::path{backup}
                                           : backups.folder() / backup;
  return check_user(folders.data)
      .and_then([&] { return keeping::check_is_backup(folder); })
      .and_then([&] { return store::DataFolder::claim(folders.data); })
      .and_then(
          [&](const store::DataFolder& data) { return keeping::restore(folder, data, backups); })
      .map([&](const std::vector<std::string>& notes) {
        for (const std::string& note : notes) fmt::print("{}\n", note);
        fmt::print("Restored {}. Start the server.\n", folder.string());
      });
}

}  // namespace earshot::cli
