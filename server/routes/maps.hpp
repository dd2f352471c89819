#pragma once

// The routes by which a DM adds a map.

#include <string>

#include "server/routes/site.hpp"

namespace earshot::routes {

net::Reception upload_map(const Services& services, const protocol::SeatAddress& seat,
                          const std::string& file_name, const std::string& ticket);
net::Response import_progress(const Services& services, const protocol::SeatAddress& seat,
                              const std::string& ticket);

}  // namespace earshot::routes
