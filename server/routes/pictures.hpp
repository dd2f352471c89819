#pragma once

// The routes by which a seat gets its share of a map's picture.

#include <string>

#include "server/pictures/pyramid.hpp"
#include "server/routes/site.hpp"

namespace earshot::routes {

net::Response picture_info(const Services& services, const protocol::SeatAddress& seat,
                           Handle scene);
/// `held` is the ETag of the copy that the browser has, if any.
net::Response picture_tile(const Services& services, const protocol::SeatAddress& seat,
                           Handle scene, pictures::Tile tile, const std::string& held);

}  // namespace earshot::routes
