#include "protocol/messages.hpp"
#include "protocol/to_json.hpp"

namespace earshot::protocol {

std::string write_message(const Message& message) {
  return json_text(message);
}

}  // namespace earshot::protocol
