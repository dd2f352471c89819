#pragma once

// The routes by which a DM keeps a table: checkpoints, room, archives and deletion. None of them
// needs the table to load.

#include <string>

#include "server/routes/browser.hpp"
#include "server/routes/site.hpp"

namespace earshot::routes {

/// Its name, or words to that effect if that cannot be read.
std::string name_of_table(const Services& services, const std::string& table);

net::Response attic(const Services& services, const Browser& browser);
net::Reception import_table(const Services& services);

// These are for a browser that holds the table's DM seat.

net::Response keeping_of(const Services& services, const std::string& table);
net::Reception name_checkpoint(const Services& services, const std::string& table);
net::Response return_to_checkpoint(const Services& services, const std::string& table,
                                   const std::string& id);
net::Response remove_checkpoint(const Services& services, const std::string& table,
                                const std::string& id);
net::Response free_up_room(const Services& services, const std::string& table);
net::Response export_table(const Services& services, const std::string& table);

/// Deletes the table, or recovers it.
net::Response set_deleted(const Services& services, const net::Request& request,
                          const std::string& table, bool deleted);

}  // namespace earshot::routes
