#include "engine/scene/wall_index.hpp"

namespace earshot {

WallIndex::WallIndex(MapSize size)
    : size_{size},
      chunks_across_(chunk_of(squares_of(size).last).x + 1),
      blocks_(slot_of(chunk_of(squares_of(size).last)) + 1) {}

void WallIndex::put(Version<Wall> wall) {
  erase(wall->id);
  for_each_square_along(wall->segment(), size_, [&](Square square) {
    auto& block = blocks_[slot_of(chunk_of(square))];
    if (!block) block = std::make_unique<Block>();
    auto& walls = block->walls[index_in_chunk(square)];
    walls.insert(std::ranges::upper_bound(walls, wall->id, {}, &Wall::id), wall.get());
    block->ever_used |= std::uint64_t{1} << index_in_chunk(square);
  });
  const WallId id = wall->id;
  walls_[id] = std::move(wall);
}

void WallIndex::erase(WallId id) {
  const auto node = walls_.extract(id);
  if (!node) return;
  for_each_square_along(node.mapped()->segment(), size_, [&](Square square) {
    std::erase(blocks_[slot_of(chunk_of(square))]->walls[index_in_chunk(square)],
               node.mapped().get());
  });
}

bool WallIndex::may_have_walls(const Squares& squares) const {
  if (chunk_of(squares.first) != chunk_of(squares.last)) return true;
  const auto& block = blocks_[slot_of(chunk_of(squares.first))];
  if (!block) return false;
  const std::uint64_t row = (std::uint64_t{2} << (squares.last.x - squares.first.x)) - 1;
  for (int y = squares.first.y; y <= squares.last.y; ++y) {
    if ((block->ever_used & (row << index_in_chunk({squares.first.x, y}))) != 0) return true;
  }
  return false;
}

std::vector<const Wall*> WallIndex::along(const Segment& line) const {
  std::vector<const Wall*> walls;
  for_each_square_along(line, size_, [&](Square square) {
    const auto here = at(square);
    walls.insert(walls.end(), here.begin(), here.end());
  });
  std::ranges::sort(walls, {}, &Wall::id);
  walls.erase(std::ranges::unique(walls).begin(), walls.end());
  return walls;
}

}  // namespace earshot
