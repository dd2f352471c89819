#pragma once

// Writing a response, which throws if the line fails. Heavy, and private to this folder.

#include <functional>
#include <string>
#include <utility>

#include <boost/asio/awaitable.hpp>

#include "server/net/http.hpp"
#include "server/net/line.hpp"

namespace earshot::net {

/// How a response goes out, which depends on its request.
struct Framing {
  bool only_header = false;
  bool keep_alive = false;
  bool knows_chunks = false;
};

/// For a body that is text or a file. If the file cannot be opened, a failure takes its place.
boost::asio::awaitable<void> send_whole(Line& line, const Framing& framing, Response& response);

/// As `Pieces`, but it does not block.
using NextPiece = std::function<boost::asio::awaitable<std::string>()>;

boost::asio::awaitable<void> send_in_pieces(Line& line, const Framing& framing,
                                            const Response& response, const NextPiece& next);

}  // namespace earshot::net
