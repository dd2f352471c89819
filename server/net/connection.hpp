#pragma once

// Heavy, and private to this folder.

#include <memory>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>

#include "server/net/crowd.hpp"
#include "server/net/proxies.hpp"
#include "server/net/server.hpp"
#include "server/net/workers.hpp"

namespace earshot::net {

/// What all connections share.
struct Premises {
  Settings settings;
  Proxies proxies;
  Site site;
  Crowd crowd{settings.connections};
  Workers workers;
};

/// One browser's requests, one after the other, until it leaves or turns into a WebSocket.
class Connection {
 public:
  static std::shared_ptr<Connection> over(boost::asio::ip::tcp::socket socket, Premises& premises);
  virtual ~Connection() = default;

  virtual boost::asio::awaitable<void> run() = 0;

  /// Ends the connection, after the answer that is being worked out, if there is one.
  virtual void stop() = 0;
};

}  // namespace earshot::net
