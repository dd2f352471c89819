#pragma once

#include <filesystem>

#include "protocol/refusal.hpp"
#include "server/store/sqlite.hpp"

namespace earshot::store {

/// How many migrations there are. The first lays out an empty database.
inline constexpr int format_version = 3;

/// 0 for an empty database. A newer format than this program's is refused.
Result<int> format_of(Database& database);

/// Makes a connection durable, and lays out an empty database. Another format is refused and left
/// as it is.
Result<> prepare(Database& database);

/// Runs all the migrations that the file lacks, in one transaction. Back it up first.
Result<> migrate(const std::filesystem::path& file);

}  // namespace earshot::store
