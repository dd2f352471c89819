#pragma once

#include <bit>
#include <cstdint>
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

/// What can be seen from one point: the nearest solid wall on each bearing, and the lesser walls in
/// front of those. Nothing behind a solid wall is ever looked at, so the cost follows what is in
/// view. Every answer is exact.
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
  [[nodiscard]] const Box& bounds() const { return bounds_; }

  /// Visits the squares of every block that `worth_entering` accepts, those near `origin` first.
  template <class Test, class Visit>
  static void sweep(const Squares& block, Point origin, Test& worth_entering, Visit& visit);

 private:
  /// The bearings from `from` up to the next piece's, and the solid wall that closes them, if any.
  struct Piece {
    double from = 0;
    const Wall* wall = nullptr;
    Segment face;  ///< The wall, clockwise.
  };

  /// The bearings that something spans, which may run on past a full turn, and its least depth.
  struct Fan {
    double from = 0;
    double to = 0;
    int nearest = 0;
  };

  /// A wall that closes no piece, and yet may matter.
  struct Screen {
    const Wall* wall = nullptr;
    Fan fan;
  };

  Horizon(Channel channel, Point origin, Feet elevation, HorizonLimits limits);
  static void survey(const WallIndex& walls, std::span<Horizon> horizons);
  void add(const Wall& wall);
  [[nodiscard]] bool close(Piece closer, double to);
  void settle();

  [[nodiscard]] double bearing_of(Point point) const;
  [[nodiscard]] int depth_of(Point point) const;
  [[nodiscard]] Fan fan_of(const Box& box) const;
  [[nodiscard]] std::size_t piece_at(double bearing) const;
  template <class Test>
  [[nodiscard]] bool any_piece_in(const Fan& fan, Test test) const;
  [[nodiscard]] std::span<const std::uint32_t> screens_in(int sector) const;
  [[nodiscard]] CellMask shadow_of(const Wall& wall, Square square, CellMask among) const;
  [[nodiscard]] CellMask cells_past_screens(Square square, const Fan& fan, CellMask wanted) const;

  Channel channel_;
  Point origin_;
  Feet elevation_;
  HorizonLimits limits_;
  Box bounds_;                 ///< Around all that it reaches.
  std::vector<Piece> pieces_;  ///< In order, and then one that starts at the full turn.
  std::vector<Screen> screens_;
  /// If there are screens: where each sector of bearings starts in this same list and where the
  /// last ends, and then each sector's screens by their index.
  std::vector<std::uint32_t> filed_;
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
