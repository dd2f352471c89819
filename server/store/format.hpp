#pragma once

#include "protocol/refusal.hpp"
#include "server/store/sqlite.hpp"

namespace earshot::store {

inline constexpr int format_version = 1;

/// Makes a connection durable, and lays out an empty database. One of a newer format is refused
/// and left as it is.
Result<> prepare(Database& database);

}  // namespace earshot::store
