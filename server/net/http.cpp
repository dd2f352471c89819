#include "server/net/http.hpp"

#include <boost/url/parse.hpp>
#include <boost/url/url_view.hpp>

#include "protocol/api.hpp"

namespace earshot::net {

std::optional<Target> parse_target(std::string_view text) {
  const auto url = boost::urls::parse_origin_form(text);
  if (!url) return std::nullopt;
  Target target;
  for (const std::string& segment : url->segments()) target.path.push_back(segment);
  for (const auto& parameter : url->params()) target.query.emplace(parameter.key, parameter.value);
  return target;
}

Response failure(Status status, std::string reason) {
  return {.status = status, .body = protocol::write_body(protocol::Failure{std::move(reason)})};
}

const Headers& safety_headers() {
  static const Headers headers{
      {"Content-Security-Policy",
       "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
       "worker-src 'self' blob:; connect-src 'self' data: blob:; object-src 'none'; "
       "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"},
      {"Cross-Origin-Resource-Policy", "same-origin"},
      {"Referrer-Policy", "no-referrer"},
      {"X-Content-Type-Options", "nosniff"},
  };
  return headers;
}

}  // namespace earshot::net
