#include "engine/scene/horizon.hpp"

#include <cmath>
#include <cstdlib>

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

// A bearing is a place on the rim of a square around the origin, clockwise from its top-right
// corner. It sorts directions exactly as an angle does, for one division. Two lines in the same
// direction get the very same number, which lets a chain of walls close the view without gaps.
// A depth is a distance along the longer axis.

namespace earshot {
namespace {

constexpr int sectors_per_side = 16;
constexpr int half_side = sectors_per_side / 2;
constexpr int full_turn = 4 * sectors_per_side;

constexpr int any_distance = std::numeric_limits<int>::max() / 2;
constexpr Box everywhere{{-any_distance, -any_distance}, {any_distance, any_distance}};

/// Whether it stops every line that touches it, from either side, at any height and for anyone.
bool is_solid(const Wall& wall, Channel channel) {
  return wall.properties.*channel == Barrier{Cover::total} && !wall.properties.only_from &&
         !can_be_overflown(wall) && wall.properties.illusory != true;
}

/// Positive on the origin's side of a clockwise face.
std::int64_t side_of(const Segment& face, Point point) {
  return orientation(face.from, face.to, point);
}

bool lies_wholly_behind(const Segment& face, const Box& box) {
  const Point foremost{face.to.y < face.from.y ? box.high.x : box.low.x,
                       face.to.x > face.from.x ? box.high.y : box.low.y};
  return side_of(face, foremost) < 0;
}

enum class Depth : std::uint8_t { behind, in_front, crossing };

/// Where a face lies from another, on the bearings that they share.
Depth compare(const Segment& face, const Segment& other) {
  const std::int64_t start = side_of(other, face.from);
  const std::int64_t end = side_of(other, face.to);
  if (start <= 0 && end <= 0) return Depth::behind;
  if (start >= 0 && end >= 0) return Depth::in_front;
  const std::int64_t its_start = side_of(face, other.from);
  const std::int64_t its_end = side_of(face, other.to);
  if (its_start >= 0 && its_end >= 0) return Depth::behind;
  return its_start <= 0 && its_end <= 0 ? Depth::in_front : Depth::crossing;
}

/// The cells behind a clockwise face. Without `both_edges`, one in line with its end is left out.
CellMask shadow_behind(const Segment& face, Point origin, Square square, CellMask among,
                       bool both_edges = true) {
  CellMask shadow = among & cells_right_of(face.to, face.from, square, 0);
  if (shadow != 0) shadow &= cells_right_of(origin, face.from, square, 0);
  if (shadow != 0) shadow &= cells_right_of(face.to, origin, square, both_edges ? 0 : 1);
  return shadow;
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
    : channel_{channel},
      origin_{origin},
      elevation_{elevation},
      limits_{limits},
      bounds_{everywhere} {
  pieces_.reserve(128);
  pieces_.assign({{0}, {full_turn}});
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
    // To test so few squares would cost more than to add their walls.
    return steps_between(block.first, block.last) < 2 ||
           std::ranges::any_of(
               horizons, [&](const Horizon& one) { return one.may_reach(block.box()); });
  };
  const auto add_walls = [&](Square square) {
    for (const Wall* wall : walls.at(square)) {
      if (!added.insert(wall).second) continue;
      for (Horizon& horizon : horizons) horizon.add(*wall);
    }
  };
  sweep(squares_of(walls.size()), horizons.front().origin_, in_view, add_walls);
  for (Horizon& horizon : horizons) horizon.settle();
}

void Horizon::add(const Wall& wall) {
  if ((wall.properties.*channel_).grade == Cover::none || wall.is_open() ||
      is_seen_through(wall, origin_, limits_.truesight)) {
    return;
  }
  const std::int64_t turn = orientation(origin_, wall.from, wall.to);
  const Segment face = turn > 0 ? wall.segment() : Segment{wall.to, wall.from};
  const double from = bearing_of(face.from);
  const double to = bearing_of(face.to);
  if (turn != 0 && is_solid(wall, channel_)) {
    const bool wraps = to < from;
    const bool is_sorted_out = close({from, &wall, face}, wraps ? full_turn : to);
    if ((!wraps || close({0, &wall, face}, to)) && is_sorted_out) return;
  }
  const int nearest = fan_of(box_around(wall.from, wall.to)).nearest;
  const bool underfoot = turn == 0 && nearest == 0;
  if (underfoot) return screens_.push_back({&wall, {0, full_turn}});
  // In two parts if it wraps, since to add a turn to a bearing would round it.
  screens_.push_back({&wall, {from, to < from ? full_turn : to, nearest}});
  if (to < from) screens_.push_back({&wall, {0, to, nearest}});
}

/// Puts the closer in place of whatever it hides. False if it crosses a wall that is there.
bool Horizon::close(Piece closer, double to) {
  bool is_sorted_out = true;
  if (closer.from == to) return is_sorted_out;
  for (auto piece = pieces_.begin() + piece_at(closer.from); piece->from < to; ++piece) {
    const Depth depth =
        piece->wall == nullptr ? Depth::in_front : compare(closer.face, piece->face);
    is_sorted_out = is_sorted_out && depth != Depth::crossing;
    if (depth != Depth::in_front) continue;

    if (piece[1].from > to) piece = pieces_.insert(piece + 1, {to, piece->wall, piece->face}) - 1;
    if (piece->from < closer.from) {
      piece = pieces_.insert(piece + 1, closer);
    } else if (piece != pieces_.begin() && piece[-1].wall == closer.wall) {
      piece = pieces_.erase(piece) - 1;
    } else {
      *piece = {piece->from, closer.wall, closer.face};
    }
  }
  return is_sorted_out;
}

void Horizon::settle() {
  pieces_.shrink_to_fit();
  bounds_ = {origin_, origin_};
  for (const Piece& piece : std::span{pieces_}.first(pieces_.size() - 1)) {
    bounds_ = box_around(
        bounds_, piece.wall == nullptr ? everywhere : box_around(piece.face.from, piece.face.to));
  }

  // It must keep no wall that it does not reach, since such a one may go without its knowing.
  std::erase_if(screens_, [&](const Screen& one) {
    return !may_reach(box_around(one.wall->from, one.wall->to));
  });
  screens_.shrink_to_fit();
  if (screens_.empty()) return;
  filed_.resize(full_turn + 1);
  for (int sector = 0; sector < full_turn; ++sector) {
    filed_[sector] = static_cast<std::uint32_t>(filed_.size());
    for (std::uint32_t index = 0; index < screens_.size(); ++index) {
      const Fan& fan = screens_[index].fan;
      if (fan.from < sector + 1 && sector <= fan.to) filed_.push_back(index);
    }
  }
  filed_[full_turn] = static_cast<std::uint32_t>(filed_.size());
  filed_.shrink_to_fit();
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
  Fan fan{.to = full_turn,
          .nearest = depth_of(
              {std::clamp(origin_.x, low.x, high.x), std::clamp(origin_.y, low.y, high.y)})};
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
  fan.from = bearing_of(start);
  fan.to = bearing_of(end);
  if (fan.to < fan.from) fan.to += full_turn;
  return fan;
}

std::size_t Horizon::piece_at(double bearing) const {
  // Unlike std::upper_bound, this compiles without a branch that cannot be predicted.
  std::size_t first = 0;
  for (std::size_t left = pieces_.size() - 1; left > 1; left -= left / 2)
    first += pieces_[first + (left / 2)].from <= bearing ? left / 2 : 0;
  return first;
}

template <class Test>
bool Horizon::any_piece_in(const Fan& fan, Test test) const {
  double to = fan.to;
  for (std::size_t index = piece_at(fan.from); !test(pieces_[index]);) {
    if (pieces_[++index].from >= to) return false;
    if (index + 1 < pieces_.size()) continue;
    index = 0;
    to -= full_turn;
  }
  return true;
}

std::span<const std::uint32_t> Horizon::screens_in(int sector) const {
  if (screens_.empty()) return {};
  return {filed_.begin() + filed_[sector], filed_.begin() + filed_[sector + 1]};
}

Stop Horizon::stop(Point to, Feet elevation, std::optional<Centres> centres) const {
  const double bearing = bearing_of(to);
  const std::size_t index = piece_at(bearing);
  const auto stops_it = [&](const Piece& piece) {
    return piece.wall != nullptr && side_of(piece.face, to) <= 0;
  };
  if (stops_it(pieces_[index])) return {Cover::total, pieces_[index].wall};
  if (pieces_[index].from == bearing) {
    const Piece& before = pieces_[(index == 0 ? pieces_.size() - 1 : index) - 1];
    if (stops_it(before)) return {Cover::total, before.wall};
  }

  const auto screens = screens_in(static_cast<int>(bearing));
  if (screens.empty()) return {};
  Crossings crossings{{origin_, to, elevation_, elevation}, channel_, centres};
  const int depth = depth_of(to);
  for (const std::uint32_t screen : screens) {
    const auto& [wall, fan] = screens_[screen];
    if (fan.nearest > depth || bearing < fan.from || fan.to < bearing) continue;
    crossings.offer(*wall);
    if (crossings.stop().grade == Cover::total) break;
  }
  return crossings.stop();
}

bool Horizon::reaches(Point to) const {
  return stop(to, 0_ft).grade != Cover::total;
}

bool Horizon::may_reach(const Box& box) const {
  if (!bounds_.touches(box)) return false;
  const Fan fan = fan_of(box);
  return fan.nearest <= limits_.range && any_piece_in(fan, [&](const Piece& piece) {
           return piece.wall == nullptr ||
                  (!lies_wholly_behind(piece.face, box) &&
                   fan.nearest <= std::max(depth_of(piece.face.from), depth_of(piece.face.to)));
         });
}

CellMask Horizon::shadow_of(const Wall& wall, Square square, CellMask among) const {
  const std::int64_t turn = orientation(origin_, wall.from, wall.to);
  if (turn == 0) return 0;
  // Where walls are counted, a cell in line with a joint must be in one shadow only.
  const bool counted = (wall.properties.*channel_).second_only;
  CellMask shadow = shadow_behind(turn > 0 ? wall.segment() : Segment{wall.to, wall.from}, origin_,
                                  square, among, !counted);
  if (shadow == 0 || !is_in_force(wall, origin_) ||
      grade_from(wall, channel_, origin_) != Cover::total) {
    return 0;
  }
  if (!can_be_overflown(wall)) return shadow;
  for (int cell = 0; cell < cells_per_side * cells_per_side; ++cell) {
    if (!meeting({origin_, centre_of_cell(square, cell), elevation_}, wall)) {
      shadow &= ~(CellMask{1} << cell);
    }
  }
  return shadow;
}

CellMask Horizon::cells_past_screens(Square square, const Fan& fan, CellMask wanted) const {
  const int farthest = std::max(depth_of(box_of(square).low), depth_of(box_of(square).high));
  boost::container::small_vector<Shadow, 16> cast;
  for (auto sector = static_cast<int>(fan.from); sector <= fan.to && wanted != 0; ++sector) {
    const int turned = sector - (sector % full_turn);
    for (const std::uint32_t screen : screens_in(sector % full_turn)) {
      const auto& [wall, spanned] = screens_[screen];
      if (spanned.nearest > farthest || spanned.to + turned < fan.from ||
          spanned.from + turned > fan.to ||
          std::ranges::find(cast, wall, &Shadow::wall) != cast.end()) {
        continue;
      }
      const Shadow shadow{wall, shadow_of(*wall, square, wanted)};
      const bool stops_alone = !(wall->properties.*channel_).second_only;
      wanted &= ~(stops_alone ? shadow.cells : doubled(shadow, {cast.data(), cast.size()}));
      cast.push_back(shadow);
    }
  }
  return wanted;
}

CellMask Horizon::cells_reached(Square square, CellMask wanted) const {
  const Fan fan = fan_of(box_of(square));
  const bool is_hidden = any_piece_in(fan, [&](const Piece& piece) {
    if (piece.wall != nullptr) wanted &= ~shadow_behind(piece.face, origin_, square, wanted);
    return wanted == 0;
  });
  return is_hidden || screens_.empty() ? wanted : cells_past_screens(square, fan, wanted);
}

}  // namespace earshot
