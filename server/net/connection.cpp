#include "server/net/connection.hpp"

#include <chrono>
#include <limits>

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/stream_traits.hpp>
#include <boost/beast/http.hpp>
#include <spdlog/spdlog.h>

#include "server/net/line.hpp"
#include "server/net/request.hpp"
#include "server/net/sending.hpp"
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

class HttpConnection final : public Connection {
 public:
  HttpConnection(tcp::socket socket, Premises& premises)
      : line_{std::move(socket), premises.settings.patience}, premises_{premises} {}

  awaitable<void> run() override {
    line_.socket().set_option(tcp::no_delay{true});
    peer_ = line_.socket().remote_endpoint().address();
    member_.join(premises_.proxies.client_of(peer_));
    for (bool is_first = true; keep_alive_; is_first = false) {
      Reception reception = co_await read_header(is_first);
      if (const auto* open = std::get_if<OpenSocket>(&reception)) co_return co_await upgrade(*open);
      if (const auto* body = std::get_if<ReadBody>(&reception)) {
        reception = co_await read_body(*body);
      }
      keep_alive_ =
          keep_alive_ && !line_.interruption() && parser_->is_done() && parser_->keep_alive();
      co_await respond(std::get<Response>(reception));
    }
    co_await linger();
  }

  void stop() override {
    keep_alive_ = false;
    if (websocket_) {
      websocket_->close(CloseCode::stopping);
    } else if (parser_ && !parser_->is_header_done()) {
      beast::close_socket(line_.socket());
    }
  }

 private:
  using Doing = Line::Doing;

  awaitable<Reception> read_header(bool is_first) {
    parser_.emplace();
    parser_->header_limit(header_bytes);
    parser_->body_limit(std::numeric_limits<std::uint64_t>::max());  // The site has yet to say.
    line_.begin(Doing::reading);
    beast::error_code error;
    co_await http::async_read_header(line_.socket(), buffer_, *parser_,
                                     asio::redirect_error(use_awaitable, error));
    // A browser would take words on an idle connection for the answer to its next request.
    if (error && !is_first && !parser_->got_some()) throw beast::system_error{error};
    if (error || line_.interruption()) co_return unread(error);

    const auto request = request_of(parser_->get(), peer_, premises_.proxies);
    if (!request) co_return unread(http::error::bad_target);
    member_.join(request->client);
    lane_ = premises_.site.lane_of(*request);

    Verdict verdict;
    const auto receive = [&] { verdict = premises_.site.receive(*request); };
    if (auto fault = co_await work(receive)) co_return *std::move(fault);
    is_known_ = !verdict.party.empty();
    if (is_known_) {
      line_.forget_interruption();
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

    line_.begin(Doing::reading);
    for (beast::error_code error; !parser_->is_done();) {
      if (line_.interruption()) co_return unread(error);
      parser_->get().body() = {piece.data(), piece.size()};
      co_await http::async_read_some(line_.socket(), buffer_, *parser_,
                                     asio::redirect_error(use_awaitable, error));
      if (error == http::error::body_limit) co_return too_large(wanted.limit);
      if (error && error != http::error::need_buffer) co_return unread(error);
      const std::size_t read = piece.size() - parser_->get().body().size;
      body.append(piece, 0, read);
      line_.note_progress(read);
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
    line_.begin(Doing::reading);
    co_return std::nullopt;
  }

  /// Gives an apology if it throws.
  awaitable<std::optional<Response>> work(std::function<void()> task) {
    line_.begin(Doing::working);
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
    if (line_.interruption()) return *line_.interruption();
    const beast::error_code ended = http::error::end_of_stream;
    if (error == ended || error.category() != ended.category()) throw beast::system_error{error};
    return failure(Status::bad_request, "The request cannot be read: " + error.message() + ".");
  }

  awaitable<void> upgrade(const OpenSocket& open) {
    // A seat's sockets have a limit of their own.
    if (is_known_) member_.leave();
    if (line_.interruption()) co_return;
    websocket_ = WebSocket::over(std::move(line_.socket()),
                                 std::chrono::milliseconds{premises_.settings.patience} * 4 / 3);
    co_await websocket_->run(parser_->get(), open);
  }

  awaitable<void> respond(Response& response) {
    const auto* pieces = std::get_if<Pieces>(&response.body);
    const bool knows_chunks = parser_->get().version() >= 11;
    // Without chunks, only the end of the connection can tell where the pieces end.
    if (pieces != nullptr && !knows_chunks) keep_alive_ = false;
    const Framing framing{.only_header = parser_->get().method() == http::verb::head,
                          .keep_alive = keep_alive_,
                          .knows_chunks = knows_chunks};
    if (pieces == nullptr) co_return co_await send_whole(line_, framing, response);
    const NextPiece next = [this, pieces] { return next_piece(*pieces); };
    co_await send_in_pieces(line_, framing, response, next);
  }

  awaitable<std::string> next_piece(const Pieces& pieces) {
    std::string piece;
    const auto make_piece = [&] { piece = pieces(); };
    const auto fault = co_await work(make_piece);
    if (fault || line_.interruption()) throw beast::system_error{asio::error::operation_aborted};
    co_return piece;
  }

  /// Closing on unread bytes resets the connection, and the browser then drops our answer. So the
  /// rest of a refused upload is read and thrown away, until the read fails.
  awaitable<void> linger() {
    line_.socket().shutdown(tcp::socket::shutdown_send);
    line_.begin(Doing::writing);
    buffer_.clear();
    while (!line_.interruption())
      co_await line_.socket().async_read_some(buffer_.prepare(read_bytes), use_awaitable);
  }

  void displace() {
    if (websocket_) websocket_->hang_up();
    line_.interrupt(
        failure(Status::too_many,
                fmt::format("There are more than {} connections from this address or seat, "
                            "and this was the oldest.",
                            premises_.settings.connections)));
  }

  Line line_;
  Premises& premises_;
  asio::ip::address peer_;
  Crowd::Member member_{premises_.crowd, [this] { displace(); }};
  std::string lane_;
  bool is_known_ = false;  ///< It counts for a party that the site has named.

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
