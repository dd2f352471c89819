#pragma once

// The routes that give the compendium, and by which a seat adds creatures to its library.

#include <string>

#include "server/routes/browser.hpp"
#include "server/routes/site.hpp"

namespace earshot::routes {

net::Response compendium(const net::Request& request);
/// Only the spells, without their texts, which is all that a caster's bar needs.
net::Response brief_spells(const net::Request& request);
net::Response monster(const std::string& id, const net::Request& request);

net::Reception upload_creatures(const Services& services, const protocol::SeatAddress& seat);

/// The DM's own creatures at the other tables where this browser is the DM.
net::Response shelves(const Services& services, const Browser& browser,
                      const protocol::SeatAddress& seat);
net::Reception borrow(const Services& services, const Browser& browser,
                      const protocol::SeatAddress& seat);

}  // namespace earshot::routes
