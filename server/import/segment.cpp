#include "server/import/segment.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

namespace earshot::import {
namespace {

/// -1 or 1 for the two sides of the segment's line, and 0 on it.
int side_of(Segment line, Point point) {
  const std::int64_t cross = (std::int64_t{line.to.x - line.from.x} * (point.y - line.from.y)) -
                             (std::int64_t{line.to.y - line.from.y} * (point.x - line.from.x));
  return static_cast<int>(std::clamp<std::int64_t>(cross, -1, 1));
}

bool spans_overlap(int a_from, int a_to, int b_from, int b_to) {
  return std::min(a_from, a_to) <= std::max(b_from, b_to) &&
         std::min(b_from, b_to) <= std::max(a_from, a_to);
}

struct Foot {
  double x;
  double y;

  [[nodiscard]] double distance_to(Point point) const {
    return std::sqrt(((point.x - x) * (point.x - x)) + ((point.y - y) * (point.y - y)));
  }
};

/// The place on the segment that is nearest to the point.
Foot foot_of(Point point, Segment segment) {
  const double run = segment.to.x - segment.from.x;
  const double rise = segment.to.y - segment.from.y;
  const double projection =
      ((point.x - segment.from.x) * run) + ((point.y - segment.from.y) * rise);
  const double along = std::clamp(projection / ((run * run) + (rise * rise)), 0.0, 1.0);
  return {segment.from.x + (along * run), segment.from.y + (along * rise)};
}

}  // namespace

bool touch(Segment a, Segment b) {
  return spans_overlap(a.from.x, a.to.x, b.from.x, b.to.x) &&
         spans_overlap(a.from.y, a.to.y, b.from.y, b.to.y) &&
         side_of(a, b.from) * side_of(a, b.to) <= 0 && side_of(b, a.from) * side_of(b, a.to) <= 0;
}

double distance(Point a, Point b) {
  return std::hypot(a.x - b.x, a.y - b.y);
}

double distance(Point point, Segment segment) {
  return foot_of(point, segment).distance_to(point);
}

std::optional<Point> landing_on(Segment target, Point near, Point anchor, MapSize size) {
  constexpr int reach = 2;
  const Foot foot = foot_of(near, target);
  const Point centre{static_cast<int>(std::lround(foot.x)), static_cast<int>(std::lround(foot.y))};
  const Point corner = far_corner(size);

  std::optional<Point> best;
  double best_distance = std::numeric_limits<double>::infinity();
  for (int y = std::max(0, centre.y - reach); y <= std::min(corner.y, centre.y + reach); ++y) {
    for (int x = std::max(0, centre.x - reach); x <= std::min(corner.x, centre.x + reach); ++x) {
      const Point landing{x, y};
      if (foot.distance_to(landing) < best_distance && touch({anchor, landing}, target)) {
        best = landing;
        best_distance = foot.distance_to(landing);
      }
    }
  }
  return best;
}

}  // namespace earshot::import
