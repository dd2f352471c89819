#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "server/keeping/zip.hpp"
#include "server/store/file.hpp"

namespace earshot::keeping {

/// Reads a table's archive within its limits. An entry is known by its own name in lower case,
/// whatever folders it was zipped in, and no path of the archive's is ever used on the disk.
class ArchiveReader {
 public:
  /// Of one text, which is held in memory.
  static constexpr std::uint64_t most_text_bytes = 1'000'000'000;

  /// `most_bytes` is for all that is read.
  ArchiveReader(const store::File& file, std::uint64_t most_bytes)
      : file_{file}, most_bytes_{most_bytes} {}

  Result<> for_each(
      const std::function<Result<>(const std::string& name, const ReadEntry&)>& visit);

  /// An entry that is missing reads as empty.
  Result<> read(std::string_view name, const TakeBytes& take);
  Result<std::string> text(std::string_view name);

  /// Passes on whole lines, about a megabyte at a time.
  Result<> read_lines(std::string_view name, const TakeBytes& take);

 private:
  Result<> count(std::string_view bytes);

  const store::File& file_;
  std::uint64_t most_bytes_;
  std::uint64_t bytes_ = 0;
};

}  // namespace earshot::keeping
