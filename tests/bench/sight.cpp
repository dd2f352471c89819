#include <fstream>

#include "engine/scene/horizon.hpp"
#include "measures.hpp"
#include "protocol/wall_kinds.hpp"
#include "recording.hpp"

namespace earshot::bench {
namespace {

constexpr int eye_count = 1'000;

/// The other routines know only plain walls, so each that stops any sight becomes one.
std::vector<Segment> opaque_walls(const protocol::SceneDraft& map) {
  std::vector<Segment> walls;
  for (const protocol::WallDraft& wall : map.walls) {
    if (wall.properties.value_or(properties_of(wall.kind)).sight.grade == Cover::total)
      walls.push_back({wall.from, wall.to});
  }
  return walls;
}

WallIndex index_of(const std::vector<Segment>& walls, MapSize map) {
  WallIndex index{map};
  for (std::uint32_t id = 0; const auto& [from, to] : walls) {
    index.put(std::make_shared<const Wall>(
        Wall{WallId{++id}, {}, from, to, WallKind::wall, properties_of(WallKind::wall)}));
  }
  return index;
}

/// The centres of seeded squares, but for those that lie on a wall.
std::vector<Point> eyes_on(const WallIndex& walls) {
  test::Chance chance{1};
  std::vector<Point> eyes;
  while (eyes.size() < eye_count) {
    const Square square = chance.square_in(squares_of(walls.size()));
    const auto is_underfoot = [&](const Wall* wall) {
      return squared_distance(centre_of(square), wall->segment()) < 4;
    };
    if (std::ranges::none_of(walls.at(square), is_underfoot)) eyes.push_back(centre_of(square));
  }
  return eyes;
}

/// Numbers apart by spaces: the map's far corner; the count of walls and their ends; the count of
/// eyes, and for each its place, a point near it, and whether it sees that.
void hand_over(const std::filesystem::path& file, const std::vector<Segment>& segments,
               const WallIndex& walls, const std::vector<Point>& eyes) {
  std::ofstream out{file};
  const Point corner = squares_of(walls.size()).box().high;
  out << corner.x << ' ' << corner.y << '\n' << segments.size() << '\n';
  for (const auto& [from, to] : segments)
    out << from.x << ' ' << from.y << ' ' << to.x << ' ' << to.y << '\n';
  out << eyes.size() << '\n';
  test::Chance chance{2};
  for (const Point eye : eyes) {
    const auto near = [&](int place, int most) {
      return std::clamp(place + chance.between(-units(40_ft), units(40_ft)), 1, most - 1);
    };
    const Point probe{near(eye.x, corner.x), near(eye.y, corner.y)};
    const bool seen = Horizon{walls, &WallProperties::sight, eye, 0_ft}.reaches(probe);
    out << eye.x << ' ' << eye.y << ' ' << probe.x << ' ' << probe.y << ' ' << seen << '\n';
  }
}

}  // namespace

void measure_sight(const Setting& setting, Figures& figures) {
  const auto maps =
      setting.quick ? std::vector{setting.atlas.dark(halls_file)} : setting.atlas.all();
  for (const protocol::SceneDraft& map : maps) {
    const std::vector<Segment> segments = opaque_walls(map);
    const WallIndex walls = index_of(segments, map.size);
    const std::vector<Point> eyes = eyes_on(walls);
    const auto started = Clock::now();
    for (const Point eye : eyes) const Horizon horizon{walls, &WallProperties::sight, eye, 0_ft};
    figures.emplace_back("sight_ms/" + map.name, milliseconds_since(started) / eye_count);
    if (!setting.handover.empty())
      hand_over(setting.handover / (map.name + ".eyes"), segments, walls, eyes);
  }
}

}  // namespace earshot::bench
