#include "server/import/weld.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <set>
#include <utility>

#include "server/import/segment.hpp"

namespace earshot::import {
namespace {

using protocol::WallDraft;
using WallIndex = std::size_t;

/// Limits the work on a file that heaps its walls on one spot.
constexpr std::size_t most_comparisons = 20'000'000;
constexpr std::size_t most_neighbours = 32;

struct End {
  WallIndex wall = 0;
  bool is_from = false;
  Point drawn_at;
  /// The other walls that were drawn within `widest_weld` of it, nearest first, with the distance.
  std::vector<std::pair<double, WallIndex>> neighbours;
};

Segment segment_of(const WallDraft& wall) {
  return {wall.from, wall.to};
}

/// Ends are sorted by this, so that those near a wall form one run in each column of squares.
std::pair<int, int> column_and_y(const End& end) {
  return {end.drawn_at.x / units_per_square, end.drawn_at.y};
}

/// The least and greatest y of the points in a column that can be near the segment.
std::pair<int, int> reach_in_column(Segment segment, int column) {
  const double run = segment.to.x - segment.from.x;
  const auto y_at = [&](int x, double if_upright) {
    const double along = run == 0 ? if_upright : std::clamp((x - segment.from.x) / run, 0.0, 1.0);
    return static_cast<int>(std::lerp(segment.from.y, segment.to.y, along));
  };
  const int left = y_at((column * units_per_square) - widest_weld, 0);
  const int right = y_at(((column + 1) * units_per_square) + widest_weld, 1);
  return {std::min(left, right) - widest_weld, std::max(left, right) + widest_weld + 1};
}

void note_if_near(End& end, WallIndex wall, Segment segment) {
  const std::pair neighbour{distance(end.drawn_at, segment), wall};
  if (wall == end.wall || neighbour.first > widest_weld) return;
  end.neighbours.insert(std::ranges::upper_bound(end.neighbours, neighbour), neighbour);
  if (end.neighbours.size() > most_neighbours) end.neighbours.pop_back();
}

Result<std::vector<End>> ends_of(const std::vector<WallDraft>& walls) {
  std::vector<End> ends;
  for (WallIndex wall = 0; wall < walls.size(); ++wall) {
    ends.push_back({.wall = wall, .is_from = true, .drawn_at = walls[wall].from});
    ends.push_back({.wall = wall, .is_from = false, .drawn_at = walls[wall].to});
  }
  std::ranges::stable_sort(ends, {}, column_and_y);

  std::size_t comparisons = 0;
  for (WallIndex wall = 0; wall < walls.size(); ++wall) {
    const Segment segment = segment_of(walls[wall]);
    const int first = (std::min(segment.from.x, segment.to.x) - widest_weld) / units_per_square;
    const int last = (std::max(segment.from.x, segment.to.x) + widest_weld) / units_per_square;
    for (int column = first; column <= last; ++column) {
      const auto [top, bottom] = reach_in_column(segment, column);
      auto end = std::ranges::lower_bound(ends, std::pair{column, top}, {}, column_and_y);
      for (; end != ends.end() && column_and_y(*end) <= std::pair{column, bottom}; ++end) {
        note_if_near(*end, wall, segment);
        ++comparisons;
      }
    }
    if (comparisons > most_comparisons) {
      return refuse("The map has too many walls heaped on top of each other.");
    }
  }
  return ends;
}

/// What a gap between two walls is filled with.
WallDraft material_between(const WallDraft& a, const WallDraft& b) {
  const bool is_door = a.kind == WallKind::door || a.kind == WallKind::secret_door;
  if (!is_door && a.kind == b.kind && a.properties == b.properties) return a;
  const bool is_terrain = a.kind == WallKind::terrain || b.kind == WallKind::terrain;
  return {.kind = is_terrain ? WallKind::terrain : WallKind::wall};
}

class Welder {
 public:
  Welder(std::vector<WallDraft>& walls, MapSize size) : walls_{&walls}, size_{size} {}

  void move_if_loose(const End& end) {
    const auto is_joined = [&](const auto& neighbour) {
      return joined(end.wall, neighbour.second);
    };
    if (end.neighbours.empty() || std::ranges::any_of(end.neighbours, is_joined)) return;
    if (is_on_edge(end.drawn_at)) return;

    const Point anchor = end.is_from ? wall(end.wall).to : wall(end.wall).from;
    const Segment target = segment_of(wall(end.neighbours.front().second));
    const Point tip = std::ranges::min({target.from, target.to}, {},
                                       [&](Point point) { return distance(point, end.drawn_at); });
    if (distance(tip, end.drawn_at) <= widest_weld) {
      point_of(end) = tip;
    } else if (const auto landing = landing_on(target, end.drawn_at, anchor, size_)) {
      point_of(end) = *landing;
    }
  }

  void bridge_gaps(const End& end) {
    std::vector<WallIndex> apart;
    apart.reserve(end.neighbours.size());
    for (const auto& neighbour : end.neighbours) apart.push_back(neighbour.second);

    remove_joined(apart, end.wall);
    while (!apart.empty()) {
      const WallIndex nearest = apart.front();
      apart.erase(apart.begin());
      add_bridge(end, nearest);
      remove_joined(apart, nearest);
    }
  }

 private:
  [[nodiscard]] const WallDraft& wall(WallIndex index) const { return (*walls_)[index]; }

  Point& point_of(const End& end) {
    return end.is_from ? (*walls_)[end.wall].from : (*walls_)[end.wall].to;
  }

  /// Such an end closes its wall off against the map's edge, and so must stay.
  [[nodiscard]] bool is_on_edge(Point point) const {
    const Point corner = far_corner(size_);
    return point.x == 0 || point.y == 0 || point.x == corner.x || point.y == corner.y;
  }

  [[nodiscard]] bool joined(WallIndex a, WallIndex b) const {
    return touch(segment_of(wall(a)), segment_of(wall(b))) || bridged_.contains(std::minmax(a, b));
  }

  /// Removes the walls that are joined to `start`, directly or through each other.
  void remove_joined(std::vector<WallIndex>& walls, WallIndex start) const {
    for (std::vector reached{start}; !reached.empty();) {
      const WallIndex current = reached.back();
      reached.pop_back();
      const auto found = std::ranges::stable_partition(
          walls, [&](WallIndex other) { return !joined(current, other); });
      reached.insert(reached.end(), found.begin(), found.end());
      walls.erase(found.begin(), found.end());
    }
  }

  void add_bridge(const End& end, WallIndex target) {
    const Point from = point_of(end);
    const Point to = landing_on(segment_of(wall(target)), from, from, size_).value();
    WallDraft bridge = material_between(wall(end.wall), wall(target));
    // It runs on the way that its wall runs, in case they work from one side only.
    const bool leads_in = end.is_from && bridge.properties && bridge.properties->only_from;
    bridge.from = leads_in ? to : from;
    bridge.to = leads_in ? from : to;
    walls_->push_back(bridge);
    bridged_.insert(std::minmax(end.wall, target));
  }

  std::vector<WallDraft>* walls_;
  MapSize size_;
  std::set<std::pair<WallIndex, WallIndex>> bridged_;
};

}  // namespace

Result<> weld(std::vector<WallDraft>& walls, MapSize size) {
  return ends_of(walls).map([&](const std::vector<End>& ends) {
    Welder welder{walls, size};
    for (const End& end : ends) welder.move_if_loose(end);
    for (const End& end : ends) welder.bridge_gaps(end);
  });
}

}  // namespace earshot::import
