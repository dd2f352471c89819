#pragma once

// Checks of what a table has kept up to date, against one that starts from storage alone.

#include "tests/support/evening.hpp"

namespace earshot::test {

/// Stored deeds are slow to read, and no part of perception.
std::vector<Row> without_deeds(std::vector<Row> rows);

void check_patched_views_equal_fresh_ones(Evening& evening, bool with_deeds);
void check_every_pair_is_judged(const std::vector<Row>& rows);

}  // namespace earshot::test
