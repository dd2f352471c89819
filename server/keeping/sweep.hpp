#pragma once

// Clearing away what nobody needs.

#include <chrono>
#include <set>
#include <stop_token>
#include <string>

#include "server/hosting/tables.hpp"
#include "server/store/data_folder.hpp"

namespace earshot::keeping {

/// For a deleted table, an undo record, an automatic checkpoint, and an image that nothing shows.
inline constexpr std::chrono::days grace{30};

/// Forgets a table's undo records of that age, and then its unused images of that age. A table that
/// does not load keeps them, as they may hold the last good copy of what is damaged.
store::Commit sweeping(const store::Store& store, const std::string& table,
                       std::chrono::seconds age);

/// Removes the files of those that no table, checkpoint or deleted table names, and counts them.
int remove_unless_needed(std::set<std::string> pictures, const store::Store& store,
                         const store::DataFolder& data);

/// Purges deleted tables, sweeps those at which nobody sits, and removes the files that none needs.
Result<> sweep(store::Store& store, hosting::Tables& tables, const store::DataFolder& data,
               const std::stop_token& stop);

}  // namespace earshot::keeping
