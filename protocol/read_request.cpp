#include "protocol/from_json.hpp"
#include "protocol/messages.hpp"

namespace earshot::protocol {

tl::expected<Request, Refused> read_request(std::string_view frame) {
  const auto json = parse_frame(frame);
  if (!json) return tl::unexpected{Refused{.reason = json.error().reason}};

  const bool has_id = json->contains("id") && json->at("id").is_string();
  const std::string id = has_id ? json->at("id").get<std::string>() : "";
  if (id.empty() || id.size() > limits::request_id_bytes) {
    return tl::unexpected{Refused{
        .reason = fmt::format("\"id\" must be text of 1 to {} bytes.", limits::request_id_bytes)}};
  }
  return from_json<Request>(*json).map_error(
      [&](const Refusal& refusal) { return Refused{id, refusal.reason}; });
}

}  // namespace earshot::protocol
