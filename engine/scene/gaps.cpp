#include "engine/scene/gaps.hpp"

namespace earshot {
namespace {

constexpr int widest_gap = units_per_square / 2;

/// Windows, slits and bars let light through, but they are meant to fill their openings.
bool is_part_of_a_room(const Wall& wall) {
  const Barrier& light = wall.properties.light;
  return wall.kind == WallKind::window || wall.kind == WallKind::arrow_slit ||
         wall.kind == WallKind::bars || (light.grade == Cover::total && !light.second_only);
}

/// A slanted wall passes through few whole points, so the filler may have to end just beyond it.
std::optional<Segment> filler(Point end, Point foot, const Wall& target, MapSize map) {
  if (foot != end && contact({end, foot}, target.segment())) return Segment{end, foot};
  for (const auto [x, y] : directions) {
    const Segment past{end, {foot.x + x, foot.y + y}};
    if (past.to != end && squares_of(map).box().contains(past.to) &&
        contact(past, target.segment()))
      return past;
  }
  return {};
}

}  // namespace

std::optional<Segment> gap_at(const WallIndex& walls, const Wall& wall, Point end) {
  if (!is_part_of_a_room(wall)) return {};
  const Segment outward{end == wall.to ? wall.from : wall.to, end};
  const Wall* nearest = nullptr;
  Point nearest_foot;
  auto least = (std::int64_t{widest_gap} * widest_gap) + 1;
  for (const Square square : squares_touching(Box{end, end}.grown(widest_gap), walls.size())) {
    for (const Wall* other : walls.at(square)) {
      if (other->id == wall.id || !is_part_of_a_room(*other)) continue;
      const bool touches = orientation(other->from, other->to, end) == 0 &&
                           box_around(other->from, other->to).contains(end);
      if (touches) return {};
      const Point foot =
          point_along(other->segment(), std::clamp(share_along(other->segment(), end), 0.0, 1.0));
      // What lies behind the end is the wall's own chain, or one that it has crossed.
      if (share_along(outward, foot) < 1 || contact(outward, other->segment())) continue;
      if (const auto distance = squared_distance(end, foot); distance < least) {
        least = distance;
        nearest = other;
        nearest_foot = foot;
      }
    }
  }
  return nearest != nullptr ? filler(end, nearest_foot, *nearest, walls.size()) : std::nullopt;
}

}  // namespace earshot
