#include "protocol/json_text.hpp"
#include "protocol/messages.hpp"

namespace earshot::protocol {

std::string write_message(const Message& message) {
  return json_text(message);
}

}  // namespace earshot::protocol
