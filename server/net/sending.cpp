#include "server/net/sending.hpp"

#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/http.hpp>
#include <spdlog/spdlog.h>

namespace earshot::net {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::awaitable;
using asio::use_awaitable;

void fill_header(http::response_header<>& header, const Response& response) {
  header.result(static_cast<unsigned>(response.status));
  header.set(http::field::content_type, response.media_type);
  header.set(http::field::cache_control, response.cache_control);
  for (const auto& [name, value] : safety_headers()) header.insert(name, value);
  for (const auto& [name, value] : response.headers) header.insert(name, value);
}

template <class Body>
bool is_sent(const Framing& framing, http::response_serializer<Body>& serializer) {
  return framing.only_header ? serializer.is_header_done() : serializer.is_done();
}

/// As much as the serializer has.
template <class Body>
awaitable<void> drain(Line& line, const Framing& framing,
                      http::response_serializer<Body>& serializer) {
  serializer.split(framing.only_header);
  line.begin(Line::Doing::writing);
  for (beast::error_code error;
       !is_sent(framing, serializer) && error != http::error::need_buffer;) {
    line.note_progress(co_await http::async_write_some(line.socket(), serializer,
                                                       asio::redirect_error(use_awaitable, error)));
    if (error && error != http::error::need_buffer) throw beast::system_error{error};
  }
}

template <class Body>
awaitable<void> send_message(Line& line, const Framing& framing, const Response& response,
                             http::response<Body>& message) {
  fill_header(message, response);
  message.keep_alive(framing.keep_alive);
  // A length here would be taken for that of the browser's copy.
  if (response.status != Status::not_modified) message.prepare_payload();
  http::response_serializer<Body> serializer{message};
  co_await drain(line, framing, serializer);
}

}  // namespace

awaitable<void> send_whole(Line& line, const Framing& framing, Response& response) {
  if (const auto* path = std::get_if<std::filesystem::path>(&response.body)) {
    http::response<http::file_body> file;
    beast::error_code error;
    file.body().open(path->c_str(), beast::file_mode::scan, error);
    if (!error) co_return co_await send_message(line, framing, response, file);
    spdlog::error("Cannot read {:?}: {}", path->string(), error.message());
    response = failure(Status::internal_error, "The file cannot be read: " + error.message());
  }
  http::response<http::string_body> text;
  text.body() = std::move(std::get<std::string>(response.body));
  co_await send_message(line, framing, response, text);
}

awaitable<void> send_in_pieces(Line& line, const Framing& framing, const Response& response,
                               const NextPiece& next) {
  http::response<http::buffer_body> message;
  fill_header(message, response);
  message.keep_alive(framing.keep_alive);
  message.chunked(framing.knows_chunks);
  http::response_serializer<http::buffer_body> serializer{message};

  if (framing.only_header) co_return co_await drain(line, framing, serializer);

  while (!serializer.is_done()) {
    std::string piece = co_await next();
    message.body() = {piece.empty() ? nullptr : piece.data(), piece.size(), !piece.empty()};
    co_await drain(line, framing, serializer);
  }
}

}  // namespace earshot::net
