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

#include "protocol/refusal.hpp"
#include "server/net/socket.hpp"

namespace earshot::net {

enum class Status : std::uint16_t {
  ok = 200,
  not_modified = 304,
  moved = 308,
  bad_request = 400,
  forbidden = 403,
  not_found = 404,
  too_slow = 408,
  too_large = 413,
  too_many = 429,
  internal_error = 500,
  unavailable = 503,
  no_room = 507,
};

/// A request's path and query, with their percent escapes decoded.
struct Target {
  std::vector<std::string> path;
  std::map<std::string, std::string> query;
};

std::optional<Target> parse_target(std::string_view text);

/// Where browsers find the server, when that is not where it listens.
struct PublicUrl {
  std::string origin;                 ///< As a browser writes it.
  std::string path;                   ///< It starts and ends with a slash.
  std::vector<std::string> segments;  ///< Of the path, decoded.

  static Result<PublicUrl> parse(std::string_view text);
};

/// All of a request but its body. HEAD arrives as GET.
struct Request {
  std::string method;
  Target target;
  std::string host;
  std::string origin;
  std::string cookies;
  std::string if_none_match;
  std::string client;      ///< Its address or, for IPv6, its network.
  bool forwarded = false;  ///< It says that it came through a proxy.
  bool accepts_gzip = false;
  bool upgrade = false;  ///< It asks for a WebSocket.
};

using Headers = std::vector<std::pair<std::string, std::string>>;

/// Gives the next piece of a long body, and an empty one at its end. It runs on a worker. If it
/// throws, the browser sees a download that broke off.
using Pieces = std::function<std::string()>;

struct Response {
  Status status = Status::ok;
  std::string media_type = "application/json";
  std::string cache_control = "no-store";
  Headers headers;
  std::variant<std::string, std::filesystem::path, Pieces> body;
  std::shared_ptr<const void> lease;  ///< Held until the body has been sent.
};

Response failure(Status status, std::string reason);

/// The headers that go out with every response.
const Headers& safety_headers();

/// Has the body read, unless it is over `limit` bytes, and answers then.
struct ReadBody {
  std::size_t limit = 0;
  std::function<Response(std::string_view body)> answer;
  /// If there is one, it takes a long body piece by piece, and `answer` gets only the last. It
  /// refuses when it has no room.
  std::function<Result<>(std::string_view piece)> spill;
};

/// Accepts the request's WebSocket.
struct OpenSocket {
  Headers headers;
  std::shared_ptr<Receiver> receiver;
};

using Reception = std::variant<Response, ReadBody, OpenSocket>;

struct Verdict {
  Reception reception;
  std::string party;  ///< For whom the connection counts. If empty, for its address.
};

struct Site {
  /// Requests of one lane take only a few of the workers. It must not block.
  std::function<std::string(const Request&)> lane_of;
  /// Decides on a request before its body is read. It and the functions that it gives run on
  /// workers, several at once, and may block.
  std::function<Verdict(const Request&)> receive;
};

}  // namespace earshot::net
