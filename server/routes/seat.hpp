#pragma once

// The routes under /api/tables/{table}/seats/{seat}, for a browser that holds that seat.

#include <optional>
#include <string_view>

#include "server/routes/site.hpp"

namespace earshot::routes {

net::Reception new_link(const Services& services, const protocol::SeatAddress& seat);
net::Response new_screen(const Services& services, const protocol::SeatAddress& seat);
net::Reception revoke(const Services& services, const protocol::SeatAddress& seat);

/// Nothing, if the seat is gone. It is refused if the table cannot be opened.
Result<std::optional<protocol::TableCard>> card_of(const Services& services,
                                                   const protocol::SeatAddress& seat);

/// Nothing, if the seat is gone or its table cannot be opened.
std::optional<Role> role_at(const Services& services, const protocol::SeatAddress& seat);

/// The answer for a seat that is not a DM's. The table need not load.
std::optional<net::Response> unless_dm(const protocol::SeatAddress& seat, std::string_view deed);

}  // namespace earshot::routes
