#pragma once

// The limit on a table's storage.

#include <cstdint>
#include <optional>
#include <string>

#include "server/routes/site.hpp"

namespace earshot::routes {

/// Of its records, checkpoints and pictures.
std::int64_t bytes_of_table(const Services& services, const std::string& table);

/// The answer to an upload when the disk is nearly full.
std::optional<net::Response> unless_room_on_disk(const Services& services);
/// Likewise, or at a table that has used up its storage.
std::optional<net::Response> unless_room(const Services& services,
                                         const protocol::SeatAddress& seat);

}  // namespace earshot::routes
