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

/// Whether no wall runs between the squares of the space.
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

/// The ways in which a creature could take a step: as it is, or else squeezed, head first.
std::vector<std::optional<Square>> postures(Size size, const Stance& from, Square direction) {
  if (from.squeezed || span_of(size) == 1) return {from.squeezed};
  std::array<Square, 4> offsets{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};
  std::ranges::stable_sort(offsets, std::greater{}, [&](Square offset) {
    return (offset.x * direction.x) + (offset.y * direction.y);
  });
  return {std::nullopt, offsets[0], offsets[1], offsets[2], offsets[3]};
}

}  // namespace

WallMovement hindrance_of(const Wall& wall, const Segment& line, Feet elevation) {
  const auto& properties = wall.properties;
  const bool flies_over = properties.height ? elevation >= *properties.height
                                            : properties.movement != WallMovement::stops;
  if ((elevation > 0_ft && flies_over) || !is_in_force(wall, line.from) ||
      !contact(line, wall.segment())) {
    return WallMovement::passes;
  }
  return properties.movement == WallMovement::stops_walkers ? WallMovement::stops
                                                            : properties.movement;
}

std::optional<Stride> stride(const WallIndex& walls, Size size, const Stance& from, Square to) {
  const Stance upright{to, from.elevation};
  if (!upright.space(size).fits(walls.size()) || steps_between(from.at, to) != 1) return {};

  for (const auto& squeezed : postures(size, from, to - from.at)) {
    const Space body = Stance{from.at, from.elevation, squeezed}.space(size);
    const WallMovement hindrance = hindrance_to(walls, body, to - from.at);
    if (hindrance == WallMovement::stops) continue;
    // A one-way wall lets the step through, yet nobody can stand on it.
    if (!can_stand(walls, Stance{to, from.elevation, squeezed}.space(size))) continue;
    const Feet climb = hindrance == WallMovement::difficult ? square_side : 0_ft;
    if (!squeezed || is_in_one_piece(walls, upright.space(size))) return Stride{upright, climb};
    return Stride{{to, from.elevation, squeezed}, climb + square_side};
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
  return space.fits(walls.size()) && hindrance_to(walls, space, {0, 0}) != WallMovement::stops;
}

}  // namespace earshot
