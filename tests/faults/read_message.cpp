#include "protocol/from_json.hpp"
#include "protocol/messages.hpp"

namespace earshot::test {

protocol::Message read_message(const std::string& frame) {
  auto message = protocol::from_json<protocol::Message>(nlohmann::json::parse(frame));
  if (!message) throw std::logic_error{message.error().reason};
  return *std::move(message);
}

}  // namespace earshot::test
