#pragma once

// The ways in which a route answers.

#include <string_view>
#include <utility>

#include "protocol/api.hpp"
#include "protocol/limits.hpp"
#include "server/net/http.hpp"

namespace earshot::routes {

template <class Body>
net::Response success(const Body& body, const net::Headers& headers = {}) {
  return {.headers = headers, .body = protocol::write_body(body)};
}

inline net::Response refused(const Refusal& refusal) {
  return net::failure(net::Status::bad_request, refusal.reason);
}

/// Also for whatever exists and is not this browser's, so that the two cannot be told apart.
inline net::Response not_found() {
  return net::failure(net::Status::not_found, "There is nothing at this address.");
}

inline net::Response busy() {
  return net::failure(net::Status::unavailable,
                      "The server is busy with other uploads or exports. Try again in a moment.");
}

/// `what` is in the plural, as in "wrong links".
inline net::Response too_many(std::string_view what) {
  return net::failure(net::Status::too_many,
                      fmt::format("There have been too many {}. Wait a few seconds.", what));
}

/// Reads the request's JSON, and has `answer` answer it.
template <class Body, class Answer>
net::ReadBody with_body(Answer answer) {
  return {limits::frame_bytes, [answer = std::move(answer)](std::string_view text) {
            const Result<Body> body = protocol::read_body<Body>(text);
            return body ? answer(*body) : refused(body.error());
          }};
}

}  // namespace earshot::routes
