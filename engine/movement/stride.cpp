#include "engine/movement/stride.hpp"

#include "engine/scene/lines.hpp"

namespace earshot {
namespace {

WallMovement hindrance_between(const WallIndex& walls, Square a, Square b, Feet elevation) {
  WallMovement worst = WallMovement::passes;
  walls.for_each_between(a, b, [&](const Wall& wall) {
    worst = std::max(worst, hindrance_of(wall, {centre_of(a), centre_of(b)}, elevation));
  });
  return worst;
}

/// The worst that any square of the space meets on its step.
WallMovement hindrance_to(const WallIndex& walls, const Space& space, Square direction) {
  WallMovement worst = WallMovement::passes;
  for (const Square square : space.squares()) {
    worst = std::max(worst, hindrance_between(walls, square, square + direction, space.elevation));
  }
  return worst;
}

/// Whether it flies higher than the wall is. Only what stops everyone reaches the ceiling unasked.
bool flies_over(const Wall& wall, Feet elevation) {
  const auto& properties = wall.properties;
  return elevation > 0_ft &&
         (properties.height ? elevation >= *properties.height
                            : properties.movement == WallMovement::difficult ||
                                  properties.movement == WallMovement::stops_walkers);
}

}  // namespace

WallMovement hindrance_of(const Wall& wall, const Segment& line, Feet elevation) {
  const auto& properties = wall.properties;
  if (flies_over(wall, elevation) || !is_in_force(wall, line.from) ||
      !contact(line, wall.segment())) {
    return WallMovement::passes;
  }
  return properties.movement == WallMovement::stops_walkers ? WallMovement::stops
                                                            : properties.movement;
}

bool is_in_one_piece(const WallIndex& walls, const Space& space) {
  for (const Square square : space.squares()) {
    for (const Square direction : directions) {
      const Square next = square + direction;
      if (space.squares().contains(next) &&
          hindrance_between(walls, square, next, space.elevation) == WallMovement::stops) {
        return false;
      }
    }
  }
  return true;
}

std::optional<Stride> stride(const WallIndex& walls, Size size, const Stance& from, Square to) {
  const Stance upright{to, from.elevation};
  const Space room = upright.space(size);
  if (!room.fits(walls.size()) || steps_between(from.at, to) != 1) return {};

  for (const bool squeezed : {false, true}) {
    if (squeezed ? span_of(size) == 1 : from.squeezed) continue;
    const Stance after{to, from.elevation, squeezed};
    const Space body = Stance{from.at, from.elevation, squeezed}.space(size);
    const WallMovement hindrance = hindrance_to(walls, body, to - from.at);
    if (hindrance == WallMovement::stops || !can_stand(walls, after.space(size))) continue;
    const Feet climb = hindrance == WallMovement::difficult ? square_side : 0_ft;
    if (!squeezed || (can_stand(walls, room) && is_in_one_piece(walls, room))) {
      return Stride{upright, climb};
    }
    return Stride{after, climb + square_side};
  }
  return {};
}

bool can_lean(const WallIndex& walls, const Space& space, Square toward) {
  if (!squares_of(walls.size()).contains(toward)) return false;
  const Square from = space.nearest_to(toward);
  return steps_between(from, toward) == 1 && !is_diagonal(toward - from) &&
         hindrance_between(walls, from, toward, space.elevation) != WallMovement::stops;
}

bool can_stand(const WallIndex& walls, const Space& space) {
  const auto is_on_a_wall = [&](Square square) {
    return std::ranges::any_of(walls.at(square), [&](const Wall* wall) {
      return !wall->is_open() && !flies_over(*wall, space.elevation) &&
             contact({centre_of(square), centre_of(square)}, wall->segment());
    });
  };
  return space.fits(walls.size()) && std::ranges::none_of(space.squares(), is_on_a_wall);
}

}  // namespace earshot
