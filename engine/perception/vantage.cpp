#include "engine/perception/vantage.hpp"

#include "engine/movement/stride.hpp"

namespace earshot {

std::vector<Exposure> exposures_of(const Creature& creature, const WallIndex& walls) {
  std::vector<Exposure> exposures;
  for (const Square square : creature.space().squares()) {
    // A new form may be larger than the map.
    if (squares_of(walls.size()).contains(square)) exposures.push_back({square});
  }
  if (creature.stance.peek && can_lean(walls, creature.space(), *creature.stance.peek)) {
    exposures.push_back({*creature.stance.peek, /*peeking=*/true});
  }
  return exposures;
}

std::vector<Eye> eyes_of(const Creature& viewer, const WallIndex& walls) {
  std::vector<Eye> eyes;
  for (const auto& [square, peeking] : exposures_of(viewer, walls)) {
    eyes.push_back({square, centre_of(square)});
    for (const Point point : points_of(square, walls)) {
      if (point != centre_of(square)) eyes.push_back({square, point});
    }
  }
  return eyes;
}

Vantage::Vantage(const Creature& viewer, const WallIndex& walls) : bounds_{viewer.box()} {
  const std::vector<Eye> eyes = eyes_of(viewer, walls);
  HorizonLimits limits;
  if (const auto range = viewer.range_of(Sense::truesight)) limits.truesight = reach_of(*range);
  std::vector<Point> points(eyes.size());
  std::ranges::transform(eyes, points.begin(), &Eye::at);
  outlooks_.reserve(eyes.size());
  for (Horizon& horizon :
       Horizon::around(walls, &WallProperties::sight, points, viewer.stance.elevation, limits)) {
    bounds_ = box_around(bounds_, horizon.bounds());
    outlooks_.push_back({eyes[outlooks_.size()].square, std::move(horizon)});
  }
}

bool Vantage::any_eye_may_see(const Box& box) const {
  return std::ranges::any_of(outlooks_,
                             [&](const Outlook& eye) { return eye.horizon.may_reach(box); });
}

bool Vantage::sees(Point point) const {
  return std::ranges::any_of(outlooks_,
                             [&](const Outlook& eye) { return eye.horizon.reaches(point); });
}

CellMask Vantage::cells_seen(Square square) const {
  CellMask cells = 0;
  for (const Outlook& eye : outlooks_) {
    cells |= eye.horizon.cells_reached(square, ~cells);
    if (cells == all_cells) break;
  }
  return cells;
}

}  // namespace earshot
