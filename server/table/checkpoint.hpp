#pragma once

// Taking a table back to an earlier moment. The game returns, and the people at it stay as they
// are: their seats, their logs and the answers to their commands.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "server/table/table.hpp"

namespace earshot {

Result<std::string> checked_checkpoint_name(std::string_view name);

/// Those of a table's rows that a checkpoint keeps.
std::vector<Row> checkpoint_of(std::vector<Row> rows);

/// What turns the `present` rows into the table as it was at a checkpoint. The present game's own
/// rows are not read, so they may be damaged.
Result<std::vector<Write>> return_to(const std::string& name, std::span<const Row> checkpoint,
                                     std::span<const Row> present,
                                     const Surroundings& surroundings);

}  // namespace earshot
