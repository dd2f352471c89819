#include "server/net/http.hpp"

#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>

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

Result<PublicUrl> PublicUrl::parse(std::string_view text) {
  namespace urls = boost::urls;
  const auto parsed = urls::parse_uri(text);
  const bool is_secure = parsed && parsed->scheme_id() == urls::scheme::https;
  if (!parsed || (!is_secure && parsed->scheme_id() != urls::scheme::http) ||
      parsed->encoded_host().empty() || parsed->has_userinfo() || parsed->has_query() ||
      parsed->has_fragment() || text.find(';') != std::string_view::npos) {
    return refuse("{:?} is not a public URL, such as https://example.org/earshot/.", text);
  }
  urls::url url{*parsed};
  url.normalize();
  if (url.port().empty() || url.port_number() == (is_secure ? 443 : 80)) url.remove_port();

  PublicUrl address{std::string{url.encoded_origin()}, std::string{url.encoded_path()}};
  if (!address.path.ends_with('/')) address.path += '/';
  for (const std::string& segment : url.segments()) {
    if (!segment.empty()) address.segments.push_back(segment);
  }
  return address;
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
