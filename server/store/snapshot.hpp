#pragma once

// Whole database files, as backups need them. Each function opens its own connection.

#include <filesystem>
#include <vector>

#include "protocol/refusal.hpp"

namespace earshot::store {

/// Those that exist of a database's file and its logs. SQLite would apply a log that is left over
/// to whichever database took the name.
std::vector<std::filesystem::path> files_of(const std::filesystem::path& database);

/// Writes a compact copy, as of one moment, without holding up a server that is using the file.
Result<> copy_database(const std::filesystem::path& file, const std::filesystem::path& copy);

/// Reads every page, and checks that they all agree.
Result<> check_integrity(const std::filesystem::path& file);

/// Brings the links and browsers of `past` up to date with those of `present`, if the two are of
/// one server: what was ended or revoked stays so, and what was added works where its seat exists.
/// A revoked seat's own rows are left for the caller to remove. False if they are of two servers.
Result<bool> carry_rights(const std::filesystem::path& present, const std::filesystem::path& past);

}  // namespace earshot::store
