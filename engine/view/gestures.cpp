#include "engine/view/gestures.hpp"

#include <cmath>

#include "engine/rules/questions.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

std::vector<std::string> lengths_by_scale(const std::vector<Point>& points, const Scale& scale) {
  std::vector<std::string> lengths;
  double length = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    length += distance_between(points[i - 1], points[i], 0_ft) / units_per_square * scale.length /
              scale.squares;
    const double rounded = length < 100 ? std::round(length * 10) / 10 : std::round(length);
    lengths.push_back(fmt::format("{:.12g} {}", rounded, scale.unit));
  }
  return lengths;
}

/// As a walk would count them, in the open.
std::vector<std::string> lengths_by_squares(const std::vector<Point>& points, MapSize map,
                                            const Rules& rules) {
  std::vector<std::string> lengths;
  Feet length{};
  int diagonals = 0;
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Square leg = square_at(points[i], map) - square_at(points[i - 1], map);
    const auto [slanted, all] = std::minmax({std::abs(leg.x), std::abs(leg.y)});
    length = length + square_side * (all - slanted);
    for (int step = 0; step < slanted; ++step)
      length = length + rules.ask(DiagonalStep{diagonals++}).length;
    lengths.push_back(fmt::format("{} ft", count(length)));
  }
  return lengths;
}

}  // namespace

Result<Gesture> gesture_of(const Viewpoint& seat, const protocol::Ping& query) {
  const auto scene = seat.scene(query.scene);
  if (!scene) return refusal_of(scene);
  if (query.pull && !seat.is_dm()) return refuse("Only the DM can do that.");
  if (!squares_of((*scene)->size).box().contains(query.at)) return refuse("That is off the map.");
  return Gesture{(*scene)->id, {seat.seat(), protocol::Beacon{query.at, query.pull}}};
}

Result<Gesture> gesture_of(const Viewpoint& seat, const protocol::Measure& query) {
  const auto found = seat.scene(query.scene);
  if (!found) return refusal_of(found);
  const Scene& scene = **found;
  if (query.points.size() > limits::points_of_ruler)
    return refuse("A ruler has at most {} points.", limits::points_of_ruler);
  for (const Point point : query.points) {
    if (!squares_of(scene.size).box().contains(point)) return refuse("That is off the map.");
  }
  auto lengths = scene.scale ? lengths_by_scale(query.points, *scene.scale)
                             : lengths_by_squares(query.points, scene.size, seat.game().rules());
  return Gesture{scene.id, {seat.seat(), protocol::Ruler{query.points, std::move(lengths)}}};
}

bool would_give_away(const Gesture& gesture, const Viewpoint& seat) {
  const auto* ruler = std::get_if<protocol::Ruler>(&gesture.signal.gesture);
  if (ruler == nullptr || ruler->points.empty() ||
      seat.world().get<Seat>(gesture.signal.from).role != Role::dm)
    return false;
  const Square start =
      square_at(ruler->points.front(), seat.world().get<Scene>(gesture.scene).size);
  return std::ranges::any_of(seat.world().all<Creature>(), [&](const Creature& creature) {
    return creature.scene == gesture.scene && creature.space().squares().contains(start) &&
           !seat.acquaintance(creature.id);
  });
}

}  // namespace earshot
