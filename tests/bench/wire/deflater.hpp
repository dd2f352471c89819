#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

namespace earshot::bench {

/// What permessage-deflate would do to one socket's frames, at its fastest and with a 4 KiB window.
class Deflater {
 public:
  Deflater();
  Deflater(const Deflater&) = delete;
  Deflater& operator=(const Deflater&) = delete;
  ~Deflater();

  std::size_t deflated_size(std::string_view frame);

 private:
  struct Stream;
  std::unique_ptr<Stream> stream_;
};

}  // namespace earshot::bench
