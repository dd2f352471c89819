#include "relay.hpp"

#include <deque>
#include <thread>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "server/store/sqlite.hpp"

namespace earshot::bench {

namespace asio = boost::asio;
namespace beast = boost::beast;

class Relay::Hub {
 public:
  Hub(const std::filesystem::path& file, std::size_t tabs) : database_{file}, tabs_{tabs} {
    database_.run_script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE frames (frame TEXT)");
    // A log that has reached its full length is written over, which syncs faster than growing it.
    database_.run("INSERT INTO frames VALUES (zeroblob(5000000))");
    accept();
    thread_ = std::jthread{[this] { network_.run(); }};
  }
  Hub(const Hub&) = delete;
  Hub& operator=(const Hub&) = delete;
  ~Hub() { network_.stop(); }

  [[nodiscard]] Address address() const {
    return {.port = acceptor_.local_endpoint().port(),
            .paths = std::vector<std::string>(tabs_, "/")};
  }

 private:
  struct Peer {
    explicit Peer(asio::ip::tcp::socket socket) : stream{std::move(socket)} {}
    beast::websocket::stream<asio::ip::tcp::socket, false> stream;
    beast::flat_buffer frame;
  };

  void accept() {
    acceptor_.async_accept([this](beast::error_code /*error*/, asio::ip::tcp::socket socket) {
      socket.set_option(asio::ip::tcp::no_delay{true});
      Peer& peer = peers_.emplace_back(std::move(socket));
      peer.stream.accept();
      listen(peer);
      if (peers_.size() < tabs_) accept();
    });
  }

  void listen(Peer& peer) {
    peer.stream.async_read(peer.frame, [this, &peer](beast::error_code error, std::size_t) {
      if (error) return;
      database_.run("INSERT INTO frames VALUES (?)", beast::buffers_to_string(peer.frame.data()));
      for (Peer& any : peers_) any.stream.write(peer.frame.data());
      peer.frame.clear();
      listen(peer);
    });
  }

  store::Database database_;
  std::size_t tabs_;
  asio::io_context network_{1};
  asio::ip::tcp::acceptor acceptor_{network_, {asio::ip::address_v4::loopback(), 0}};
  std::deque<Peer> peers_;
  std::jthread thread_;
};

Relay::Relay(const std::filesystem::path& database, std::size_t tabs)
    : hub_{std::make_unique<Hub>(database, tabs)} {}
Relay::~Relay() = default;

Address Relay::address() const {
  return hub_->address();
}

}  // namespace earshot::bench
