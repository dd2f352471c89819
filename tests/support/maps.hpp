#pragma once

#include <random>

#include "engine/geometry/grid.hpp"
#include "protocol/map.hpp"

namespace earshot::test {

/// A point, given in squares.
Point point(double x, double y);

protocol::WallDraft wall(double x1, double y1, double x2, double y2,
                         WallKind kind = WallKind::wall);

protocol::SceneDraft field(Brightness ambient = Brightness::bright);

/// 20 x 10 squares, cut in two at x = 10 by a wall with a door in row 5.
protocol::SceneDraft two_rooms(Brightness ambient = Brightness::bright,
                               WallKind door = WallKind::door);

/// Seeded choices that are the same with every standard library.
class Chance {
 public:
  explicit Chance(unsigned seed) : engine_{seed} {}

  int between(int least, int most) {
    return least + static_cast<int>(engine_() % (most - least + 1));
  }
  bool one_in(int odds) { return between(1, odds) == 1; }
  template <class Enum>
  Enum up_to(Enum last) {
    return static_cast<Enum>(between(0, static_cast<int>(last)));
  }
  template <class T>
  T pick(const std::vector<T>& choices) {
    return choices.empty() ? T{} : choices[between(0, static_cast<int>(choices.size()) - 1)];
  }
  Square square_in(const Squares& region);
  /// Strictly inside. Most are corners, centres and eyes of squares, where the hard cases lie.
  Point point_in(const Squares& region);

 private:
  std::mt19937 engine_;
};

/// Chains of walls of every kind, some slanted, one-way, low or seen through from nearby.
std::vector<protocol::WallDraft> random_walls(Chance& chance, const Squares& region, int chains);

/// An area of any kind and shape, strictly inside a region that is at least 7 squares a side.
protocol::AreaDraft random_area(Chance& chance, const Squares& region);

/// How many seeds a property is tried with: many more if EARSHOT_LONG is set.
unsigned seeds(unsigned usually);

}  // namespace earshot::test
