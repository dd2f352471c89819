#pragma once

// HTTP as the routes see it: plain values, without Beast.

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "server/net/socket.hpp"

namespace earshot::net {

enum class Status : std::uint16_t {
  ok = 200,
  not_modified = 304,
  bad_request = 400,
  forbidden = 403,
  not_found = 404,
  too_large = 413,
  internal_error = 500,
  unavailable = 503,
};

/// A request's path and query, with their percent escapes decoded.
struct Target {
  std::vector<std::string> path;
  std::map<std::string, std::string> query;
};

std::optional<Target> parse_target(std::string_view text);

/// All of a request but its body. HEAD arrives as GET.
struct Request {
  std::string method;
  Target target;
  std::string host;
  std::string origin;
  std::string cookies;
  std::string if_none_match;
  bool accepts_gzip = false;
  bool upgrade = false;  ///< It asks for a WebSocket.
};

using Headers = std::vector<std::pair<std::string, std::string>>;

struct Response {
  Status status = Status::ok;
  std::string media_type = "application/json";
  std::string cache_control = "no-store";
  Headers headers;
  std::variant<std::string, std::filesystem::path> body;
};

Response failure(Status status, std::string reason);

/// The headers that go out with every response.
const Headers& safety_headers();

/// Has the body read, unless it is over `limit` bytes, and answers then.
struct ReadBody {
  std::size_t limit = 0;
  std::function<Response(std::string_view body)> answer;
};

/// Accepts the request's WebSocket.
struct OpenSocket {
  Headers headers;
  std::shared_ptr<Receiver> receiver;
};

using Reception = std::variant<Response, ReadBody, OpenSocket>;

/// Decides on a request before its body is read. It and `ReadBody::answer` run on worker threads,
/// several at once, and may block.
using Site = std::function<Reception(const Request&)>;

}  // namespace earshot::net
