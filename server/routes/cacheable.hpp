#pragma once

#include <string>
#include <string_view>

#include "server/net/http.hpp"

namespace earshot::routes {

/// A strong ETag, with its quotes.
std::string tag_of(std::string_view content);

/// JSON that is the same for everyone until the server is upgraded, which a browser learns by
/// asking each time.
class Cacheable {
 public:
  explicit Cacheable(std::string body);

  [[nodiscard]] net::Response answer(const net::Request& request) const;

 private:
  std::string body_;
  std::string packed_;
  std::string tag_;
};

}  // namespace earshot::routes
