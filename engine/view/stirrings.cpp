#include "engine/view/stirrings.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "engine/geometry/shape.hpp"

namespace earshot {
namespace {

using protocol::Stirring;

/// How far along a winding way the listener judges its direction, in squares.
constexpr std::size_t bearing_steps = 3;

/// The first door that the seat knows of on a sound's way.
std::optional<Stirring> at_a_door(const Viewpoint& seat, SceneId scene,
                                  std::span<const Point> way) {
  const WallIndex& walls = seat.game().perception().in(scene).stage().walls;
  for (; way.size() > 1; way = way.subspan(1)) {
    const Segment leg{way[0], way[1]};
    std::set<std::pair<double, Point>> doors;
    for (const Wall* wall : walls.along(leg)) {
      const auto met = wall->is_door() ? contact(leg, wall->segment()) : std::nullopt;
      if (met && seat.door(wall->id, scene))
        doors.emplace(met->first, point_along(wall->segment(), 0.5));
    }
    if (!doors.empty()) return Stirring{doors.begin()->second, "Something stirs beyond the door"};
  }
  return {};
}

Stirring beside(const Space& listener, std::span<const Point> way) {
  struct Quarter {
    std::string_view name;
    Square direction;
  };
  constexpr std::array<Quarter, 4> quarters{
      {{"north", {0, -1}}, {"east", {1, 0}}, {"south", {0, 1}}, {"west", {-1, 0}}}};
  const double degrees =
      direction_of({listener.centre(), way[std::min(bearing_steps, way.size() - 1)]});
  const auto& [name, direction] =
      quarters.at(static_cast<std::size_t>(std::lround(degrees / 90)) % quarters.size());
  const int distance = (listener.span + 2) * units_per_square / 2;
  return {{listener.centre().x + (direction.x * distance),
           listener.centre().y + (direction.y * distance)},
          fmt::format("Something stirs to the {}", name)};
}

}  // namespace

std::vector<Stirring> stirrings_of(const Viewpoint& seat, SceneId scene) {
  std::set<Stirring> cues;
  for (const Creature* eye : seat.eyes()) {
    if (eye->scene != scene || seat.is_dm()) continue;
    for (const Notice& notice : seat.world().of<Notice>(eye->id)) {
      if (!notice.vague || seat.acquaintance(notice.id.target)) continue;
      const auto way = seat.game().perception().of(*eye).way_to(
          seat.world().get<Creature>(notice.id.target).space());
      cues.insert(at_a_door(seat, scene, way).value_or(beside(eye->space(), way)));
    }
  }
  return {cues.begin(), cues.end()};
}

}  // namespace earshot
