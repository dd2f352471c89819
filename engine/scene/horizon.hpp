#pragma once

#include <array>
#include <bit>
#include <limits>
#include <span>
#include <vector>

#include "engine/scene/lines.hpp"

namespace earshot {

/// Both are in units.
struct HorizonLimits {
  int range = std::numeric_limits<int>::max();
  std::optional<int> truesight;  ///< Illusory walls this near are ignored.
};

/// The walls around one point, sorted into sectors by bearing, so that a line from that point is
/// tested against only the few that it could meet. A sector that solid walls span is closed at
/// their depth, and nothing beyond is ever looked at: the cost follows what is in view.
///
/// The sectors only choose which walls to test, so every answer is exact.
class Horizon {
 public:
  /// It is good for lines within its range, until a wall that it `may_reach` changes.
  Horizon(const WallIndex& walls, Channel channel, Point origin, Feet elevation,
          HorizonLimits limits = {});

  /// One for each of several origins that lie close together, which is quicker than one by one.
  static std::vector<Horizon> around(const WallIndex& walls, Channel channel,
                                     std::span<const Point> origins, Feet elevation,
                                     HorizonLimits limits);

  [[nodiscard]] Point origin() const { return origin_; }

  [[nodiscard]] Stop stop(Point to, Feet elevation, std::optional<Centres> centres = {}) const;

  /// Whether nothing wholly stops the line to a point on the ground.
  [[nodiscard]] bool reaches(Point to) const;

  /// Those of the `wanted` cells of a square whose centres it reaches.
  [[nodiscard]] CellMask cells_reached(Square square, CellMask wanted = all_cells) const;

  /// False only if every line between the origin and the box is stopped, in both directions.
  [[nodiscard]] bool may_reach(const Box& box) const;

  /// Visits the squares of every block that `worth_entering` accepts, those near `origin` first.
  template <class Test, class Visit>
  static void sweep(const Squares& block, Point origin, Test& worth_entering, Visit& visit);

 private:
  static constexpr int sector_count = 128;
  static constexpr int none = -1;

  /// A wall's share of one sector. Depths are along the longer axis from the origin.
  struct Entry {
    const Wall* wall = nullptr;
    int next = none;
    int nearest = 0;
    int farthest = 0;
    bool solid = false;
    double from_bearing = 0;
    double to_bearing = 0;
  };

  struct Sector {
    int first = none;
    int closed_at = std::numeric_limits<int>::max();
  };

  /// The bearings and depths that a box spans. The bearings run on past a full turn.
  struct Fan {
    double from_bearing = 0;
    double to_bearing = 0;
    int nearest = 0;
    int farthest = 0;
  };

  Horizon(Channel channel, Point origin, Feet elevation, HorizonLimits limits);
  static void survey(const WallIndex& walls, std::span<Horizon> horizons);

  [[nodiscard]] double bearing_of(Point point) const;
  [[nodiscard]] int depth_of(Point point) const;
  [[nodiscard]] Fan fan_of(const Box& box) const;
  [[nodiscard]] Stop stop_at(double bearing, Crossings crossings, int depth) const;
  [[nodiscard]] CellMask shadow_of(const Wall& wall, Square square, CellMask among) const;
  void add(const Wall& wall);
  void enter(int sector_number, Entry entry);

  Channel channel_;
  Point origin_;
  Feet elevation_;
  HorizonLimits limits_;
  std::array<Sector, sector_count> sectors_;
  std::vector<Entry> entries_;
};

template <class Test, class Visit>
void Horizon::sweep(const Squares& block, Point origin, Test& worth_entering, Visit& visit) {
  if (!worth_entering(block)) return;
  const auto [first, last] = block;
  if (first == last) return visit(first);

  // Halve the longer side at a power of two, so that blocks line up with chunks.
  const bool wide = last.x - first.x >= last.y - first.y;
  const auto extent = static_cast<unsigned>(wide ? last.x - first.x : last.y - first.y);
  const int cut = (wide ? first.x : first.y) + static_cast<int>(std::bit_floor(extent));
  Squares near{first, wide ? Square{cut - 1, last.y} : Square{last.x, cut - 1}};
  Squares far{wide ? Square{cut, first.y} : Square{first.x, cut}, last};
  if ((wide ? origin.x : origin.y) >= cut * units_per_square) std::swap(near, far);
  sweep(near, origin, worth_entering, visit);
  sweep(far, origin, worth_entering, visit);
}

}  // namespace earshot
