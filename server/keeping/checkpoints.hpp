#pragma once

// Each gives the commit that does it, for `HostedTable::rewrite`.

#include <cstddef>
#include <span>
#include <string>

#include "server/store/store.hpp"

namespace earshot::keeping {

inline constexpr std::size_t most_named_checkpoints = 20;
inline constexpr std::size_t most_automatic_checkpoints = 30;

Result<store::Commit> naming_checkpoint(const store::Store& store, const std::string& table,
                                        const std::string& name);

/// It saves the present as an automatic checkpoint too.
Result<store::Commit> returning_to_checkpoint(const store::Store& store, const std::string& table,
                                              const std::string& id);

store::AddCheckpoint adding_checkpoint(const std::string& table, protocol::Checkpoint checkpoint,
                                       std::span<const Row> rows);

}  // namespace earshot::keeping
