#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <boost/asio/ip/address.hpp>
#include <boost/asio/ip/network_v6.hpp>

#include "protocol/refusal.hpp"

namespace earshot::net {

/// The proxies whose word on a client's address is taken.
class Proxies {
 public:
  /// Each is an address, or a network such as 10.0.0.0/8.
  static Result<Proxies> parse(std::span<const std::string> networks);

  /// Follows X-Forwarded-For back from `peer`, for as long as each hop is trusted. An IPv6 client
  /// is named by its /64, since it can take any address there.
  [[nodiscard]] std::string client_of(const boost::asio::ip::address& peer,
                                      std::string_view forwarded_for = {}) const;

 private:
  [[nodiscard]] bool trusts(const boost::asio::ip::address_v6& address) const;

  std::vector<boost::asio::ip::network_v6> networks_;  ///< With IPv4 mapped into them.
};

}  // namespace earshot::net
