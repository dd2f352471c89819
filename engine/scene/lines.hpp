#pragma once

// What walls do to one straight line.

#include <array>
#include <optional>

#include "engine/geometry/grid.hpp"
#include "engine/scene/wall_index.hpp"

namespace earshot {

/// Lines run this far above a creature's elevation.
inline constexpr Feet eye_height = 5_ft;

/// A line between two places, each with the elevation of whoever stands there.
struct Line {
  Point from;
  Point to;
  Feet from_elevation{};
  Feet to_elevation{};

  [[nodiscard]] Segment segment() const { return {from, to}; }
  [[nodiscard]] double length() const {
    return distance_between(from, to, Feet{count(to_elevation) - count(from_elevation)});
  }
};

/// The part of a line that runs no higher than `height`.
std::optional<Stretch> part_below(const Line& line, Feet height);

/// Whether some line could pass above it.
inline bool can_be_overflown(const Wall& wall) {
  return wall.properties.height || wall.kind == WallKind::low_wall;
}

/// Whether a wall does anything at all to what starts at `origin`.
bool is_in_force(const Wall& wall, Point origin);

/// Where the line meets a wall that is in force, unless it passes above it.
std::optional<Stretch> meeting(const Line& line, const Wall& wall);

/// Which of a wall's barriers is meant: that to sight, to light or to attacks.
using Channel = Barrier WallProperties::*;

/// The barrier's grade, for lines that start at `origin`.
Cover grade_from(const Wall& wall, Channel channel, Point origin);

/// How much stops a line, and a wall that does so.
struct Stop {
  Cover grade = Cover::none;
  const Wall* wall = nullptr;
};

/// The centres of the two squares between which a line is drawn.
struct Centres {
  Point viewer;
  Point target;
};

/// Finds the highest grade among the walls that a line meets. A wall may be offered twice.
class Crossings {
 public:
  /// With `centres`, the viewer ignores partial cover that it stands right behind.
  Crossings(const Line& line, Channel channel, std::optional<Centres> centres = {})
      : line_{line}, channel_{channel}, centres_{centres} {}

  void offer(const Wall& wall);
  [[nodiscard]] const Stop& stop() const { return stop_; }

 private:
  Line line_;
  Channel channel_;
  std::optional<Centres> centres_;
  Stop stop_;
  Stretch common_{0, 1};  ///< What all meetings with "second only" walls share.
};

Stop stop_of(const Line& line, Channel channel, const WallIndex& walls,
             std::optional<Centres> centres = {});

/// A square's four corner points, then its centre.
using SquarePoints = std::array<Point, 5>;

/// A corner that a wall cuts off from the centre is replaced by the centre.
SquarePoints points_of(Square square, const WallIndex& walls);

/// What stops each of the lines to a square's points.
using SquareStops = std::array<Stop, 5>;

/// The cover that five lines add up to, and a wall that gives it.
Stop tally(const SquareStops& lines);

}  // namespace earshot
