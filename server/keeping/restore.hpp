#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "server/keeping/backups.hpp"
#include "server/store/data_folder.hpp"

namespace earshot::keeping {

/// Only that the folder has a database, and not that it is sound.
Result<> check_is_backup(const std::filesystem::path& backup);

/// Puts a backup in the place of the data, which it saves first. Seats that were revoked since stay
/// so. It gives what the host should know, in sentences. If it is refused, the data is as it was.
Result<std::vector<std::string>> restore(const std::filesystem::path& backup,
                                         const store::DataFolder& data, const Backups& backups);

}  // namespace earshot::keeping
