#include "engine/perception/sight.hpp"

#include "engine/perception/obscurement.hpp"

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

/// How areas obscure the clearest of the lines to the square that walls let through.
Obscurement least_murk(const Sight::Viewer& viewer, Square square) {
  const Stage& stage = *viewer.stage;
  if (stage.areas.empty()) return Obscurement::none;
  const Pierces pierces = pierced_by(*viewer.creature, square, 0_ft);
  Obscurement least = Obscurement::heavy;
  for (const Point point : points_of(square, stage.walls)) {
    for (const auto& [from, horizon] : viewer.vantage->outlooks()) {
      const Line line{horizon.origin(), point, viewer.creature->stance.elevation};
      const Obscurement murk = stage.areas.murk_on(line, pierces).grade;
      if (murk < least && horizon.reaches(point)) least = murk;
      if (least == Obscurement::none) return least;
    }
  }
  return least;
}

/// Whoever sees through magical darkness can still tell that it is there.
Air air_at(const Sight::Viewer& viewer, Square square) {
  const Stage& stage = *viewer.stage;
  if (stage.areas.empty() || stage.rules->is(Effect::blind, *viewer.creature)) return Air::clear;
  const bool illusions = pierced_by(*viewer.creature, square, 0_ft).illusions;
  return air_of(stage.areas.kind_at(centre_of(square), {.illusions = illusions}));
}

/// `before` is how the square last looked from this same vantage.
SeenSquare as_ruled(const Sight::Viewer& viewer, Square square, const SeenSquare& before) {
  const Creature& self = *viewer.creature;
  const bool felt = self.senses.contains(Sense::blindsight) &&
                    self.senses_by(Sense::blindsight, distance_between(self.space(), {square}));
  Shade shade = viewer.stage->rules->is(Effect::blind, self)
                    ? Shade::unseen
                    : shade_of(by_light(*viewer.stage, self, square, 0_ft));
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

bool is_cut_by_wall(Square square, const WallIndex& walls) {
  return std::ranges::any_of(walls.at(square), [&](const Wall* wall) {
    return wall->properties.sight.grade == Cover::total && !wall->is_open() &&
           clip(wall->segment(), box_of(square).grown(-1));
  });
}

bool is_within_5_ft(const Creature& viewer, Square square) {
  return distance_between(viewer.space(), {square}) <= reach_of(5_ft);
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

std::vector<Square> Sight::look_again(const Viewer& viewer, const std::vector<Square>& squares) {
  if (viewer.stage->rules->is(Effect::unaware, *viewer.creature)) return {};
  const Squares map = squares_of(viewer.stage->scene.size);
  const bool has_areas = !viewer.stage->areas.empty();
  std::vector<Square> changed;
  std::vector<Square> fringes;
  for (const Square square : squares) {
    if (!viewer.vantage->may_see(box_of(square))) continue;
    const SeenSquare before = at(square);
    const SeenSquare now = as_ruled(viewer, square, before);
    if (!before.ruled && !now.ruled) {
      if (has_areas) fringes.push_back(square);
      continue;
    }
    if (!set(square, now)) continue;
    changed.push_back(square);
    fringes.push_back(square);
    for (const Square direction : directions) {
      const Square next = square + direction;
      if (map.contains(next) && (has_areas || is_cut_by_wall(next, viewer.stage->walls)))
        fringes.push_back(next);
    }
  }
  for (const Square square : fringes) {
    if (!at(square).ruled && set(square, as_fringe(viewer, square))) changed.push_back(square);
  }
  return changed;
}

SeenSquare Sight::as_fringe(const Viewer& viewer, Square square) const {
  Shade shade = is_within_5_ft(*viewer.creature, square) ? Shade::made_out : Shade::unseen;
  if (is_cut_by_wall(square, viewer.stage->walls)) {
    Shade beside = Shade::unseen;
    for (const Square direction : directions) {
      if (const SeenSquare next = at(square + direction); next.ruled) {
        beside = std::max(beside, next.shade);
      }
    }
    if (beside > shade && !point_in_sight(viewer, square)) shade = beside;
  }
  const CellMask cells = shade == Shade::unseen ? 0 : viewer.vantage->cells_seen(square);
  const Air air = air_at(viewer, square);
  if (cells != 0) return {shade, false, shade == Shade::made_out ? air : Air::clear, cells};
  return {.air = air != Air::clear && is_face_of_area(viewer, square, air) ? air : Air::clear};
}

/// It is told by a point just over its edge, so that it gives away no wall within.
bool Sight::is_face_of_area(const Viewer& viewer, Square square, Air air) const {
  const bool lit =
      by_light(*viewer.stage, *viewer.creature, square, 0_ft).grade != Obscurement::heavy;
  if (!lit && air != Air::darkness) return false;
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
