#pragma once

// Records as they are stored: each is its described struct in JSON. A member that a stored record
// lacks takes its default, so adding one needs no migration. Reading runs no rule. A row's key is
// its id in JSON, so an id's members must stay in their described order.

#include <span>
#include <vector>

#include "engine/state/world.hpp"
#include "server/table/table.hpp"

namespace earshot {

std::vector<Write> writes_of(const Changes& changes);
Result<World> world_of(std::span<const Row> rows);
/// Whether `world_of` could read it.
bool is_legible(const Row& row);

// For the lines of a log, which are read one at a time.
std::string stored_key(const Numbered& line);
/// Throws if the value is damaged.
Told told_in(const std::string& value);

}  // namespace earshot
