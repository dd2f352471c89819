#include "server/pictures/tiles.hpp"

#include <algorithm>
#include <memory>
#include <span>
#include <stdexcept>

#include "server/pictures/codecs.hpp"

namespace earshot::pictures {

std::string masked_tile(const TileFile& file, Tile tile, const Hidden& hidden) {
  const std::string stored = file.read(tile);
  const Pixels part = file.pyramid().pixels_of(tile);
  std::size_t size = 0;
  const std::unique_ptr<VipsPel, decltype(&g_free)> decoded{
      static_cast<VipsPel*>(open(stored).write_to_memory(&size)), g_free};
  if (size != static_cast<std::size_t>(part.width) * part.height * bytes_per_pixel) {
    throw std::runtime_error{"A tile of " + file.path().string() + " has the wrong size."};
  }

  const std::span pixels{decoded.get(), size};
  constexpr std::size_t step = bytes_per_pixel;
  for (const auto [first, count] : hidden) {
    std::ranges::fill(pixels.subspan(first * step, count * step), 0);
  }
  // From a quality of 90, colour keeps its full resolution, which a map's thin lines need.
  return encoded(image_of(pixels.data(), part.width, part.height), ".jpg[Q=90]");
}

}  // namespace earshot::pictures
