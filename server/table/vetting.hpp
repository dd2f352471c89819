#pragma once

// Rows that come from outside this server, where anyone may have written them.

#include <span>
#include <vector>

#include "server/table/table.hpp"

namespace earshot {

/// A table's or a checkpoint's rows as this server would have written them. It refuses what cannot
/// be read, and numbers and counts that no command would have let in. If those are only in the
/// undo history, that is left out, as are receipts and lines of the logs that cannot be read.
Result<std::vector<Row>> vetted(std::span<const Row> rows);

/// For a shelved row, which must be a line of a log.
Result<> check_old_line(const Row& row);

/// Loads the table, and makes each seat's view.
Result<> try_out(std::span<const Row> rows, Surroundings surroundings);

}  // namespace earshot
