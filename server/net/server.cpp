#include "server/net/server.hpp"

#include <chrono>
#include <csignal>
#include <limits>
#include <list>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <spdlog/spdlog.h>

#include "server/net/websocket.hpp"

namespace earshot::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::awaitable;
using asio::use_awaitable;
using asio::ip::tcp;
using namespace std::chrono_literals;

constexpr std::size_t worker_threads = 16;
constexpr std::size_t most_connections = 10'000;
constexpr std::uint32_t header_bytes = 32'768;
constexpr std::size_t read_bytes = 65'536;
/// For a request's whole header, and for each piece of a body in either direction.
constexpr auto patience = 30s;
constexpr auto time_to_stop = 2s;

using Parser = http::request_parser<http::string_body>;

Response too_large(std::size_t limit) {
  constexpr std::size_t megabyte = 1'000'000;
  return failure(Status::too_large,
                 limit < megabyte
                     ? fmt::format("The request is over the limit of {} bytes.", limit)
                     : fmt::format("The file is over the limit of {} MB.", limit / megabyte));
}

template <class Answer, class Work>
awaitable<Answer> answer_or_apologise(const Work& work) {
  try {
    co_return work();
  } catch (const std::exception& error) {
    spdlog::error("A request failed: {:?}", std::string_view{error.what()});
  }
  co_return failure(Status::internal_error, "The server ran into a fault. Its log has the cause.");
}

/// One browser's requests, one after the other, until it leaves or turns into a WebSocket.
class Connection {
 public:
  Connection(tcp::socket socket, const Site& site, asio::thread_pool& workers)
      : stream_{std::move(socket)}, site_{site}, workers_{workers} {}

  awaitable<void> run() {
    stream_.socket().set_option(tcp::no_delay{true});
    while (keep_alive_) {
      Reception reception = co_await read_header();
      if (const auto* open = std::get_if<OpenSocket>(&reception)) {
        websocket_ = WebSocket::over(stream_.release_socket());
        co_await websocket_->run(parser_->get(), *open);
        co_return;
      }
      if (const auto* body = std::get_if<ReadBody>(&reception)) {
        reception = co_await read_body(*body);
      }
      keep_alive_ = keep_alive_ && parser_->is_done() && parser_->keep_alive();
      co_await respond(std::get<Response>(reception));
    }
    co_await linger();
  }

  /// Ends the connection, after the answer that is being worked out, if there is one.
  void stop() {
    keep_alive_ = false;
    if (websocket_) {
      websocket_->close(CloseCode::stopping);
    } else if (parser_ && !parser_->is_header_done()) {
      stream_.close();
    }
  }

 private:
  awaitable<Reception> read_header() {
    parser_.emplace();
    parser_->header_limit(header_bytes);
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());  // The site has yet to say.
    stream_.expires_after(patience);
    beast::error_code error;
    co_await http::async_read_header(stream_, buffer_, *parser_,
                                     asio::redirect_error(use_awaitable, error));
    if (error) co_return malformed(error);

