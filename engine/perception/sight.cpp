#include "engine/perception/sight.hpp"

#include <bit>

#include "engine/perception/obscurement.hpp"
#include "engine/scene/strokes.hpp"

namespace earshot {
namespace {

Shade shade_of(const Obscured& light) {
  if (light.grade == Obscurement::heavy) return Shade::unseen;
  if (light.grade == Obscurement::none) return Shade::bright;
  return light.brightness == Brightness::dark ? Shade::grey : Shade::dim;
}

/// One of the square's points to which the viewer has a line.
std::optional<Point> point_in_sight(const Sight::Viewer& viewer, Square square) {
  if (viewer.vantage->sees(centre_of(square))) return centre_of(square);
  for (const Point point : points_of(square, viewer.stage->walls)) {
    if (point != centre_of(square) && viewer.vantage->sees(point)) return point;
  }
  return {};
}

Obscurement murk_toward(Point point, const Horizon& eye, const Sight::Viewer& viewer,
                        Pierces pierces) {
  const Line line{eye.origin(), point, viewer.creature->stance.elevation};
  return viewer.stage->areas.murk_on(line, pierces).grade;
}

/// How areas obscure the clearest of the lines to the square that walls let through.
Obscurement least_murk(const Sight::Viewer& viewer, Square square) {
  if (viewer.stage->areas.empty()) return Obscurement::none;
  const Pierces pierces = pierced_by(viewer.eyesight, square, 0_ft);
  Obscurement least = Obscurement::heavy;
  for (const Point point : points_of(square, viewer.stage->walls)) {
    for (const auto& [from, horizon] : viewer.vantage->outlooks()) {
      const Obscurement murk = murk_toward(point, horizon, viewer, pierces);
      if (murk < least && horizon.reaches(point)) least = murk;
      if (least == Obscurement::none) return least;
    }
  }
  return least;
}

/// The cells of a square that neither walls nor areas hide.
CellMask cells_in_the_clear(const Sight::Viewer& viewer, Square square) {
  if (viewer.stage->areas.empty()) return viewer.vantage->cells_seen(square);
  const Pierces pierces = pierced_by(viewer.eyesight, square, 0_ft);
  CellMask clear = 0;
  for (const auto& [from, horizon] : viewer.vantage->outlooks()) {
    for (CellMask left = horizon.cells_reached(square, ~clear); left != 0; left &= left - 1) {
      const Point cell = centre_of_cell(square, std::countr_zero(left));
      if (murk_toward(cell, horizon, viewer, pierces) != Obscurement::heavy) clear |= cell_at(cell);
    }
  }
  return clear;
}

/// Whoever sees through magical darkness can still tell that it is there.
Air air_at(const Sight::Viewer& viewer, Square square) {
  const Stage& stage = *viewer.stage;
  if (stage.areas.empty() || viewer.eyesight.is_blind) return Air::clear;
  const bool illusions = pierced_by(viewer.eyesight, square, 0_ft).illusions;
  return air_of(stage.areas.kind_at(centre_of(square), {.illusions = illusions}));
}

/// `before` is how the square last looked from this same vantage.
SeenSquare as_ruled(const Sight::Viewer& viewer, Square square, const SeenSquare& before) {
  const Eyesight& eyesight = viewer.eyesight;
  const bool felt = eyesight.reaches(eyesight.blindsight, square);
  Shade shade =
      eyesight.is_blind ? Shade::unseen : shade_of(by_light(*viewer.stage, eyesight, square, 0_ft));
  if (shade == Shade::unseen && !felt) return {};
  if (before.ruled && !felt) return {shade, true, before.air, before.cells};

  const auto point = point_in_sight(viewer, square);
  if (!point) return {};
  const Obscurement murk = least_murk(viewer, square);
  if (murk == Obscurement::heavy) shade = Shade::unseen;
  if (felt) shade = std::max(shade, Shade::grey);
  if (shade == Shade::unseen) return {};

  Air air = air_at(viewer, square);
  if (air <= Air::haze) air = murk == Obscurement::light ? Air::haze : Air::clear;
  const CellMask cells = viewer.vantage->cells_seen(square);
  return {shade, true, air, cells != 0 ? cells : cell_at(*point)};
}

bool cuts(const Wall& wall, Square square) {
  return wall.properties.sight.grade == Cover::total && !wall.is_open() &&
         clip(wall.segment(), box_of(square).grown(-1));
}

bool is_cut_by_wall(Square square, const WallIndex& walls) {
  return std::ranges::any_of(walls.at(square),
                             [&](const Wall* wall) { return cuts(*wall, square); });
}

bool is_cut_by_wall_in_sight(const Sight::Viewer& viewer, Square square) {
  const auto sees = [&](Point point) { return viewer.vantage->sees(point); };
  return std::ranges::any_of(viewer.stage->walls.at(square), [&](const Wall* wall) {
    const auto stroke = cuts(*wall, square) ? stroke_in(square, *wall) : std::nullopt;
    return stroke && parts_seen(square, *stroke, all_parts, sees) != 0;
  });
}

/// A wall that is itself out of sight may have cut such a corner off from the square's points.
bool has_corner_in_sight(const Sight::Viewer& viewer, Square square) {
  static const SquarePoints uncut = points_of({}, WallIndex{{1, 1}});
  const Point corner = corner_of(square);
  return std::ranges::any_of(uncut, [&](Point point) {
    return viewer.vantage->sees(Point{corner.x + point.x, corner.y + point.y});
  });
}

bool is_within_5_ft(const Eyesight& viewer, Square square) {
  return viewer.reaches(5_ft, square);
}

}  // namespace

Air air_of(std::optional<AreaKind> kind) {
  if (!kind) return Air::clear;
  if (kind == AreaKind::darkness) return Air::darkness;
  return kind == AreaKind::fog ? Air::fog : Air::haze;
}

Sight::Sight(const Viewer& viewer) {
  if (viewer.stage->rules->is(Effect::unaware, *viewer.creature)) return;
  std::vector<Square> unruled;
  const auto in_view = [&](const Squares& block) { return viewer.vantage->may_see(block.box()); };
  const auto look = [&](Square square) {
    if (!set(square, as_ruled(viewer, square, {}))) unruled.push_back(square);
  };
  Horizon::sweep(squares_of(viewer.stage->scene.size), viewer.creature->space().centre(), in_view,
                 look);
  for (const Square square : unruled) set(square, as_fringe(viewer, square));
}

Sight::Sight(const CellSet& revealed) {
  for (const auto& [chunk, squares] : revealed.chunks()) {
    std::ranges::transform(squares, chunks_[chunk].begin(), [](CellMask cells) {
      return cells != 0 ? SeenSquare{Shade::bright, true, Air::clear, cells} : SeenSquare{};
    });
  }
}

std::vector<Square> Sight::look_again(const Viewer& viewer, const std::vector<Square>& squares) {
  if (viewer.stage->rules->is(Effect::unaware, *viewer.creature)) return {};
  const Squares map = squares_of(viewer.stage->scene.size);
  std::vector<Square> changed;
  std::vector<Square> fringes;
  for (const Square square : squares) {
    if (!viewer.vantage->may_see(box_of(square))) continue;
    const SeenSquare before = at(square);
    const SeenSquare now = as_ruled(viewer, square, before);
    if ((!before.ruled && !now.ruled) || !set(square, now)) continue;
    changed.push_back(square);
    fringes.push_back(square);
    for (const Square direction : directions) {
      const Square next = square + direction;
      if (map.contains(next) &&
          (!viewer.stage->areas.empty() || is_cut_by_wall(next, viewer.stage->walls)))
        fringes.push_back(next);
    }
  }
  for (const Square square : fringes) {
    if (!at(square).ruled && set(square, as_fringe(viewer, square))) changed.push_back(square);
  }
  return changed;
}

SeenSquare Sight::as_fringe(const Viewer& viewer, Square square) const {
  if (const SeenSquare side = near_side_of(viewer, square); side.cells != 0) return side;
  const Air air = air_at(viewer, square);
  if (is_within_5_ft(viewer.eyesight, square)) {
    const CellMask cells = viewer.vantage->cells_seen(square);
    if (cells != 0) return {Shade::made_out, false, air, cells};
  }
  return {.air = air != Air::clear && is_face_of_area(viewer, square) ? air : Air::clear};
}

/// Where a wall hides all of a square's points, what is left of it looks like the ground beside it.
SeenSquare Sight::near_side_of(const Viewer& viewer, Square square) const {
  if (!is_cut_by_wall(square, viewer.stage->walls)) return {};
  Shade beside = Shade::unseen;
  for (const Square direction : directions) {
    if (const SeenSquare next = at(square + direction); next.ruled) {
      beside = std::max(beside, next.shade);
    }
  }
  if (beside == Shade::unseen || point_in_sight(viewer, square) ||
      (!is_cut_by_wall_in_sight(viewer, square) && !has_corner_in_sight(viewer, square))) {
    return {};
  }
  return {.shade = beside, .cells = cells_in_the_clear(viewer, square)};
}

/// It is told by a point just over its edge, so that it gives away no wall within.
bool Sight::is_face_of_area(const Viewer& viewer, Square square) const {
  return std::ranges::any_of(directions, [&](Square direction) {
    const Segment outward{centre_of(square), centre_of(square + direction)};
    return at(square + direction).ruled && viewer.vantage->sees(point_along(outward, 0.49));
  });
}

SeenSquare Sight::at(Square square) const {
  const auto chunk = chunks_.find(chunk_of(square));
  if (square.x < 0 || square.y < 0 || chunk == chunks_.end()) return {};
  return chunk->second[index_in_chunk(square)];
}

bool Sight::set(Square square, const SeenSquare& seen) {
  if (seen == SeenSquare{} && !chunks_.contains(chunk_of(square))) return false;
  return std::exchange(chunks_[chunk_of(square)][index_in_chunk(square)], seen) != seen;
}

std::vector<Square> Sight::squares(MapSize map) const {
  std::vector<Square> shown;
  for (const auto& [chunk, seen] : chunks_) {
    for (const Square square : squares_of(chunk, map)) {
      if (seen[index_in_chunk(square)].shade != Shade::unseen) shown.push_back(square);
    }
  }
  return shown;
}

}  // namespace earshot
