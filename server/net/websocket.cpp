#include "server/net/websocket.hpp"

#include <chrono>
#include <deque>
#include <optional>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/strand.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/websocket/stream.hpp>

namespace earshot::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace websocket = beast::websocket;
using namespace std::chrono_literals;

/// Well over the protocol's own limit, so that a frame just past that one is refused in words.
constexpr std::size_t longest_frame_bytes = std::size_t{1} << 20;
constexpr std::size_t backlog_bytes = std::size_t{8} << 20;
/// A ping cannot go out in the middle of one, and a slow line must still answer it in time.
constexpr std::size_t fragment_bytes = std::size_t{32} << 10;
constexpr auto handshake_time = 10s;

class BeastSocket final : public WebSocket, public std::enable_shared_from_this<BeastSocket> {
 public:
  BeastSocket(asio::ip::tcp::socket connection, std::chrono::milliseconds longest_silence)
      : strand_{connection.get_executor()}, stream_{std::move(connection)} {
    stream_.read_message_max(longest_frame_bytes);
    stream_.write_buffer_bytes(fragment_bytes);
    stream_.set_option(websocket::stream_base::timeout{.handshake_timeout = handshake_time,
                                                       .idle_timeout = longest_silence,
                                                       .keep_alive_pings = true});
  }

  asio::awaitable<void> run(const beast::http::request_header<>& handshake,
                            const OpenSocket& open) override {
    add_to_handshake(open.headers);
    const beast::http::request<beast::http::empty_body> request{handshake};
    co_await stream_.async_accept(request, asio::use_awaitable);

    open.receiver->opened(shared_from_this());
    beast::flat_buffer frame;
    for (beast::error_code error;; frame.clear()) {
      co_await stream_.async_read(frame, asio::redirect_error(asio::use_awaitable, error));
      if (error) break;
      const Receiver::Pause pause =
          open.receiver->received({static_cast<const char*>(frame.data().data()), frame.size()});
      if (pause == Receiver::Pause{}) continue;
      asio::steady_timer timer{stream_.get_executor(), pause};
      co_await timer.async_wait(asio::use_awaitable);
    }
    hang_up();
    open.receiver->closed();
  }

  void send(std::string text) override {
    asio::post(strand_, [self = shared_from_this(), text = std::move(text)]() mutable {
      self->enqueue(std::move(text));
    });
  }

  void close(CloseCode code) override {
    asio::post(strand_, [self = shared_from_this(), code] {
      if (self->closing_ || !self->stream_.is_open()) return;
      self->closing_ = code;
      self->start_writing();
    });
  }

  void hang_up() override { beast::close_socket(stream_.next_layer()); }

 private:
  void add_to_handshake(const Headers& headers) {
    stream_.set_option(websocket::stream_base::decorator{[headers](websocket::response_type& to) {
      to.set(beast::http::field::server, "Earshot");
      for (const auto& [name, value] : headers) to.insert(name, value);
    }});
  }

  /// The backlog is measured without the new text and the one that is being written, so that a view
  /// of any size gets through.
  void enqueue(std::string text) {
    if (closing_ || !stream_.is_open()) return;
    if (!outbox_.empty() && outbox_bytes_ - outbox_.front().size() > backlog_bytes) {
      hang_up();
      return;
    }
    outbox_bytes_ += text.size();
    outbox_.push_back(std::move(text));
    start_writing();
  }

  void start_writing() {
    if (std::exchange(writing_, true)) return;
    asio::co_spawn(stream_.get_executor(), write_outbox(),
                   [self = shared_from_this()](const auto& error) {
                     if (error) self->hang_up();
                   });
  }

  asio::awaitable<void> write_outbox() {
    for (; !outbox_.empty(); outbox_.pop_front()) {
      co_await stream_.async_write(asio::buffer(outbox_.front()), asio::use_awaitable);
      outbox_bytes_ -= outbox_.front().size();
    }
    if (closing_) {
      const websocket::close_reason reason{static_cast<std::uint16_t>(*closing_)};
      co_await stream_.async_close(reason, asio::use_awaitable);
    }
    writing_ = false;
  }

  /// There is one thread, but only a strand keeps its own posts in order with other threads'.
  asio::strand<asio::any_io_executor> strand_;
  websocket::stream<asio::ip::tcp::socket, /*deflateSupported=*/false> stream_;
  std::deque<std::string> outbox_;
  std::size_t outbox_bytes_ = 0;
  bool writing_ = false;
  std::optional<CloseCode> closing_;
};

}  // namespace

std::shared_ptr<WebSocket> WebSocket::over(asio::ip::tcp::socket connection,
                                           std::chrono::milliseconds longest_silence) {
  return std::make_shared<BeastSocket>(std::move(connection), longest_silence);
}

}  // namespace earshot::net
