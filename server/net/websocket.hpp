#pragma once

// Heavy, and private to this folder.

#include <memory>
#include <utility>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http/fields.hpp>
#include <boost/beast/http/message.hpp>

#include "server/net/http.hpp"

namespace earshot::net {

class WebSocket : public Socket {
 public:
  /// It is cut off after `longest_silence`, and pinged after half of that.
  static std::shared_ptr<WebSocket> over(boost::asio::ip::tcp::socket connection,
                                         std::chrono::milliseconds longest_silence);

  /// Answers the handshake, then hands frames to the receiver until either side ends it.
  virtual boost::asio::awaitable<void> run(const boost::beast::http::request_header<>& handshake,
                                           const OpenSocket& open) = 0;

  /// Fails whatever read or write is under way. For the network's thread.
  virtual void hang_up() = 0;
};

}  // namespace earshot::net
