#include "server/net/server.hpp"

#include <algorithm>
#include <csignal>
#include <list>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include "server/net/connection.hpp"

namespace earshot::net {
namespace {

namespace asio = boost::asio;
using asio::awaitable;
using asio::use_awaitable;
using asio::ip::tcp;
using namespace std::chrono_literals;

constexpr auto time_to_stop = 2s;

/// Takes all the open files that the system allows, and leaves half for pictures and the database.
std::size_t claim_connections() {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
  return std::min<std::size_t>(files.rlim_cur / 2, 10'000);
}

/// A connection that breaks is everyday life, and not worth a line.
void log_if_unexpected(const std::exception_ptr& thrown) {
  try {
    if (thrown) std::rethrow_exception(thrown);
  } catch (const boost::system::system_error& error) {
    spdlog::debug("A connection ended: {}", error.code().message());
  } catch (const std::exception& error) {
    spdlog::error("A connection failed: {:?}", std::string_view{error.what()});
  }
}

}  // namespace

class Server::Listener {
 public:
  /// The acceptor sets SO_REUSEADDR, so that a restart gets its port back at once.
  Listener(const tcp::endpoint& endpoint, const Settings& settings, Proxies proxies)
      : premises_{settings, std::move(proxies)},
        acceptor_{network_, endpoint},
        endpoint_{acceptor_.local_endpoint()} {}

  [[nodiscard]] const tcp::endpoint& endpoint() const { return endpoint_; }

  void run(const Site& site) {
    premises_.site = site;
    signals_.async_wait([this](auto /*error*/, int /*signal*/) { network_.stop(); });
    asio::co_spawn(network_, accept(), log_if_unexpected);
    network_.run();

    acceptor_.close();
    for (const auto& connection : connections_) connection->stop();
    network_.restart();
    network_.run_for(time_to_stop);
    premises_.workers.join();
  }

 private:
  awaitable<void> accept() {
    while (acceptor_.is_open()) {
      boost::system::error_code error;
      auto socket = co_await acceptor_.async_accept(asio::redirect_error(use_awaitable, error));
      if (!acceptor_.is_open()) break;
      if (error) {
        spdlog::warn("Cannot accept a connection: {}", error.message());
        asio::steady_timer pause{network_, 1s};
        co_await pause.async_wait(use_awaitable);
      } else if (has_room()) {
        start(Connection::over(std::move(socket), premises_));
      }
    }
  }

  /// A displaced connection takes a moment to go, and a tenth of the room is kept for that.
  bool has_room() {
    if (connections_.size() >= most_connections_ * 9 / 10) premises_.crowd.make_room();
    return connections_.size() < most_connections_;
  }

  void start(std::shared_ptr<Connection> connection) {
    const auto place = connections_.insert(connections_.end(), std::move(connection));
    asio::co_spawn(network_, (*place)->run(), [this, place](const std::exception_ptr& thrown) {
      log_if_unexpected(thrown);
      connections_.erase(place);
    });
  }

  asio::io_context network_{1};
  Premises premises_;
  std::size_t most_connections_ = claim_connections();
  asio::signal_set signals_{network_, SIGINT, SIGTERM};
  tcp::acceptor acceptor_;
  tcp::endpoint endpoint_;
  std::list<std::shared_ptr<Connection>> connections_;
};

Result<Server> Server::listen(const std::string& address, std::uint16_t port,
                              const Settings& settings) {
  auto proxies = Proxies::parse(settings.trusted_proxies);
  if (!proxies) return refusal_of(proxies);
  boost::system::error_code invalid;
  const auto ip = asio::ip::make_address(address, invalid);
  if (invalid) return refuse("{:?} is not an IP address, such as 127.0.0.1 or 0.0.0.0.", address);
  try {
    return Server{
        std::make_unique<Listener>(tcp::endpoint{ip, port}, settings, *std::move(proxies))};
  } catch (const boost::system::system_error& error) {
    return refuse("Cannot listen on {} port {}: {}.", address, port, error.code().message());
  }
}

Server::Server(std::unique_ptr<Listener> listener) : listener_{std::move(listener)} {}
Server::Server(Server&&) noexcept = default;
Server& Server::operator=(Server&&) noexcept = default;
Server::~Server() = default;

std::string Server::url() const {
  const auto ip = listener_->endpoint().address();
  const auto port = listener_->endpoint().port();
  if (ip.is_unspecified()) return fmt::format("http://127.0.0.1:{}", port);
  if (ip.is_v6()) return fmt::format("http://[{}]:{}", ip.to_string(), port);
  return fmt::format("http://{}:{}", ip.to_string(), port);
}

bool Server::loopback_only() const {
  return listener_->endpoint().address().is_loopback();
}

void Server::run(const Site& site) {
  listener_->run(site);
}

}  // namespace earshot::net
