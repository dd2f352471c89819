#pragma once

// The routes by which a seat adds a map, and gets a map's picture.

#include <string>

#include "server/pictures/pyramid.hpp"
#include "server/routes/site.hpp"

namespace earshot::routes {

/// The caller has checked that the seat is a DM's.
net::Reception upload_map(const Services& services, const protocol::SeatAddress& seat,
                          const std::string& file_name, const std::string& ticket);
net::Response import_progress(const Services& services, const protocol::SeatAddress& seat,
                              const std::string& ticket);

net::Response picture_info(const Services& services, const protocol::SeatAddress& seat,
                           Handle scene);
/// `held` is the ETag of the copy that the browser has, if any.
net::Response picture_tile(const Services& services, const protocol::SeatAddress& seat,
                           Handle scene, pictures::Tile tile, const std::string& held);

}  // namespace earshot::routes
