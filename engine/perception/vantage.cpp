#include "engine/perception/vantage.hpp"

namespace earshot {

std::vector<Eye> eyes_of(const Creature& viewer, const WallIndex& walls) {
  std::vector<Eye> eyes;
  for (const Square square : viewer.space().squares()) {
    eyes.push_back({square, centre_of(square)});
    for (const Point point : points_of(square, walls)) {
      if (point != centre_of(square)) eyes.push_back({square, point});
    }
  }
  return eyes;
}

Vantage::Vantage(const Creature& viewer, const WallIndex& walls) {
  const std::vector<Eye> eyes = eyes_of(viewer, walls);
  outlooks_.reserve(eyes.size());
  for (const Eye& eye : eyes) {
    outlooks_.push_back(
        {eye.square, Horizon{walls, &WallProperties::sight, eye.at, viewer.stance.elevation}});
  }
}

bool Vantage::may_see(const Box& box) const {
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
    cells |= eye.horizon.cells_reached(square);
    if (cells == all_cells) break;
  }
  return cells;
}

}  // namespace earshot
