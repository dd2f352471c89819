#include "server/net/connection.hpp"

#include <chrono>
#include <limits>

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/rfc6455.hpp>
#include <spdlog/spdlog.h>

#include "server/net/watchdog.hpp"
#include "server/net/websocket.hpp"

namespace earshot::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::awaitable;
using asio::use_awaitable;
using asio::ip::tcp;

constexpr std::uint32_t header_bytes = 32'768;
constexpr std::size_t read_bytes = 65'536;
constexpr std::size_t spill_bytes = 1'000'000;

Response too_large(std::size_t limit) {
  constexpr std::size_t megabyte = 1'000'000;
  return failure(Status::too_large,
                 limit < megabyte
                     ? fmt::format("The request is over the limit of {} bytes.", limit)
                     : fmt::format("The file is over the limit of {} MB.", limit / megabyte));
}

Response apology(const std::exception& error) {
  spdlog::error("A request failed: {:?}", std::string_view{error.what()});
  return failure(Status::internal_error, "The server ran into a fault. Its log has the cause.");
}

Request request_of(const http::request_header<>& header, Target target) {
  return {.method = header.method() == http::verb::head ? "GET" : header.method_string(),
          .target = std::move(target),
          .host = header[http::field::host],
          .origin = header[http::field::origin],
          .cookies = header[http::field::cookie],
          .if_none_match = header[http::field::if_none_match],
          .accepts_gzip = http::ext_list{header[http::field::accept_encoding]}.exists("gzip"),
          .upgrade = beast::websocket::is_upgrade(header)};
}

/// A proxy may add to the last such header, or add one of its own.
std::string forwarded_for(const http::request_header<>& header) {
  std::string hops;
  for (const auto& field : header) {
    if (beast::iequals(field.name_string(), "X-Forwarded-For"))
      hops.append(hops.empty() ? "" : ",").append(field.value());
  }
  return hops;
}

class HttpConnection final : public Connection {
 public:
  HttpConnection(tcp::socket socket, Premises& premises)
      : socket_{std::move(socket)}, premises_{premises} {}

  awaitable<void> run() override {
    socket_.set_option(tcp::no_delay{true});
    peer_ = socket_.remote_endpoint().address();
    member_.join(premises_.proxies.client_of(peer_));
    for (bool is_first = true; keep_alive_; is_first = false) {
      Reception reception = co_await read_header(is_first);
      if (const auto* open = std::get_if<OpenSocket>(&reception)) co_return co_await upgrade(*open);
      if (const auto* body = std::get_if<ReadBody>(&reception)) {
        reception = co_await read_body(*body);
      }
      keep_alive_ = keep_alive_ && !interruption_ && parser_->is_done() && parser_->keep_alive();
      co_await respond(std::get<Response>(reception));
    }
    co_await linger();
  }

  void stop() override {
    keep_alive_ = false;
    if (websocket_) {
      websocket_->close(CloseCode::stopping);
    } else if (parser_ && !parser_->is_header_done()) {
      beast::close_socket(socket_);
    }
  }

 private:
  enum class Doing : std::uint8_t { reading, working, writing };

  awaitable<Reception> read_header(bool is_first) {
    parser_.emplace();
    parser_->header_limit(header_bytes);
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());  // The site has yet to say.
    begin(Doing::reading);
    beast::error_code error;
    co_await http::async_read_header(socket_, buffer_, *parser_,
                                     asio::redirect_error(use_awaitable, error));
    // A browser would take words on an idle connection for the answer to its next request.
    if (error && !is_first && !parser_->got_some()) throw beast::system_error{error};
    if (error || interruption_) co_return unread(error);

    auto target = parse_target(parser_->get().target());
    if (!target) co_return unread(http::error::bad_target);
    Request request = request_of(parser_->get(), std::move(*target));
    const std::string hops = forwarded_for(parser_->get());
    request.client = premises_.proxies.client_of(peer_, hops);
    request.forwarded = !hops.empty();
    member_.join(request.client);
    lane_ = premises_.site.lane_of(request);

