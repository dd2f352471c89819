#include "server/import/foundry/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <utility>

#include <boost/algorithm/string/case_conv.hpp>

#include "protocol/limits.hpp"
#include "server/import/file_name.hpp"
#include "server/import/foundry/fields.hpp"

namespace earshot::import::foundry {
namespace {

/// The way from one row of hexes to the next, for each step along a row.
constexpr double hex_stride = std::numbers::sqrt3 / 2;
constexpr int most_squares_of_scale = 100;
constexpr int longest_scale = 1'000'000;
constexpr std::size_t unit_characters = 20;

enum class Cells : std::uint8_t { none, squares, hex_rows, hex_columns };

struct Grid {
  Cells cells = Cells::squares;
  double size = 0;      ///< In pixels.
  double distance = 0;  ///< Of a cell, in `units`.
  std::string units;
  bool is_legacy = false;  ///< Before version 10, a hex's size ran from corner to corner.

  [[nodiscard]] bool has_hexes() const { return cells >= Cells::hex_rows; }
  /// The pixels from the middle of a cell to that of the next.
  [[nodiscard]] double step() const { return has_hexes() && is_legacy ? size * hex_stride : size; }
};

std::optional<double> at_least(double least, const std::optional<JsonField>& field) {
  if (!field) return std::nullopt;
  if (field->loose_number() < least) field->reject(fmt::format("at least {}", least));
  return field->loose_number();
}

Grid grid_of(const JsonField& root) {
  const double type = number_at(root, {"grid.type", "gridType"}).value_or(1);
  const Cells hexes = type < 4 ? Cells::hex_rows : Cells::hex_columns;
  const Cells others = type == 0 ? Cells::none : hexes;
  return {.cells = type == 1 ? Cells::squares : others,
          .size = at_least(1, field_at(root, {"grid.size", "grid"})).value_or(100),
          .distance = at_least(0.01, field_at(root, {"grid.distance", "gridDistance"})).value_or(5),
          .units = usable_name(text_at(root, {"grid.units", "gridUnits"}), unit_characters),
          .is_legacy = field_at(root, {"grid", "gridType"}).has_value() ||
                       flag_at(root, {"flags.core.legacyHex"}).value_or(false)};
}

/// The game's metric editions take 1.5 m for 5 ft.
std::optional<double> feet_in(std::string units) {
  boost::to_lower(units);
  if (units.ends_with('.')) units.pop_back();
  if (units.ends_with('s')) units.pop_back();
  const auto is_among = [&](Paths words) { return std::ranges::count(words, units) > 0; };
  if (is_among({"", "ft", "feet", "foot", "'", "pie", "pied", "fuß", "pé"})) return 1;
  if (is_among({"m", "mt", "meter", "metre", "mètre", "metro", "metri"})) return 5 / 1.5;
  return std::nullopt;
}

/// How many 5 ft squares a cell's side is cut into, if it can be.
std::optional<int> squares_of_cell(const Grid& grid) {
  const double feet = grid.distance * feet_in(grid.units).value_or(0);
  for (const int squares : {1, 2, 3, 4}) {
    const double miss = std::abs((feet / (squares * feet_per_square)) - 1);
    if (grid.cells == Cells::squares && miss < 0.02) return squares;
  }
  return std::nullopt;
}

/// Whole cells. `* (1 / stride)` rounds as Foundry does, which a division does not always.
Pixel padding_of(const Grid& grid, Pixel extent, double share) {
  const auto cells = [&](double length, double stride) {
    return std::ceil(share * length * (1 / stride));
  };
  const double size = grid.size;
  if (!grid.has_hexes() || grid.is_legacy) {
    return {cells(extent.x, size) * size, cells(extent.y, size) * size};
  }

  // Lines of hexes interleave, and every other one starts half a hex further in.
  const bool has_rows = grid.cells == Cells::hex_rows;
  const double lines = cells(has_rows ? extent.y : extent.x, size * hex_stride);
  const double across = lines * size * hex_stride;
  const double along =
      (cells(has_rows ? extent.x : extent.y, size) + std::fmod(lines, 2) / 2) * size;
  return has_rows ? Pixel{along, across} : Pixel{across, along};
}

/// The fewest squares that stand for a whole number of units.
Scale scale_of(double units_per_side, const std::string& unit) {
  if (units_per_side > longest_scale) throw BadJson{"The map's grid distance is too large."};
  int squares = 1;
  const auto miss = [&] { return std::abs(std::remainder(units_per_side * squares, 1)); };
  while (squares < most_squares_of_scale && miss() > 0.001 * units_per_side * squares) ++squares;
  return {squares, static_cast<int>(std::lround(units_per_side * squares)),
          unit.empty() ? "units" : unit};
}

std::string why_overview(const Grid& grid) {
  if (grid.cells == Cells::none) return "The scene has no grid";
  if (grid.has_hexes()) return "The scene has hexes";
  if (squares_of_cell(grid)) {
    return fmt::format("The scene would be over {} squares long", limits::imported_map_side);
  }
  return fmt::format("A cell of the scene is {:g} {}", grid.distance,
                     grid.units.empty() ? "units" : grid.units);
}

/// The picture starts at `start`, and `squares` of ours go to one cell.
Canvas laid_out(const Grid& grid, Pixel start, Pixel extent, double squares) {
  const double side = grid.step() / squares;
  const auto line_before = [&](double pixel) {
    if (grid.cells != Cells::squares) return pixel;
    return std::floor(pixel * squares / grid.size) * grid.size / squares;
  };
  Canvas canvas{.corner = {line_before(start.x), line_before(start.y)},
                .pixels_per_square = side,
                .feet_per_unit = squares * feet_per_square / grid.distance};
  canvas.picture_from = canvas.place_of(start);
  canvas.picture_to = canvas.place_of({start.x + extent.x, start.y + extent.y});
  return canvas;
}

}  // namespace

Canvas canvas_of(const JsonField& root) {
  const Grid grid = grid_of(root);
  const Pixel extent{at_least(1, root.at("width")).value(), at_least(1, root.at("height")).value()};
  const Pixel padding = padding_of(grid, extent, number_at(root, {"padding"}).value_or(0.25));
  const Pixel start{padding.x - number_at(root, {"background.offsetX", "shiftX"}).value_or(0),
                    padding.y - number_at(root, {"background.offsetY", "shiftY"}).value_or(0)};

  if (const auto squares = squares_of_cell(grid)) {
    Canvas canvas = laid_out(grid, start, extent, *squares);
    const Place size = canvas.picture_to;
    if (std::max(size.x, size.y) <= limits::imported_map_side) return canvas;
  }

  // A square is spared, since the picture may start part of the way into the first.
  const double cells_per_square =
      std::ceil(std::max(extent.x, extent.y) / grid.step() / (limits::imported_map_side - 1));
  Canvas canvas = laid_out(grid, start, extent, 1 / cells_per_square);
  canvas.scale = scale_of(grid.distance * cells_per_square, grid.units);
  canvas.why_overview = why_overview(grid);
  return canvas;
}

}  // namespace earshot::import::foundry
