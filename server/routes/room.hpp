#pragma once

// The limits on a table's storage and on its uploads.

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

/// Has the file read if there is room for it. A DM's may be large, so it takes one of the places
/// for imports. A player's takes none, and its limit must be small.
net::Reception take_upload(const Services& services, const protocol::SeatAddress& seat, Role role,
                           net::ReadBody upload);

}  // namespace earshot::routes
