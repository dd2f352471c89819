#pragma once

// The routes by which a DM adds a map, or takes one away as a file.

#include <string>

#include "server/routes/site.hpp"

namespace earshot::routes {

net::Reception upload_map(const Services& services, const protocol::SeatAddress& seat,
                          const std::string& file_name, const std::string& ticket);
/// In place of any that the scene has.
net::Reception upload_picture(const Services& services, const protocol::SeatAddress& seat,
                              Handle scene, const std::string& ticket);
net::Response export_map(const Services& services, const protocol::SeatAddress& seat, Handle scene);
net::Response import_progress(const Services& services, const protocol::SeatAddress& seat,
                              const std::string& ticket);

}  // namespace earshot::routes
