#pragma once

// Heavy, and private to this folder.

#include <optional>

#include <boost/beast/http/fields.hpp>
#include <boost/beast/http/message.hpp>

#include "server/net/http.hpp"
#include "server/net/proxies.hpp"

namespace earshot::net {

/// Nothing, if its target cannot be read.
std::optional<Request> request_of(const boost::beast::http::request_header<>& header,
                                  const boost::asio::ip::address& peer, const Proxies& proxies);

}  // namespace earshot::net
