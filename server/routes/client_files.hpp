#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "server/net/http.hpp"

namespace earshot::routes {

/// A file of the built client, and never one outside `web`.
net::Response client_file(const std::filesystem::path& web, std::span<const std::string> path,
                          bool accepts_gzip);

/// Read on every call, so that tabs notice a client that was rebuilt under a running server.
std::string client_build(const std::filesystem::path& web);

}  // namespace earshot::routes
