#include "engine/view/differences.hpp"

#include <bit>
#include <charconv>
#include <string_view>

#include "engine/geometry/grid.hpp"

namespace earshot {
namespace {

constexpr int longest_skip = 26;

constexpr std::size_t mask_digits = 16;
constexpr std::string_view base_32 = "0123456789abcdefghijklmnopqrstuv";

/// The outline of cells that form a staircase from one corner of their square, if they do. Going
/// away from that corner, each 0 from the lowest bit up is a row, and each 1 narrows the rows
/// after.
std::optional<unsigned> staircase_of(CellMask cells, bool from_right, bool from_bottom) {
  unsigned outline = 0xffff;
  int width = cells_per_side;
  for (int row = 0; row < cells_per_side; ++row) {
    const auto bits = static_cast<std::uint8_t>(
        cells >> (cells_per_side * (from_bottom ? cells_per_side - 1 - row : row)));
    const int run = from_right ? std::countl_one(bits) : std::countr_one(bits);
    if (run > width || run != std::popcount(bits)) return {};
    width = run;
    outline &= ~(1U << (row + cells_per_side - width));
  }
  return outline;
}

/// Most squares that are partly in sight are cut by the edge of one shadow.
void append_briefly(std::string& text, std::string_view square) {
  CellMask cells = 0;
  if (square.size() == mask_digits) std::from_chars(square.begin(), square.end(), cells, 16);
  for (int corner = 0; corner < 4 && cells != 0; ++corner) {
    if (const auto outline = staircase_of(cells, corner % 2 == 1, corner >= 2)) {
      text += static_cast<char>('w' + corner);
      // The sixteenth bit follows from the others.
      for (const int shift : {10, 5, 0}) text += base_32[(*outline >> shift) % base_32.size()];
      return;
    }
  }
  text += square;
}

std::size_t letter_length(char /*first*/) {
  return 1;
}

std::size_t cells_length(char first) {
  return first == '.' || first == '#' ? 1 : mask_digits;
}

template <auto length_of>
std::string changed_squares(std::string_view before, std::string_view now) {
  const auto take_square = [](std::string_view& text) -> std::string_view {
    if (text.empty()) return ".";
    const std::string_view square = text.substr(0, length_of(text.front()));
    text.remove_prefix(square.size());
    return square;
  };
  std::string changes;
  if (before == now) return changes;
  for (int kept = 0; !now.empty();) {
    const std::string_view square = take_square(now);
    if (square == take_square(before)) {
      ++kept;
      continue;
    }
    for (; kept > 0; kept -= std::min(kept, longest_skip))
      changes += static_cast<char>('A' + std::min(kept, longest_skip) - 1);
    append_briefly(changes, square);
  }
  return changes;
}

}  // namespace

protocol::Cells difference(const protocol::Cells& before, const protocol::Cells& now) {
  return changed_squares<cells_length>(before, now);
}

protocol::SightChange difference(const protocol::SightChunk& before,
                                 const protocol::SightChunk& now) {
  protocol::SightChange changes{changed_squares<letter_length>(before.levels, now.levels),
                                changed_squares<cells_length>(before.cells, now.cells)};
  if (now.air) changes.air = changed_squares<letter_length>(before.air.value_or(""), *now.air);
  return changes;
}

std::optional<protocol::Shift> shift_between(const protocol::Token& before,
                                             const protocol::Token& now) {
  if (!before.place || !now.place || before.place->at == now.place->at) return {};
  if (before.sheet.has_value() != now.sheet.has_value()) return {};
  protocol::Shift shift{now.place->at};
  if (now.sheet) shift.facing = now.sheet->facing;
  return shifted(before, shift) == now ? std::optional{shift} : std::nullopt;
}

}  // namespace earshot
