#include "server/net/request.hpp"

#include <string>
#include <utility>

#include <boost/beast/core/string.hpp>
#include <boost/beast/http/rfc7230.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

namespace earshot::net {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;

/// A proxy may add to the last such header, or add one of its own.
std::string forwarded_for(const http::request_header<>& header) {
  std::string hops;
  for (const auto& field : header) {
    if (beast::iequals(field.name_string(), "X-Forwarded-For"))
      hops.append(hops.empty() ? "" : ",").append(field.value());
  }
  return hops;
}

}  // namespace

std::optional<Request> request_of(const http::request_header<>& header,
                                  const boost::asio::ip::address& peer, const Proxies& proxies) {
  auto target = parse_target(header.target());
  if (!target) return std::nullopt;
  const std::string hops = forwarded_for(header);
  return Request{
      .method = header.method() == http::verb::head ? "GET" : header.method_string(),
      .target = *std::move(target),
      .host = header[http::field::host],
      .origin = header[http::field::origin],
      .cookies = header[http::field::cookie],
      .if_none_match = header[http::field::if_none_match],
      .client = proxies.client_of(peer, hops),
      .forwarded = !hops.empty(),
      .accepts_gzip = http::ext_list{header[http::field::accept_encoding]}.exists("gzip"),
      .upgrade = beast::websocket::is_upgrade(header)};
}

}  // namespace earshot::net
