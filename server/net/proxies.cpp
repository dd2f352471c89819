#include "server/net/proxies.hpp"

#include <algorithm>

#include <boost/algorithm/string/trim.hpp>
#include <boost/asio/ip/network_v4.hpp>

namespace earshot::net {
namespace {

namespace ip = boost::asio::ip;

ip::address_v6 as_v6(const ip::address& address) {
  return address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4())
                         : ip::address_v6{address.to_v6().to_bytes()};
}

ip::network_v6 network_named(const std::string& text) {
  if (text.find('/') == std::string::npos) return {as_v6(ip::make_address(text)), 128};
  if (text.find(':') != std::string::npos) return ip::make_network_v6(text);
  const ip::network_v4 network = ip::make_network_v4(text);
  return {as_v6(network.address()), static_cast<unsigned short>(96 + network.prefix_length())};
}

}  // namespace

Result<Proxies> Proxies::parse(std::span<const std::string> networks) {
  Proxies proxies;
  for (const std::string& text : networks) {
    try {
      proxies.networks_.push_back(network_named(boost::trim_copy(text)).canonical());
    } catch (const std::exception&) {
      return refuse("{:?} is not a proxy's address or network, such as 127.0.0.1 or 10.0.0.0/8.",
                    text);
    }
  }
  return proxies;
}

bool Proxies::trusts(const ip::address_v6& address) const {
  return std::ranges::any_of(networks_, [&](const ip::network_v6& network) {
    return ip::network_v6{address, network.prefix_length()}.canonical() == network;
  });
}

std::string Proxies::client_of(const ip::address& peer, std::string_view forwarded_for) const {
  ip::address_v6 client = as_v6(peer);
  while (trusts(client) && !forwarded_for.empty()) {
    const std::size_t start = forwarded_for.rfind(',') + 1;  // 0 if there is none.
    boost::system::error_code invalid;
    const ip::address hop =
        ip::make_address(boost::trim_copy(std::string{forwarded_for.substr(start)}), invalid);
    if (invalid) break;
    client = as_v6(hop);
    forwarded_for = forwarded_for.substr(0, start == 0 ? 0 : start - 1);
  }
  return client.is_v4_mapped() ? ip::make_address_v4(ip::v4_mapped, client).to_string()
                               : ip::network_v6{client, 64}.canonical().to_string();
}

}  // namespace earshot::net
