#include "server/import/plain_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "protocol/limits.hpp"
#include "server/import/file_name.hpp"

namespace earshot::import {
namespace {

/// The pixels to a square that map makers export at, the likeliest first.
constexpr std::array usual_squares{140, 100, 70, 256, 150, 128, 200, 72, 300, 50};
/// Below this, the numbers in a name are the picture's size in pixels and not its grid.
constexpr int smallest_square = 8;

/// 0 when the squares are square, and about 0.01 when they are 1% longer than wide.
double stretch_of(const Picture& picture, double columns, double rows) {
  return std::abs(std::log((picture.width * rows) / (picture.height * columns)));
}

std::optional<MapSize> named_grid(const Picture& picture, std::string_view file_name) {
  for (const MapSize named : sizes_named_in(file_name)) {
    for (const MapSize grid : {named, MapSize{named.rows, named.columns}}) {
      if (has_square_squares(picture, grid.columns, grid.rows) &&
          picture.width / grid.columns >= smallest_square) {
        return grid;
      }
    }
  }
  return std::nullopt;
}

std::optional<MapSize> usual_grid(const Picture& picture) {
  for (const int pixels : usual_squares) {
    const MapSize grid{picture.width / pixels, picture.height / pixels};
    const int longer_side = std::max(grid.columns, grid.rows);
    const bool divides = picture.width % pixels == 0 && picture.height % pixels == 0;
    if (divides && longer_side >= 10 && longer_side <= 120) return grid;
  }
  return std::nullopt;
}

/// The first grid from 30 squares long that fits the picture's shape.
MapSize fitting_grid(const Picture& picture) {
  const double longer_pixels = std::max(picture.width, picture.height);
  MapSize grid;
  for (int longer_side = 30; longer_side <= limits::imported_map_side; ++longer_side) {
    const auto squares = [&](int pixels) {
      return std::max(1, static_cast<int>(std::lround(pixels * longer_side / longer_pixels)));
    };
    grid = {squares(picture.width), squares(picture.height)};
    if (has_square_squares(picture, grid.columns, grid.rows)) break;
  }
  return grid;
}

}  // namespace

bool has_square_squares(const Picture& picture, double columns, double rows) {
  return stretch_of(picture, columns, rows) <= 0.01;
}

Result<Sketch> read_plain_picture(std::string_view bytes, std::string_view file_name) {
  auto picture = pictures::read_picture(std::string{bytes});
  if (!picture) return refusal_of(picture);

  const auto named = named_grid(*picture, file_name);
  const MapSize grid = named ? *named : usual_grid(*picture).value_or(fitting_grid(*picture));
  Sketch sketch{.columns = static_cast<double>(grid.columns),
                .rows = static_cast<double>(grid.rows),
                .picture = std::move(*picture),
                .wants_grid = !named};
  sketch.warnings.push_back(fmt::format(
      "A plain picture has no walls or lights. Its grid of {} x {} squares {}.", grid.columns,
      grid.rows, named ? "comes from the file's name" : "is a guess, until you align the picture"));
  return sketch;
}

}  // namespace earshot::import
