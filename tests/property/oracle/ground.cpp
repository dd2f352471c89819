#include "tests/property/oracle/ground.hpp"

#include "tests/property/oracle/areas.hpp"
#include "tests/property/oracle/light.hpp"
#include "tests/property/oracle/sight.hpp"
#include "tests/property/oracle/walls.hpp"

namespace earshot::oracle {
namespace {

template <class Test>
std::bitset<64> cells_where(Square square, Test test) {
  constexpr int side = units_per_square / 8;
  std::bitset<64> cells;
  for (int cell = 0; cell < 64; ++cell) {
    cells[cell] = test(Point{square.x * units_per_square + cell % 8 * side + side / 2,
                             square.y * units_per_square + cell / 8 * side + side / 2});
  }
  return cells;
}

char better_of(char a, char b) {
  constexpr std::string_view worst_first = ".ngdb";
  return worst_first.find(a) > worst_first.find(b) ? a : b;
}

}  // namespace

Eyesight::Eyesight(const Encounter& encounter, const Figure& viewer)
    : encounter_{encounter}, viewer_{viewer} {
  std::vector<Square> squares = viewer.squares();
  if (viewer.peeking) squares.push_back(*viewer.peeking);
  for (const Square square : squares) {
    for (const Spot eye : points_of(encounter, square, viewer.sheet.elevation))
      eyes_.push_back(eye);
  }
}

bool Eyesight::has(Sense sense, Square square) const {
  return senses(viewer_, sense, Figure{.at = square});
}

bool Eyesight::passes_walls(const Line& line) const {
  return grade_of(encounter_, line, &WallProperties::sight) != Cover::total;
}

bool Eyesight::has_line_to(Point point) const {
  return std::ranges::any_of(eyes_, [&](Spot eye) { return passes_walls({eye, {point}}); });
}

Obscurement Eyesight::least_murk(Point point, Square square) const {
  const bool truesight = has(Sense::truesight, square);
  const auto pierced = [&](const protocol::AreaDraft& area) {
    return (area.illusory == true && truesight) ||
           (area.kind == AreaKind::darkness && (truesight || has(Sense::devils_sight, square)));
  };
  Obscurement least = Obscurement::heavy;
  for (const Spot eye : eyes_) {
    if (least != Obscurement::none && passes_walls({eye, {point}}))
      least = std::min(least, obscurement_along(encounter_, {eye, {point}}, pierced));
  }
  return least;
}

char Eyesight::level_by_light(Square square) const {
  if (viewer_.is("blinded")) return '.';
  const Brightness light = brightness_at(encounter_, square, 0_ft);
  if (light == Brightness::bright || has(Sense::truesight, square)) return 'b';
  if (light == Brightness::dim) return has(Sense::darkvision, square) ? 'b' : 'd';
  if (has(Sense::devils_sight, square)) return 'b';
  const Spot middle{centre(square)};
  const bool magical = passes_through(encounter_, {middle, middle}, AreaKind::darkness);
  return has(Sense::darkvision, square) && !magical ? 'g' : '.';
}

std::string Eyesight::air_over(Square square) const {
  if (viewer_.is("blinded") || encounter_.areas.empty()) return "";
  Encounter believed{.areas = encounter_.areas};
  if (!has(Sense::truesight, square)) {
    for (protocol::AreaDraft& area : believed.areas) area.illusory.reset();
  }
  const Spot middle{centre(square)};
  const auto is_in = [&](AreaKind kind) {
    return passes_through(believed, {middle, middle}, kind);
  };
  using enum AreaKind;
  if (is_in(fog)) return "fog";
  if (is_in(darkness)) return "darkness";
  return std::ranges::any_of(std::array{haze, forest, heavy_rain, jungle, mist, rain}, is_in)
             ? "haze"
             : "";
}

SeenSquare Eyesight::in_sight(Square square) const {
  char level = level_by_light(square);
  const bool felt = has(Sense::blindsight, square);
  if (level == '.' && !felt) return {};
  bool has_line = false;
  Obscurement murk = Obscurement::heavy;
  for (const Spot spot : points_of(encounter_, square, 0_ft)) {
    has_line = has_line || has_line_to(spot.point);
    murk = std::min(murk, least_murk(spot.point, square));
  }
  if (murk == Obscurement::heavy) level = '.';
  if (felt && has_line) level = better_of(level, 'g');
  if (level == '.') return {};

  std::string air = air_over(square);
  if (air.empty() || air == "haze") air = murk == Obscurement::light ? "haze" : "";
  return {level, air, cells_where(square, [&](Point cell) { return has_line_to(cell); })};
}

/// A sliver beside ground in sight, the floor within 5 ft, or the near face of an area.
SeenSquare Eyesight::at_the_fringe(Square square,
                                   const std::map<Square, SeenSquare>& in_sight) const {
  char beside = '.';
  bool faces_viewer = false;
  const Point middle = centre(square);
  for (int i = 0; i < 9; ++i) {
    const int x = i % 3 - 1;
    const int y = i / 3 - 1;
    const auto next = in_sight.find({square.x + x, square.y + y});
    if (next == in_sight.end()) continue;
    constexpr int nearly_half = units_per_square * 49 / 100;
    beside = better_of(beside, next->second.level);
    faces_viewer =
        faces_viewer || has_line_to({middle.x + x * nearly_half, middle.y + y * nearly_half});
  }

  const auto has_line = [&](Spot spot) { return has_line_to(spot.point); };
  SeenSquare seen{.air = faces_viewer ? air_over(square) : ""};
  if (beside != '.' && std::ranges::none_of(points_of(encounter_, square, 0_ft), has_line)) {
    seen.cells = cells_where(
        square, [&](Point cell) { return least_murk(cell, square) != Obscurement::heavy; });
    if (seen.cells.any()) seen.level = beside;
  }
  const auto is_near = [&](Square own) {
    return reaches(5_ft, {{centre(own), viewer_.sheet.elevation}, {middle}});
  };
  if (std::ranges::any_of(viewer_.squares(), is_near)) {
    seen.cells |= cells_where(square, [&](Point cell) { return has_line_to(cell); });
    if (seen.cells.any()) seen = {better_of(seen.level, 'n'), air_over(square), seen.cells};
  }
  return seen;
}

std::map<Square, SeenSquare> Eyesight::squares() const {
  if (viewer_.is_senseless()) return {};
  std::map<Square, SeenSquare> lit;
  std::vector<Square> others;
  for (int i = 0; i < encounter_.size.columns * encounter_.size.rows; ++i) {
    const Square square{i % encounter_.size.columns, i / encounter_.size.columns};
    if (const SeenSquare seen = in_sight(square); seen.level != '.') {
      lit[square] = seen;
    } else {
      others.push_back(square);
    }
  }
  std::map<Square, SeenSquare> all = lit;
  for (const Square square : others) {
    const SeenSquare seen = at_the_fringe(square, lit);
    if (seen.level != '.' || !seen.air.empty()) all[square] = seen;
  }
  return all;
}

}  // namespace earshot::oracle
