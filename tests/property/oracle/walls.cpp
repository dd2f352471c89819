#include "tests/property/oracle/walls.hpp"

#include <algorithm>

namespace earshot::oracle {
namespace {

WallProperties preset(WallKind kind) {
  using enum WallMovement;
  const Barrier clear{Cover::none};
  const Barrier half{Cover::half};
  const Barrier most{Cover::three_quarters};
  const Barrier total{Cover::total};
  const Barrier second{.grade = Cover::total, .second_only = true};
  switch (kind) {
    case WallKind::wall: return {stops, total, total, total, WallSound::stops};
    case WallKind::door:
    case WallKind::secret_door: return {stops, total, total, total, WallSound::muffles};
    case WallKind::window: return {stops, clear, clear, total, WallSound::muffles};
    case WallKind::curtain: return {passes, total, total, clear};
    case WallKind::arrow_slit: return {stops, most, clear, most};
    case WallKind::bars: return {stops, clear, clear, most};
    case WallKind::low_wall: return {difficult, clear, clear, half};
    case WallKind::ledge: return {stops_walkers, clear, clear, clear};
    case WallKind::terrain: return {stops, second, second, second};
  }
  return {};
}

bool works_from(const Wall& wall, Point point) {
  if (!wall.properties.only_from) return true;
  const Wide side = turn(wall.from, wall.to, point);
  return *wall.properties.only_from == WallSide::right ? side >= 0 : side <= 0;
}

bool lets_through(const Wall& wall, const Barrier& barrier, Point start) {
  const Fraction gap = squared_gap(start, wall.from, wall.to);
  return (barrier.passes_within && gap <= squared(*barrier.passes_within)) ||
         (barrier.passes_beyond && gap > squared(*barrier.passes_beyond));
}

/// Parts that share a point are one meeting, as at the joint of two walls.
int count_meetings(std::vector<Part> parts) {
  std::ranges::sort(parts, {}, &Part::last);
  int meetings = 0;
  Fraction counted_at{-1};
  for (const Part& part : parts) {
    if (part.first <= counted_at) continue;
    ++meetings;
    counted_at = part.last;
  }
  return meetings;
}

bool cuts_corners(WallKind kind) {
  using enum WallKind;
  return kind == wall || kind == door || kind == secret_door || kind == window || kind == curtain;
}

}  // namespace

Wall wall_of(const protocol::WallDraft& draft) {
  return {draft.from, draft.to, draft.kind, draft.properties.value_or(preset(draft.kind))};
}

std::optional<Part> crossing(const Wall& wall, const Line& line) {
  const auto part = meeting(line, wall.from, wall.to);
  if (!part || !works_from(wall, line.from.point)) return {};
  std::optional<Feet> height = wall.properties.height;
  const bool has_flyer = line.from.elevation > 0_ft || line.to.elevation > 0_ft;
  if (!height && wall.kind == WallKind::low_wall && has_flyer) height = 3_ft;
  const Fraction lowest = std::min(line.height_at(part->first), line.height_at(part->last));
  if (height && lowest > Fraction{count(*height)}) return {};
  return part;
}

Cover grade_of(const Encounter& encounter, const Line& line, Purpose purpose,
               const std::function<bool(const Wall&)>& ignored) {
  Cover highest = Cover::none;
  std::map<Cover, std::vector<Part>> boulders_from_grade;
  for (const Wall& wall : encounter.walls) {
    const Barrier& barrier = wall.properties.*purpose;
    const auto part = crossing(wall, line);
    if (!part || lets_through(wall, barrier, line.from.point) || (ignored && ignored(wall)))
      continue;
    if (!barrier.second_only) highest = std::max(highest, barrier.grade);
    for (const Cover grade : {Cover::half, Cover::three_quarters, Cover::total}) {
      if (barrier.second_only && barrier.grade >= grade)
        boulders_from_grade[grade].push_back(*part);
    }
  }
  for (const auto& [grade, parts] : boulders_from_grade) {
    if (count_meetings(parts) >= 2) highest = std::max(highest, grade);
  }
  return highest;
}

std::array<Spot, 5> points_of(const Encounter& encounter, Square square, Feet elevation) {
  const Spot middle{centre(square), elevation};
  const auto corner = [&](int x, int y) {
    constexpr int out = units_per_square / 2 - foot / 4;
    const Spot spot{{middle.point.x + x * out, middle.point.y + y * out}, elevation};
    const bool cut_off = std::ranges::any_of(encounter.walls, [&](const Wall& wall) {
      return cuts_corners(wall.kind) && meeting({middle, spot}, wall.from, wall.to);
    });
    return cut_off ? middle : spot;
  };
  return {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), middle};
}

bool walls_allow_step(const Encounter& encounter, Square from, Square to, Feet elevation) {
  return std::ranges::none_of(encounter.walls, [&](const Wall& wall) {
    const WallProperties& its = wall.properties;
    const bool stops = its.movement == WallMovement::stops ||
                       (its.movement == WallMovement::stops_walkers && elevation == 0_ft);
    const bool is_low =
        its.movement == WallMovement::difficult || its.movement == WallMovement::stops_walkers;
    if (its.height ? elevation >= *its.height : is_low && elevation > 0_ft) return false;
    if (meeting({{centre(to)}, {centre(to)}}, wall.from, wall.to)) return true;
    return stops && works_from(wall, centre(from)) &&
           meeting({{centre(from)}, {centre(to)}}, wall.from, wall.to);
  });
}

}  // namespace earshot::oracle
