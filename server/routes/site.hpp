#pragma once

#include <filesystem>
#include <string>

#include "server/hosting/tables.hpp"
#include "server/net/http.hpp"
#include "server/pictures/tile_cache.hpp"
#include "server/routes/imports.hpp"
#include "server/store/data_folder.hpp"

namespace earshot::routes {

/// What the routes work with.
struct Services {
  store::Store& store;
  hosting::Tables& tables;
  const store::DataFolder& data;
  pictures::TileCache& tiles;
  Imports& imports;
  std::filesystem::path web;  ///< The built client.
};

/// Every route that docs/protocol.md lists.
net::Reception receive(const Services& services, const net::Request& request);

}  // namespace earshot::routes
