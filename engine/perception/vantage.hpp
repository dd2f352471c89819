#pragma once

#include <span>
#include <vector>

#include "engine/scene/horizon.hpp"
#include "engine/state/creature.hpp"

namespace earshot {

/// One of the points from which a creature looks.
struct Eye {
  Square square;
  Point at;
};

/// A square from which a creature looks, and at which others may aim.
struct Exposure {
  Square square;
  bool peeking = false;
};

/// Its own squares, and then the one into which it leans, unless a door has closed on that.
std::vector<Exposure> exposures_of(const Creature& creature, const WallIndex& walls);

/// The points of those squares, each square's centre first.
std::vector<Eye> eyes_of(const Creature& viewer, const WallIndex& walls);

/// What walls let a creature see from where it stands, light and areas aside.
class Vantage {
 public:
  struct Outlook {
    Square square;
    Horizon horizon;
  };

  Vantage(const Creature& viewer, const WallIndex& walls);

  /// One for each eye.
  [[nodiscard]] std::span<const Outlook> outlooks() const { return outlooks_; }

  /// False only if nothing in the box can see or be seen from here.
  [[nodiscard]] bool may_see(const Box& box) const {
    return bounds_.touches(box) && any_eye_may_see(box);
  }

  /// Whether any eye has a line to this point on the ground.
  [[nodiscard]] bool sees(Point point) const;
  [[nodiscard]] CellMask cells_seen(Square square) const;

 private:
  [[nodiscard]] bool any_eye_may_see(const Box& box) const;

  std::vector<Outlook> outlooks_;
  Box bounds_;
};

}  // namespace earshot
