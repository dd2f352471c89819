#include "engine/scene/horizon.hpp"

#include <cmath>
#include <cstdlib>

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

// A bearing is a place on the rim of a square around the origin, counted in sectors, clockwise from
// its top-right corner. It sorts directions as an angle does, for one division. Two lines in the
// same direction get the very same number, which lets a chain of walls close a sector without gaps.

namespace earshot {
namespace {

constexpr int sectors_per_side = 32;
constexpr int half_side = sectors_per_side / 2;

/// The direction of the edge at which a sector starts, to a depth of `half_side`.
Point edge_of(int sector) {
  const int along = (sector % sectors_per_side) - half_side;
  switch (sector / sectors_per_side % 4) {
    case 0: return {half_side, along};
    case 1: return {-along, half_side};
    case 2: return {-half_side, -along};
    default: return {along, -half_side};
  }
}

/// Whether it stops every line that touches it, from either side, at any height and for anyone.
bool is_solid(const Wall& wall, Channel channel) {
  return wall.properties.*channel == Barrier{Cover::total} && !wall.properties.only_from &&
         !wall.properties.height && wall.kind != WallKind::low_wall &&
         wall.properties.illusory != true;
}

struct Shadow {
  const Wall* wall;
  CellMask cells;
};

/// The cells that another wall shades too. Two walls along one line count as one.
CellMask doubled(const Shadow& shadow, std::span<const Shadow> others) {
  const auto is_in_line = [&](Point end) {
    return orientation(shadow.wall->from, shadow.wall->to, end) == 0;
  };
  CellMask cells = 0;
  for (const Shadow& other : others) {
    const CellMask both = shadow.cells & other.cells;
    if (both != 0 && !(is_in_line(other.wall->from) && is_in_line(other.wall->to))) cells |= both;
  }
  return cells;
}

bool is_seen_through(const Wall& wall, Point origin, std::optional<int> truesight) {
  return truesight && wall.properties.illusory == true &&
         std::sqrt(squared_distance(origin, wall.segment())) <= *truesight;
}

}  // namespace

Horizon::Horizon(Channel channel, Point origin, Feet elevation, HorizonLimits limits)
    : channel_{channel}, origin_{origin}, elevation_{elevation}, limits_{limits} {
  static_assert(sector_count == 4 * sectors_per_side);
  entries_.reserve(std::size_t{4} * sector_count);
}

Horizon::Horizon(const WallIndex& walls, Channel channel, Point origin, Feet elevation,
                 HorizonLimits limits)
    : Horizon{channel, origin, elevation, limits} {
  survey(walls, {this, 1});
}

std::vector<Horizon> Horizon::around(const WallIndex& walls, Channel channel,
                                     std::span<const Point> origins, Feet elevation,
                                     HorizonLimits limits) {
  std::vector<Horizon> horizons;
  horizons.reserve(origins.size());
  for (const Point origin : origins) horizons.push_back({channel, origin, elevation, limits});
  survey(walls, horizons);
  return horizons;
}

void Horizon::survey(const WallIndex& walls, std::span<Horizon> horizons) {
  boost::unordered_flat_set<const Wall*> added(256);
  const auto in_view = [&](const Squares& block) {
    if (!walls.may_have_walls(block)) return false;
    // To test a single square would cost more than to add its walls.
    return block.first == block.last || std::ranges::any_of(horizons, [&](const Horizon& horizon) {
             return horizon.may_reach(block.box());
           });
  };
  const auto add_walls = [&](Square square) {
    for (const Wall* wall : walls.at(square)) {
      if (!added.insert(wall).second) continue;
      for (Horizon& horizon : horizons) horizon.add(*wall);
    }
  };
  sweep(squares_of(walls.size()), horizons.front().origin_, in_view, add_walls);
}

double Horizon::bearing_of(Point point) const {
  const int x = point.x - origin_.x;
  const int y = point.y - origin_.y;
  if (x == 0 && y == 0) return 0;
  const auto on_side = [](int side, int along, int depth) {
    return (side * sectors_per_side) + half_side + (half_side * static_cast<double>(along) / depth);
  };
  if (x > y && x >= -y) return on_side(0, y, x);
  if (y >= x && y > -x) return on_side(1, -x, y);
  if (y > x) return on_side(2, -y, -x);
  return on_side(3, x, -y);
}

int Horizon::depth_of(Point point) const {
  return std::max(std::abs(point.x - origin_.x), std::abs(point.y - origin_.y));
}

Horizon::Fan Horizon::fan_of(const Box& box) const {
  const auto [low, high] = box;
  Fan fan{.to_bearing = sector_count,
          .nearest = depth_of(
              {std::clamp(origin_.x, low.x, high.x), std::clamp(origin_.y, low.y, high.y)}),
          .farthest = std::max(depth_of(low), depth_of(high))};
  if (fan.nearest == 0) return fan;

  // The two corners that bound the box as the origin sees it, in clockwise order.
  const bool left = origin_.x < low.x;
  const bool right = origin_.x > high.x;
  const bool above = origin_.y < low.y;
  const bool below = origin_.y > high.y;
  const Point start{above || (!below && right) ? high.x : low.x,
                    right || (!left && below) ? high.y : low.y};
  const Point end{below || (!above && right) ? high.x : low.x,
                  left || (!right && below) ? high.y : low.y};
  fan.from_bearing = bearing_of(start);
  fan.to_bearing = bearing_of(end);
  if (fan.to_bearing < fan.from_bearing) fan.to_bearing += sector_count;
  return fan;
}

void Horizon::add(const Wall& wall) {
  if ((wall.properties.*channel_).grade == Cover::none || wall.is_open() ||
      is_seen_through(wall, origin_, limits_.truesight)) {
    return;
  }
  const std::int64_t turn = orientation(origin_, wall.from, wall.to);
  if (turn == 0) {  // Edge on, it hides next to nothing.
    const bool underfoot = box_around(wall.from, wall.to).contains(origin_);
    const int first = underfoot ? 0 : static_cast<int>(bearing_of(wall.from));
    const int last = underfoot ? sector_count - 1 : first;
    const Entry entry{.wall = &wall,
                      .nearest = fan_of(box_around(wall.from, wall.to)).nearest,
                      .to_bearing = sector_count};
    for (int sector = first; sector <= last; ++sector) enter(sector, entry);
    return;
  }

  const Point start = turn > 0 ? wall.from : wall.to;
  const Point end = turn > 0 ? wall.to : wall.from;
  const double from_bearing = bearing_of(start);
  const double to_bearing = bearing_of(end);
  const int first = static_cast<int>(from_bearing);
  const int last = static_cast<int>(to_bearing) + (to_bearing < from_bearing ? sector_count : 0);
  const auto depth_at_edge = [&](int sector) {
    const Point edge = edge_of(sector);
    const auto across = orientation({}, edge, {end.x - start.x, end.y - start.y});
    return static_cast<int>(half_side * std::abs(turn) / across);
  };

  Entry entry{.wall = &wall, .solid = is_solid(wall, channel_)};
  int entering = depth_of(start);
  for (int sector = first; sector <= last; ++sector) {
    const int leaving = sector == last ? depth_of(end) : depth_at_edge(sector + 1);
    const int number = sector % sector_count;
    entry.nearest = std::min(entering, leaving);
    entry.farthest = std::max(entering, leaving) + 1;
    entry.from_bearing = sector == first ? from_bearing : number;
    entry.to_bearing = sector == last ? to_bearing : number + 1;
    enter(number, entry);
    entering = leaving;
  }
}

void Horizon::enter(int sector_number, Entry entry) {
  Sector& sector = sectors_[sector_number];
  if (entry.nearest > sector.closed_at) return;
  entry.next = std::exchange(sector.first, static_cast<int>(entries_.size()));
  entries_.push_back(entry);
  if (!entry.solid || entry.farthest >= sector.closed_at) return;

  // Try to get from one edge of the sector to the other along nearer solid walls.
  double covered = sector_number;
  int depth = 0;
  for (int index = sector.first; index != none && covered < sector_number + 1;) {
    const Entry& link = entries_[index];
    index = link.next;
    if (link.solid && link.farthest < sector.closed_at && link.from_bearing <= covered &&
        covered < link.to_bearing) {
      covered = link.to_bearing;
      depth = std::max(depth, link.farthest);
      index = sector.first;
    }
  }
  if (covered >= sector_number + 1) sector.closed_at = depth;
}

Stop Horizon::stop(Point to, Feet elevation, std::optional<Centres> centres) const {
  return stop_at(bearing_of(to), {{origin_, to, elevation_, elevation}, channel_, centres},
                 depth_of(to));
}

bool Horizon::reaches(Point to) const {
  const double bearing = bearing_of(to);
  const int depth = depth_of(to);
  return depth <= sectors_[static_cast<std::size_t>(bearing)].closed_at &&
         stop_at(bearing, {{origin_, to, elevation_}, channel_}, depth).grade != Cover::total;
}

Stop Horizon::stop_at(double bearing, Crossings crossings, int depth) const {
  const Sector& sector = sectors_[static_cast<std::size_t>(bearing)];
  depth = std::min(depth, sector.closed_at);
  for (int index = sector.first; index != none;) {
    const Entry& entry = entries_[index];
    index = entry.next;
    if (entry.nearest > depth || bearing < entry.from_bearing || entry.to_bearing < bearing)
      continue;
    crossings.offer(*entry.wall);
    if (crossings.stop().grade == Cover::total) break;
  }
  return crossings.stop();
}

bool Horizon::may_reach(const Box& box) const {
  const Fan fan = fan_of(box);
  if (fan.nearest > limits_.range) return false;
  const auto last = static_cast<unsigned>(fan.to_bearing);
  for (auto sector = static_cast<unsigned>(fan.from_bearing); sector <= last; ++sector) {
    if (fan.nearest <= sectors_[sector % sector_count].closed_at) return true;
  }
  return false;
}

CellMask Horizon::shadow_of(const Wall& wall, Square square, CellMask among) const {
  const std::int64_t turn = orientation(origin_, wall.from, wall.to);
  if (turn == 0) return 0;
  const Point start = turn > 0 ? wall.from : wall.to;
  const Point end = turn > 0 ? wall.to : wall.from;

  // Where walls are counted, one edge is left out: a cell in line with a joint is in one shadow.
  const bool counted = (wall.properties.*channel_).second_only;
  CellMask shadow = among & cells_right_of(end, start, square, 0);
  if (shadow != 0) shadow &= cells_right_of(origin_, start, square, 0);
  if (shadow != 0) shadow &= cells_right_of(end, origin_, square, counted ? 1 : 0);
  if (shadow == 0 || !is_in_force(wall, origin_) ||
      grade_from(wall, channel_, origin_) != Cover::total) {
    return 0;
  }
  if (!wall.properties.height) return shadow;
  for (int cell = 0; cell < cells_per_side * cells_per_side; ++cell) {
    if (!meeting({origin_, centre_of_cell(square, cell), elevation_}, wall)) {
      shadow &= ~(CellMask{1} << cell);
    }
  }
  return shadow;
}

CellMask Horizon::cells_reached(Square square, CellMask wanted) const {
  const Fan fan = fan_of(box_of(square).grown(-units_per_cell / 2));
  boost::container::small_vector<Shadow, 16> cast;
  const auto last = static_cast<unsigned>(fan.to_bearing);
  for (auto number = static_cast<unsigned>(fan.from_bearing); number <= last; ++number) {
    const Sector& sector = sectors_[number % sector_count];
    const int depth = std::min(fan.farthest, sector.closed_at);
    const double turned = number - (number % sector_count);
    for (int index = sector.first; index != none;) {
      const Entry& entry = entries_[index];
      index = entry.next;
      if (entry.nearest > depth || entry.to_bearing + turned < fan.from_bearing ||
          entry.from_bearing + turned > fan.to_bearing ||
          std::ranges::find(cast, entry.wall, &Shadow::wall) != cast.end()) {
        continue;
      }
      const Shadow shadow{entry.wall, shadow_of(*entry.wall, square, wanted)};
      const bool stops_alone = !(entry.wall->properties.*channel_).second_only;
      wanted &= ~(stops_alone ? shadow.cells : doubled(shadow, {cast.data(), cast.size()}));
      cast.push_back(shadow);
      if (wanted == 0) return 0;
    }
  }
  return wanted;
}

}  // namespace earshot
