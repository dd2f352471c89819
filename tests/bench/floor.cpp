#include "floor.hpp"

#include <map>
#include <set>

#include "engine/movement/stride.hpp"
#include "engine/scene/horizon.hpp"
#include "protocol/wall_kinds.hpp"

namespace earshot::bench {

Floor::Floor(const protocol::SceneDraft& map) : map_{map}, walls_{map.size} {
  std::uint32_t added = 0;
  for (const protocol::WallDraft& wall : map.walls) {
    if (wall.kind == WallKind::door || wall.kind == WallKind::secret_door) continue;
    walls_.put(std::make_shared<const Wall>(
        Wall{WallId{++added}, {}, wall.from, wall.to, wall.kind, properties_of(wall.kind)}));
  }
  std::map<Square, bool> indoors;
  const auto is_indoors = [&](Square square) {
    const auto [entry, is_new] = indoors.try_emplace(square);
    if (is_new) {
      const Horizon view{walls_, &WallProperties::sight, centre_of(square), 0_ft};
      entry->second = squares_of(map.size).box().contains(view.bounds().low);
    }
    return entry->second;
  };
  for (const protocol::LightDraft& light : map.lights) {
    const Square lit = square_at(light.at, map.size);
    if (indoors.contains(lit) || !is_indoors(lit)) continue;
    auto part = spread(map.size.columns * map.size.rows, lit, is_indoors);
    if (part.size() > squares_.size()) squares_ = std::move(part);
  }
}

std::vector<Square> Floor::within(int steps, Square start) const {
  return spread(steps, start, [](Square /*square*/) { return true; });
}

std::vector<Square> Floor::spread(int steps, Square start,
                                  const std::function<bool(Square)>& admits) const {
  std::set<Square> reached{start};
  for (std::vector<Square> edge{start}; steps > 0 && !edge.empty(); --steps) {
    for (const Square from : std::exchange(edge, {})) {
      for (const Square direction : directions) {
        const Square to = from + direction;
        if (reached.contains(to) || !stride(walls_, Size::medium, {from}, to) || !admits(to))
          continue;
        reached.insert(to);
        edge.push_back(to);
      }
    }
  }
  return {reached.begin(), reached.end()};
}

}  // namespace earshot::bench
