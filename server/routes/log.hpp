#pragma once

#include <optional>
#include <string>

#include "server/routes/site.hpp"

namespace earshot::routes {

/// A line matches if each word of `search` starts one of its own, whatever their case and accents.
net::Response log_page(const Services& services, const protocol::SeatAddress& seat,
                       std::optional<protocol::LineNumber> before, const std::string& search);

}  // namespace earshot::routes
