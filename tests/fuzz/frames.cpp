#include "tests/fuzz/frames.hpp"

#include "protocol/to_json.hpp"

namespace earshot::fuzz {

std::string frame_of(const protocol::Request& request) {
  return protocol::json_text(request);
}

}  // namespace earshot::fuzz
