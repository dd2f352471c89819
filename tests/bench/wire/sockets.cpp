#include "sockets.hpp"

#include <deque>
#include <optional>
#include <stdexcept>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

namespace earshot::bench {

namespace asio = boost::asio;
namespace beast = boost::beast;

/// One table's tabs, and who waits for their messages.
class Party {
 public:
  void open_tab(asio::io_context& network, const Address& address, const std::string& path) {
    const std::string host = "127.0.0.1:" + std::to_string(address.port);
    Tab& tab = tabs_.emplace_back(network);
    tab.stream.next_layer().connect({asio::ip::address_v4::loopback(), address.port});
    tab.stream.next_layer().set_option(asio::ip::tcp::no_delay{true});
    tab.stream.read_message_max(0);
    tab.stream.set_option(beast::websocket::stream_base::decorator{
        [host, cookie = address.cookie](beast::websocket::request_type& request) {
          request.set(beast::http::field::origin, "http://" + host);
          request.set(beast::http::field::cookie, cookie);
        }});
    tab.stream.handshake(host, path);
    listen(tab);
  }

  [[nodiscard]] std::size_t heard_by_newest() const { return tabs_.back().heard; }

  void send(const Errand& errand, std::function<void()> arrived) {
    const std::size_t earlier = waiting_.empty() ? heard_ : waiting_.back().first;
    waiting_.emplace_back(earlier + errand.messages, std::move(arrived));
    tabs_.at(errand.tab).stream.write(asio::buffer(errand.frame));
  }

 private:
  struct Tab {
    explicit Tab(asio::io_context& network) : stream{network} {}
    beast::websocket::stream<asio::ip::tcp::socket, false> stream;
    beast::flat_buffer frame;
    std::size_t heard = 0;
  };

  void listen(Tab& tab) {
    tab.stream.async_read(tab.frame, [this, &tab](beast::error_code error, std::size_t bytes) {
      if (error) throw beast::system_error{error};
      const std::string_view frame{static_cast<const char*>(tab.frame.data().data()), bytes};
      if (frame.starts_with(R"({"type":"refused")")) throw std::runtime_error{std::string{frame}};
      tab.frame.clear();
      if (bytes > 10'000) tab.frame.shrink_to_fit();
      ++tab.heard;
      ++heard_;
      for (; !waiting_.empty() && waiting_.front().first <= heard_; waiting_.pop_front())
        waiting_.front().second();
      listen(tab);
    });
  }

  std::deque<Tab> tabs_;
  std::size_t heard_ = 0;
  std::deque<std::pair<std::size_t, std::function<void()>>> waiting_;
};

struct Sockets::State {
  asio::io_context network{1};
  std::deque<Party> parties;
};

Sockets::Sockets() : state_{std::make_unique<State>()} {}
Sockets::~Sockets() = default;

std::size_t Sockets::sit_at(const Address& address) {
  Party& party = state_->parties.emplace_back();
  for (const std::string& path : address.paths) {
    party.open_tab(state_->network, address, path);
    run_until([&] { return party.heard_by_newest() >= address.greetings; });
  }
  // The others were told of the newest tab before it was greeted.
  state_->network.poll();
  return state_->parties.size() - 1;
}

void Sockets::send(std::size_t table, const Errand& errand, std::function<void()> arrived) {
  state_->parties.at(table).send(errand, std::move(arrived));
}

double Sockets::time(std::size_t table, const Errand& errand) {
  std::optional<double> taken;
  send(table, errand, [&taken, sent = Clock::now()] { taken = milliseconds_since(sent); });
  run_until([&] { return taken.has_value(); });
  return *taken;
}

void Sockets::run_until(Clock::time_point time) {
  state_->network.poll();
  state_->network.run_until(time);
}

void Sockets::run_until(const std::function<bool()>& condition) {
  while (!condition()) {
    if (state_->network.run_one_for(std::chrono::seconds{60}) == 0)
      throw std::runtime_error{"The server has sent less than was recorded."};
  }
}

}  // namespace earshot::bench
