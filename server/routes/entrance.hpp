#pragma once

// The routes by which a browser comes to hold a seat, or is signed out of it.

#include "server/routes/browser.hpp"
#include "server/routes/site.hpp"

namespace earshot::routes {

net::Response home(const Services& services, const Browser& browser);
net::Response open_link(const Services& services, const Browser& browser,
                        const protocol::Link& link);
net::Response join(const Services& services, const Browser& browser, const protocol::Join& request);
net::Response found_table(const Services& services, const Browser& browser,
                          const protocol::NewTable& request);

/// Takes the host's right, or a DM's seat, from every browser but this one.
net::Response sign_out_others(const Services& services, const Browser& browser,
                              const store::Right& right);

}  // namespace earshot::routes
