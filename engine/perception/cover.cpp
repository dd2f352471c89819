#include "engine/perception/cover.hpp"

#include "engine/perception/vantage.hpp"

namespace earshot {
namespace {

CoverRuling cover_of_square(const WallIndex& walls, const Eye& eye, Feet eye_elevation,
                            Square square, Feet elevation) {
  const SquarePoints points = points_of(square, walls);
  const Centres centres{centre_of(eye.square), centre_of(square)};
  CoverRuling ruling;
  SquareStops stops;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Line line{eye.at, points.at(i), eye_elevation, elevation};
    stops.at(i) = stop_of(line, &WallProperties::cover, walls, centres);
    ruling.lines.push_back({line.from, line.to, stops.at(i).grade != Cover::none});
  }
  const auto [cover, wall] = tally(stops);
  ruling.cover = cover;
  if (wall != nullptr) ruling.wall = wall->kind;
  // The line to the centre matters only once all four corners are stopped.
  if (!std::ranges::all_of(std::span{ruling.lines}.first(4), &protocol::CoverLine::stopped)) {
    ruling.lines.pop_back();
  }
  return ruling;
}

}  // namespace

bool stands_in_the_way(const Creature& bystander, const Creature& viewer, const Creature& target) {
  if (bystander.id == viewer.id || bystander.id == target.id) return false;
  if (bystander.rides_with(viewer.id) || bystander.rides_with(target.id)) return false;
  if (static_cast<int>(target.size) - static_cast<int>(bystander.size) >= 2) return false;

  const Space space = bystander.space();
  const Segment line{viewer.space().centre(), target.space().centre()};
  const double radius = space.span * units_per_square / 2.0;
  if (squared_distance(space.centre(), line) >= radius * radius) return false;

  const double start = count(viewer.stance.elevation + eye_height);
  const double end = count(target.stance.elevation + eye_height);
  const double height =
      start + (std::clamp(share_along(line, space.centre()), 0.0, 1.0) * (end - start));
  return count(space.elevation) <= height && height <= count(space.top());
}

CoverRuling cover_from_walls(const WallIndex& walls, const Creature& viewer,
                             const Creature& target) {
  const std::vector<Exposure> exposures = exposures_of(target, walls);
  CoverRuling lowest{.cover = Cover::total};
  for (const Eye& eye : eyes_of(viewer, walls)) {
    for (const auto& [square, peeking] : exposures) {
      CoverRuling ruling =
          cover_of_square(walls, eye, viewer.stance.elevation, square, target.stance.elevation);
      if (peeking && ruling.cover < Cover::three_quarters) {
        ruling = {
            .cover = Cover::three_quarters, .peeking = true, .lines = std::move(ruling.lines)};
      }
      if (ruling.cover == Cover::none) return ruling;
      if (lowest.lines.empty() || ruling.cover < lowest.cover) lowest = std::move(ruling);
    }
  }
  return lowest;
}

CoverRuling cover_between(const WallIndex& walls, const Creature& viewer, const Creature& target,
                          std::span<const Creature* const> bystanders) {
  CoverRuling ruling = cover_from_walls(walls, viewer, target);
  if (ruling.cover != Cover::none) return ruling;

  // The nearest is named, so that the order of `bystanders` tells nothing.
  const auto rank = [&](const Creature& bystander) {
    return std::pair{distance_between(viewer.space(), bystander.space()), bystander.stance.at};
  };
  for (const Creature* bystander : bystanders) {
    if (!stands_in_the_way(*bystander, viewer, target)) continue;
    if (ruling.bystander != nullptr && rank(*ruling.bystander) <= rank(*bystander)) continue;
    ruling = {.cover = Cover::half,
              .bystander = bystander,
              .lines = {{viewer.space().centre(), target.space().centre(), true}}};
  }
  return ruling;
}

}  // namespace earshot