    const auto& header = parser_->get();
    auto target = parse_target(header.target());
    if (!target) co_return malformed(http::error::bad_target);
    const Request request{
        .method = header.method() == http::verb::head ? "GET" : header.method_string(),
        .target = std::move(*target),
        .host = header[http::field::host],
        .origin = header[http::field::origin],
        .cookies = header[http::field::cookie],
        .if_none_match = header[http::field::if_none_match],
        .accepts_gzip = http::ext_list{header[http::field::accept_encoding]}.exists("gzip"),
        .upgrade = beast::websocket::is_upgrade(header)};
    const auto work = [&] { return site_(request); };
    co_return co_await asio::co_spawn(workers_, answer_or_apologise<Reception>(work),
                                      use_awaitable);
  }

  awaitable<Response> read_body(const ReadBody& wanted) {
    if (parser_->content_length().value_or(0) > wanted.limit) co_return too_large(wanted.limit);
    parser_->body_limit(wanted.limit);
    buffer_.reserve(read_bytes);
    for (beast::error_code error; !parser_->is_done();) {
      stream_.expires_after(patience);
      co_await http::async_read_some(stream_, buffer_, *parser_,
                                     asio::redirect_error(use_awaitable, error));
      if (error == http::error::body_limit) co_return too_large(wanted.limit);
      if (error) co_return malformed(error);
    }
    const auto work = [&] { return wanted.answer(parser_->get().body()); };
    co_return co_await asio::co_spawn(workers_, answer_or_apologise<Response>(work), use_awaitable);
  }

  /// Throws if it is the connection that failed, since then there is nobody to answer.
  Response malformed(beast::error_code error) {
    const beast::error_code ended = http::error::end_of_stream;
    if (error == ended || error.category() != ended.category()) throw beast::system_error{error};
    keep_alive_ = false;
    return failure(Status::bad_request, "The request cannot be read: " + error.message() + ".");
  }

  awaitable<void> respond(Response& response) {
    if (const auto* path = std::get_if<std::filesystem::path>(&response.body)) {
      http::response<http::file_body> file;
      beast::error_code error;
      file.body().open(path->c_str(), beast::file_mode::scan, error);
      if (!error) co_return co_await write(response, file);
      spdlog::error("Cannot read {:?}: {}", path->string(), error.message());
      response = failure(Status::internal_error, "The file cannot be read: " + error.message());
    }
    http::response<http::string_body> text;
    text.body() = std::move(std::get<std::string>(response.body));
    co_await write(response, text);
  }

  template <class Body>
  awaitable<void> write(const Response& response, http::response<Body>& message) {
    message.result(static_cast<unsigned>(response.status));
    message.set(http::field::content_type, response.media_type);
    message.set(http::field::cache_control, response.cache_control);
    for (const auto& [name, value] : safety_headers()) message.insert(name, value);
    for (const auto& [name, value] : response.headers) message.insert(name, value);
    message.keep_alive(keep_alive_);
    // A length here would be taken for that of the browser's copy.
    if (response.status != Status::not_modified) message.prepare_payload();

    const bool header_only = parser_->get().method() == http::verb::head;
    http::response_serializer<Body> serializer{message};
    serializer.split(header_only);
    while (!(header_only ? serializer.is_header_done() : serializer.is_done())) {
      stream_.expires_after(patience);
      co_await http::async_write_some(stream_, serializer, use_awaitable);
    }
  }

  /// Closing on unread bytes resets the connection, and the browser then drops our answer. So the
  /// rest of a refused upload is read and thrown away, until the read fails.
  awaitable<void> linger() {
    stream_.socket().shutdown(tcp::socket::shutdown_send);
    stream_.expires_after(patience);
    buffer_.clear();
    for (;;) co_await stream_.async_read_some(buffer_.prepare(read_bytes), use_awaitable);
  }

  beast::tcp_stream stream_;
  const Site& site_;
  asio::thread_pool& workers_;
  beast::flat_buffer buffer_;
  std::optional<Parser> parser_;
  std::shared_ptr<WebSocket> websocket_;
  bool keep_alive_ = true;
};

/// A connection that breaks is everyday life, and not worth a line.
void log_if_unexpected(const std::exception_ptr& thrown) {
  try {
    if (thrown) std::rethrow_exception(thrown);
  } catch (const beast::system_error& error) {
    spdlog::debug("A connection ended: {}", error.code().message());
  } catch (const std::exception& error) {
    spdlog::error("A connection failed: {:?}", std::string_view{error.what()});
  }
}

}  // namespace

class Server::Listener {
 public:
  /// The acceptor sets SO_REUSEADDR, so that a restart gets its port back at once.
  explicit Listener(const tcp::endpoint& endpoint)
      : acceptor_{network_, endpoint}, endpoint_{acceptor_.local_endpoint()} {}

  [[nodiscard]] const tcp::endpoint& endpoint() const { return endpoint_; }

  void run(const Site& site) {
    signals_.async_wait([this](auto /*error*/, int /*signal*/) { network_.stop(); });
    asio::co_spawn(network_, accept(site), log_if_unexpected);
    network_.run();

    acceptor_.close();
    for (const auto& connection : connections_) connection->stop();
    network_.restart();
    network_.run_for(time_to_stop);
    workers_.join();
  }

 private:
  awaitable<void> accept(const Site& site) {
    while (acceptor_.is_open()) {
      beast::error_code error;
      auto socket = co_await acceptor_.async_accept(asio::redirect_error(use_awaitable, error));
      if (!acceptor_.is_open()) break;
      if (error) {
        spdlog::warn("Cannot accept a connection: {}", error.message());
        asio::steady_timer pause{network_, 1s};
        co_await pause.async_wait(use_awaitable);
      } else if (connections_.size() < most_connections) {
        start(std::make_unique<Connection>(std::move(socket), site, workers_));
      }
    }
  }

  void start(std::unique_ptr<Connection> connection) {
    const auto place = connections_.insert(connections_.end(), std::move(connection));
    asio::co_spawn(network_, (*place)->run(), [this, place](const std::exception_ptr& thrown) {
      log_if_unexpected(thrown);
      connections_.erase(place);
    });
  }

  asio::io_context network_{1};
  asio::thread_pool workers_{worker_threads};
  asio::signal_set signals_{network_, SIGINT, SIGTERM};
  tcp::acceptor acceptor_;
  tcp::endpoint endpoint_;
  std::list<std::unique_ptr<Connection>> connections_;
};

Result<Server> Server::listen(const std::string& address, std::uint16_t port) {
  beast::error_code invalid;
  const auto ip = asio::ip::make_address(address, invalid);
  if (invalid) return refuse("{:?} is not an IP address, such as 127.0.0.1 or 0.0.0.0.", address);
  try {
    return Server{std::make_unique<Listener>(tcp::endpoint{ip, port})};
  } catch (const beast::system_error& error) {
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
