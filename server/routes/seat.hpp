#pragma once

// The routes under /api/tables/{table}/seats/{seat}, for a browser that holds that seat.

#include <string>

#include "server/routes/site.hpp"

namespace earshot::routes {

net::Reception new_link(const Services& services, const protocol::SeatAddress& seat);
net::Response new_screen(const Services& services, const protocol::SeatAddress& seat);
net::Reception revoke(const Services& services, const protocol::SeatAddress& seat);
net::Reception upload_map(const Services& services, const protocol::SeatAddress& seat,
                          const std::string& file_name);
net::Response scene_picture(const Services& services, const protocol::SeatAddress& seat,
                            Handle scene);

}  // namespace earshot::routes
