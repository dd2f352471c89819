#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "server/hosting/tables.hpp"
#include "server/net/http.hpp"
#include "server/pictures/tile_cache.hpp"
#include "server/routes/guards.hpp"
#include "server/store/data_folder.hpp"

namespace earshot::routes {

/// What the routes work with.
struct Services {
  store::Store& store;
  hosting::Tables& tables;
  const store::DataFolder& data;
  pictures::TileCache& tiles;
  Guards& guards;
  std::filesystem::path web;  ///< The built client.
  std::optional<net::PublicUrl> public_url;
  std::int64_t table_bytes = 0;  ///< From which on a table takes no uploads.
  bool has_metrics = false;
};

/// Every route that docs/protocol.md lists. `services` must outlive its use.
net::Site site_of(const Services& services);

}  // namespace earshot::routes
