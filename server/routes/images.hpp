#pragma once

// The routes for the pictures of tokens, props, stages and handouts.

#include <string>

#include "server/routes/site.hpp"

namespace earshot::routes {

net::Reception upload_image(const Services& services, const protocol::SeatAddress& seat);
net::Response image(const Services& services, const protocol::SeatAddress& seat,
                    const std::string& name);

}  // namespace earshot::routes
