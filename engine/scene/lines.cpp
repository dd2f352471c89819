#include "engine/scene/lines.hpp"

namespace earshot {
namespace {

constexpr Feet low_wall_height = 3_ft;
constexpr int corner_inset = units_per_foot / 4;

std::optional<Feet> height_against(const Line& line, const Wall& wall) {
  const bool has_flyer = line.from_elevation > 0_ft || line.to_elevation > 0_ft;
  if (!wall.properties.height && wall.kind == WallKind::low_wall && has_flyer) {
    return low_wall_height;
  }
  return wall.properties.height;
}

bool is_within(Feet distance, Point point, const Wall& wall) {
  const double limit = units(distance);
  return squared_distance(point, wall.segment()) <= limit * limit;
}

bool shelters_viewer(const Wall& wall, const Centres& centres) {
  return is_within(square_side, centres.viewer, wall) &&
         squared_distance(centres.viewer, wall.segment()) <
             squared_distance(centres.target, wall.segment());
}

bool cuts_off_corners(const Wall& wall) {
  return wall.kind == WallKind::wall || wall.kind == WallKind::window ||
         wall.kind == WallKind::curtain || (wall.is_door() && !wall.is_open());
}

Cover cover_from_count(int corners_stopped, bool centre_stopped) {
  if (corners_stopped == 0) return Cover::none;
  if (corners_stopped <= 2) return Cover::half;
  return corners_stopped == 4 && centre_stopped ? Cover::total : Cover::three_quarters;
}

}  // namespace

std::optional<Stretch> part_below(const Line& line, Feet height) {
  const int start = count(line.from_elevation + eye_height);
  const int end = count(line.to_elevation + eye_height);
  const int top = count(height);
  if (start > top && end > top) return {};
  if (start <= top && end <= top) return Stretch{0, 1};
  const double level = static_cast<double>(top - start) / (end - start);
  return start < end ? Stretch{0, level} : Stretch{level, 1};
}

bool is_in_force(const Wall& wall, Point origin) {
  if (wall.is_open()) return false;
  if (!wall.properties.only_from) return true;
  const std::int64_t side = orientation(wall.from, wall.to, origin);
  return wall.properties.only_from == WallSide::right ? side >= 0 : side <= 0;
}

std::optional<Stretch> meeting(const Line& line, const Wall& wall) {
  const auto touched = contact(line.segment(), wall.segment());
  if (!touched || !is_in_force(wall, line.from)) return {};
  if (const auto height = height_against(line, wall)) {
    const auto low = part_below(line, *height);
    if (!low || touched->last < low->first || low->last < touched->first) return {};
  }
  return touched;
}

Cover grade_from(const Wall& wall, Channel channel, Point origin) {
  const Barrier& barrier = wall.properties.*channel;
  if (barrier.passes_within && is_within(*barrier.passes_within, origin, wall)) return Cover::none;
  if (barrier.passes_beyond && !is_within(*barrier.passes_beyond, origin, wall)) return Cover::none;
  return barrier.grade;
}

void Crossings::offer(const Wall& wall) {
  const Cover grade = grade_from(wall, channel_, line_.from);
  if (grade <= stop_.grade) return;
  const auto met = meeting(line_, wall);
  if (!met) return;
  if (grade < Cover::total && centres_ && shelters_viewer(wall, *centres_)) return;
  if ((wall.properties.*channel_).second_only) {
    // Meetings that share a point, as at a joint, count as one.
    common_ = {std::max(common_.first, met->first), std::min(common_.last, met->last)};
    if (common_.first <= common_.last) return;
  }
  stop_ = {grade, &wall};
}

Stop stop_of(const Line& line, Channel channel, const WallIndex& walls,
             std::optional<Centres> centres) {
  Crossings crossings{line, channel, centres};
  for (const Wall* wall : walls.along(line.segment())) crossings.offer(*wall);
  return crossings.stop();
}

SquarePoints points_of(Square square, const WallIndex& walls) {
  const Point centre = centre_of(square);
  const auto [low, high] = box_of(square).grown(-corner_inset);
  SquarePoints points{low, {high.x, low.y}, high, {low.x, high.y}, centre};
  if (!squares_of(walls.size()).contains(square)) return points;
  for (const Wall* wall : walls.at(square)) {
    if (!cuts_off_corners(*wall)) continue;
    for (Point& point : points) {
      if (contact({centre, point}, wall->segment())) point = centre;
    }
  }
  return points;
}

Stop tally(const SquareStops& lines) {
  Stop highest;
  for (const Cover grade : {Cover::half, Cover::three_quarters, Cover::total}) {
    int corners = 0;
    const Wall* wall = nullptr;
    for (const Stop& corner : std::span{lines}.first<4>()) {
      if (corner.grade < grade) continue;
      ++corners;
      wall = corner.wall;
    }
    const Cover cover = std::min(grade, cover_from_count(corners, lines.back().grade >= grade));
    if (cover > highest.grade) highest = {cover, wall};
  }
  return highest;
}

}  // namespace earshot
