#pragma once

// The little of libarchive that archives need.

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "protocol/refusal.hpp"

struct archive;

namespace earshot::keeping {

/// Writes a zip file as a stream, so that it need never be whole anywhere. It throws if that fails.
class ZipWriter {
 public:
  ZipWriter();
  ZipWriter(const ZipWriter&) = delete;
  ZipWriter& operator=(const ZipWriter&) = delete;
  ~ZipWriter() = default;

  /// With a size, the entry is stored as it is. Without, it is compressed.
  void begin(const std::string& path, std::optional<std::int64_t> size);
  void add(std::string_view bytes);
  void finish();

  /// What has been written since the last call.
  std::string take();

 private:
  void check(std::int64_t status) const;

  std::string written_;
  std::unique_ptr<archive, int (*)(archive*)> zip_;
};

using TakeBytes = std::function<Result<>(std::string_view bytes)>;

/// Passes the bytes of one entry on, piece by piece.
using ReadEntry = std::function<Result<>(const TakeBytes& take)>;

/// Calls `visit` for each plain file in the zip file that is open as `descriptor`.
Result<> read_zip(int descriptor,
                  const std::function<Result<>(std::string_view path, const ReadEntry&)>& visit);

}  // namespace earshot::keeping
