#pragma once

#include <memory>

#include "server/keeping/backups.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/store.hpp"

namespace earshot::keeping {

/// Opens a server's database. One of an older format is backed up, and then migrated. A new one is
/// begun only where no other has been: it would sweep that one's pictures and backups away.
Result<std::unique_ptr<store::Store>> open_store(const store::DataFolder& data,
                                                 const Backups& backups);

}  // namespace earshot::keeping
