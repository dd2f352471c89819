#pragma once

#include "server/store/change.hpp"
#include "server/store/sqlite.hpp"

namespace earshot::store {

/// Within the caller's transaction.
void write(Database& database, const Commit& commit);

}  // namespace earshot::store
