#include "server/pictures/tile_file.hpp"

#include <array>
#include <bit>
#include <fstream>
#include <stdexcept>
#include <utility>

#include <boost/endian/arithmetic.hpp>

#include "server/pictures/picture.hpp"

namespace earshot::pictures {
namespace {

namespace fs = std::filesystem;
using boost::endian::little_int32_t;
using boost::endian::little_uint32_t;
using boost::endian::little_uint64_t;

constexpr std::array signature{'E', 'a', 'r', 's', 'h', 'o', 't', '1'};

/// The index has one for each tile, in the order of Pyramid::index_of.
struct Entry {
  little_uint64_t offset;
  little_uint32_t size;
};

/// The file's last bytes, after the index.
struct Trailer {
  little_int32_t width;
  little_int32_t height;
  std::array<char, signature.size()> kind = signature;
};

template <class Record>
using BytesOf = std::array<char, sizeof(Record)>;

template <class Record>
std::string bytes_of(const Record& record) {
  const auto bytes = std::bit_cast<BytesOf<Record>>(record);
  return {bytes.begin(), bytes.end()};
}

/// The record that starts `distance` bytes before the end. If there is none, `file` has failed.
template <class Record>
Record read_back(std::ifstream& file, std::size_t distance) {
  BytesOf<Record> bytes{};
  file.seekg(-static_cast<std::streamoff>(distance), std::ios::end);
  file.read(bytes.data(), bytes.size());
  return std::bit_cast<Record>(bytes);
}

std::optional<Pyramid> pyramid_in(const fs::path& path) {
  std::ifstream file{path, std::ios::binary};
  const auto [width, height, kind] = read_back<Trailer>(file, sizeof(Trailer));
  const auto is_side = [](int pixels) { return pixels > 0 && pixels <= picture_side_pixels; };
  if (kind != signature || !is_side(width) || !is_side(height)) return {};
  return Pyramid{width, height};
}

[[noreturn]] void fail_on(const fs::path& path) {
  throw std::runtime_error{"The stored picture " + path.string() + " is missing or damaged."};
}

}  // namespace

TileFileWriter::TileFileWriter(Pyramid pyramid, Append append)
    : pyramid_{pyramid}, append_{std::move(append)}, index_(pyramid.tiles() * sizeof(Entry), 0) {}

Result<> TileFileWriter::add(Tile tile, std::string_view bytes) {
  if (written_ == 0) {
    if (auto begun = write(bytes_of(signature)); !begun) return begun;
  }
  const Entry entry{written_, static_cast<std::uint32_t>(bytes.size())};
  index_.replace(pyramid_.index_of(tile) * sizeof(Entry), sizeof(Entry), bytes_of(entry));
  return write(bytes);
}

Result<> TileFileWriter::finish() {
  return write(index_ + bytes_of(Trailer{pyramid_.width, pyramid_.height}));
}

Result<> TileFileWriter::write(std::string_view bytes) {
  written_ += bytes.size();
  return append_(bytes);
}

TileFile::TileFile(fs::path path) : path_{std::move(path)} {
  const auto pyramid = pyramid_in(path_);
  if (!pyramid) fail_on(path_);
  pyramid_ = *pyramid;
}

bool TileFile::is_at(const fs::path& path) {
  return pyramid_in(path).has_value();
}

std::string TileFile::read(Tile tile) const {
  // No tile takes twice the room of its bare pixels.
  constexpr std::uint32_t most_bytes = 6 * tile_side * tile_side;

  std::ifstream file{path_, std::ios::binary};
  const int entries_back = pyramid_.tiles() - pyramid_.index_of(tile);
  const auto entry = read_back<Entry>(file, sizeof(Trailer) + (entries_back * sizeof(Entry)));
  if (entry.size > most_bytes) fail_on(path_);

  std::string bytes(entry.size, 0);
  file.seekg(static_cast<std::streamoff>(entry.offset));
  if (!file.read(bytes.data(), std::ssize(bytes))) fail_on(path_);
  return bytes;
}

}  // namespace earshot::pictures
