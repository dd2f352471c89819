#include "floor.hpp"

#include <set>

#include "engine/movement/stride.hpp"
#include "protocol/wall_kinds.hpp"

namespace earshot::bench {

Floor::Floor(const protocol::SceneDraft& map) : walls_{map.size} {
  std::uint32_t added = 0;
  for (const protocol::WallDraft& wall : map.walls) {
    if (wall.kind == WallKind::door || wall.kind == WallKind::secret_door) continue;
    walls_.put(std::make_shared<const Wall>(
        Wall{WallId{++added}, {}, wall.from, wall.to, wall.kind, properties_of(wall.kind)}));
  }
  for (const protocol::LightDraft& light : map.lights) {
    auto part = within(map.size.columns * map.size.rows, square_at(light.at, map.size));
    if (part.size() > squares_.size()) squares_ = std::move(part);
  }
}

std::vector<Square> Floor::within(int steps, Square start) const {
  std::set<Square> reached{start};
  for (std::vector<Square> edge{start}; steps > 0 && !edge.empty(); --steps) {
    for (const Square from : std::exchange(edge, {})) {
      for (const Square direction : directions) {
        const Square to = from + direction;
        if (stride(walls_, Size::medium, {from}, to) && reached.insert(to).second) {
          edge.push_back(to);
        }
      }
    }
  }
  return {reached.begin(), reached.end()};
}

}  // namespace earshot::bench