    Verdict verdict;
    const auto receive = [&] { verdict = premises_.site.receive(request); };
    if (auto fault = co_await work(receive)) co_return *std::move(fault);
    is_known_ = !verdict.party.empty();
    if (is_known_) {
      interruption_.reset();
      member_.join(verdict.party);
    }
    co_return std::move(verdict.reception);
  }

  awaitable<Response> read_body(const ReadBody& wanted) {
    const std::uint64_t length = parser_->content_length().value_or(0);
    if (length > wanted.limit) co_return too_large(wanted.limit);
    parser_->body_limit(wanted.limit);
    buffer_.reserve(read_bytes);
    std::string body;
    body.reserve(wanted.spill ? 0 : length);
    std::string piece(read_bytes, '\0');

    begin(Doing::reading);
    for (beast::error_code error; !parser_->is_done();) {
      if (interruption_) co_return unread(error);
      parser_->get().body() = {piece.data(), piece.size()};
      co_await http::async_read_some(socket_, buffer_, *parser_,
                                     asio::redirect_error(use_awaitable, error));
      if (error == http::error::body_limit) co_return too_large(wanted.limit);
      if (error && error != http::error::need_buffer) co_return unread(error);
      const std::size_t read = piece.size() - parser_->get().body().size;
      body.append(piece, 0, read);
      watchdog_.feed(read);
      if (!wanted.spill || body.size() < spill_bytes) continue;
      if (auto refusal = co_await spill(wanted, body)) co_return *std::move(refusal);
    }
    Response response;
    const auto answer = [&] { response = wanted.answer(body); };
    auto fault = co_await work(answer);
    co_return std::move(fault).value_or(std::move(response));
  }

  awaitable<std::optional<Response>> spill(const ReadBody& wanted, std::string& body) {
    Result<> spilt;
    const auto pass_on = [&] { spilt = wanted.spill(body); };
    if (auto fault = co_await work(pass_on)) co_return fault;
    if (!spilt) co_return failure(Status::no_room, spilt.error().reason);
    body.clear();
    begin(Doing::reading);
    co_return std::nullopt;
  }

  /// Gives an apology if it throws.
  awaitable<std::optional<Response>> work(std::function<void()> task) {
    begin(Doing::working);
    try {
      co_await premises_.workers.run(lane_, std::move(task));
    } catch (const std::exception& error) {
      co_return apology(error);
    }
    co_return std::nullopt;
  }

  /// Throws if it is the connection that failed, since then there is nobody to answer.
  Response unread(beast::error_code error) {
    keep_alive_ = false;
    if (interruption_) return *interruption_;
    const beast::error_code ended = http::error::end_of_stream;
    if (error == ended || error.category() != ended.category()) throw beast::system_error{error};
    return failure(Status::bad_request, "The request cannot be read: " + error.message() + ".");
  }

  awaitable<void> upgrade(const OpenSocket& open) {
    // A seat's sockets have a limit of their own.
    if (is_known_) member_.leave();
    if (interruption_) co_return;
    websocket_ = WebSocket::over(std::move(socket_),
                                 std::chrono::milliseconds{premises_.settings.patience} * 4 / 3);
    co_await websocket_->run(parser_->get(), open);
  }

  awaitable<void> respond(Response& response) {
    if (const auto* next = std::get_if<Pieces>(&response.body))
      co_return co_await stream(response, *next);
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
  void fill_header(const Response& response, http::response<Body>& message) const {
    message.result(static_cast<unsigned>(response.status));
    message.set(http::field::content_type, response.media_type);
    message.set(http::field::cache_control, response.cache_control);
    for (const auto& [name, value] : safety_headers()) message.insert(name, value);
    for (const auto& [name, value] : response.headers) message.insert(name, value);
    message.keep_alive(keep_alive_);
  }

  template <class Body>
  awaitable<void> write(const Response& response, http::response<Body>& message) {
    fill_header(response, message);
    // A length here would be taken for that of the browser's copy.
    if (response.status != Status::not_modified) message.prepare_payload();
    http::response_serializer<Body> serializer{message};
    co_await send(serializer);
  }

  awaitable<void> stream(const Response& response, const Pieces& next) {
    const bool knows_chunks = parser_->get().version() >= 11;
    keep_alive_ = keep_alive_ && knows_chunks;
    http::response<http::buffer_body> message;
    fill_header(response, message);
    message.chunked(knows_chunks);
    http::response_serializer<http::buffer_body> serializer{message};

    if (wants_only_header()) co_return co_await send(serializer);

    std::string piece;
    const auto make_piece = [&] { piece = next(); };
    while (!serializer.is_done()) {
      const auto fault = co_await work(make_piece);
      if (fault || interruption_) throw beast::system_error{asio::error::operation_aborted};
      message.body() = {piece.empty() ? nullptr : piece.data(), piece.size(), !piece.empty()};
      co_await send(serializer);
    }
  }

  template <class Body>
  bool is_sent(http::response_serializer<Body>& serializer) const {
    return wants_only_header() ? serializer.is_header_done() : serializer.is_done();
  }

  [[nodiscard]] bool wants_only_header() const {
    return parser_->get().method() == http::verb::head;
  }

  /// As much as the serializer has.
  template <class Body>
  awaitable<void> send(http::response_serializer<Body>& serializer) {
    serializer.split(wants_only_header());
    begin(Doing::writing);
    for (beast::error_code error; !is_sent(serializer) && error != http::error::need_buffer;) {
      watchdog_.feed(co_await http::async_write_some(socket_, serializer,
                                                     asio::redirect_error(use_awaitable, error)));
      if (error && error != http::error::need_buffer) throw beast::system_error{error};
    }
  }

  /// Closing on unread bytes resets the connection, and the browser then drops our answer. So the
  /// rest of a refused upload is read and thrown away, until the read fails.
  awaitable<void> linger() {
    socket_.shutdown(tcp::socket::shutdown_send);
    begin(Doing::writing);
    buffer_.clear();
    while (!interruption_)
      co_await socket_.async_read_some(buffer_.prepare(read_bytes), use_awaitable);
  }

  void begin(Doing doing) {
    doing_ = doing;
    if (doing == Doing::working) return watchdog_.stop();
    watchdog_.start();
  }

  void time_out() {
    interrupt(failure(Status::too_slow, "The request came too slowly, or stalled."));
  }

  void displace() {
    interrupt(failure(Status::too_many,
                      fmt::format("There are more than {} connections from this address or seat, "
                                  "and this was the oldest.",
                                  premises_.settings.connections)));
  }

  /// An answer that is being worked out still goes out.
  void interrupt(Response reason) {
    interruption_ = std::move(reason);
    if (websocket_) websocket_->hang_up();
    beast::error_code gone;
    if (doing_ == Doing::reading) gone = socket_.shutdown(tcp::socket::shutdown_receive, gone);
    if (doing_ == Doing::writing) beast::close_socket(socket_);
  }

  tcp::socket socket_;
  Premises& premises_;
  asio::ip::address peer_;
  Crowd::Member member_{premises_.crowd, [this] { displace(); }};
  std::string lane_;
  bool is_known_ = false;  ///< It counts for a party that the site has named.

  Doing doing_ = Doing::reading;
  Watchdog watchdog_{socket_.get_executor(), premises_.settings.patience, [this] { time_out(); }};
  std::optional<Response> interruption_;

  /// Beast's own limits leave out a chunk's size line and trailers.
  beast::flat_buffer buffer_{2 * read_bytes};
  std::optional<http::request_parser<http::buffer_body>> parser_;
  std::shared_ptr<WebSocket> websocket_;
  bool keep_alive_ = true;
};

}  // namespace

std::shared_ptr<Connection> Connection::over(tcp::socket socket, Premises& premises) {
  return std::make_shared<HttpConnection>(std::move(socket), premises);
}

}  // namespace earshot::net
