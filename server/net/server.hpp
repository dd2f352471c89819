#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "protocol/refusal.hpp"
#include "server/net/http.hpp"

namespace earshot::net {

struct Settings {
  /// For a whole header, and for a pause in a body. A WebSocket may be silent for a third longer.
  std::chrono::seconds patience{};
  std::size_t connections = 0;  ///< Of one address or seat, apart from its WebSockets.
  std::vector<std::string> trusted_proxies;
};

/// HTTP and WebSockets on one port. One thread moves all bytes; workers run the site.
class Server {
 public:
  /// Port 0 takes any free port.
  static Result<Server> listen(const std::string& address, std::uint16_t port,
                               const Settings& settings);

  Server(Server&&) noexcept;
  Server& operator=(Server&&) noexcept;
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  /// Where a browser on this machine finds it, such as "http://127.0.0.1:8420".
  [[nodiscard]] std::string url() const;
  [[nodiscard]] bool loopback_only() const;

  /// Serves until SIGINT or SIGTERM. Once it has returned, `site` and its receivers are not called
  /// again, and their sockets stay safe to use for as long as this server exists.
  void run(const Site& site);

 private:
  class Listener;
  explicit Server(std::unique_ptr<Listener> listener);
  std::unique_ptr<Listener> listener_;
};

}  // namespace earshot::net
