#pragma once

// A stored picture is one file: a signature, its tiles in any order, where each lies, and the
// picture's size. The signature keeps the file from passing for its first tile, a PNG.

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "protocol/refusal.hpp"
#include "server/pictures/pyramid.hpp"

namespace earshot::pictures {

/// Adds bytes to the end of a file.
using Append = std::function<Result<>(std::string_view bytes)>;

class TileFileWriter {
 public:
  TileFileWriter(Pyramid pyramid, Append append);

  Result<> add(Tile tile, std::string_view bytes);
  /// Once every tile has been added.
  Result<> finish();

 private:
  Result<> write(std::string_view bytes);

  Pyramid pyramid_;
  Append append_;
  std::uint64_t written_ = 0;
  std::string index_;
};

/// Its functions throw if the file is missing or damaged.
class TileFile {
 public:
  explicit TileFile(std::filesystem::path path);

  /// False for a file of any other kind.
  static bool is_at(const std::filesystem::path& path);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] const Pyramid& pyramid() const { return pyramid_; }

  /// The tile must be one of the pyramid's.
  [[nodiscard]] std::string read(Tile tile) const;

 private:
  std::filesystem::path path_;
  Pyramid pyramid_;
};

}  // namespace earshot::pictures
