#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <vector>

#include "engine/geometry/grid.hpp"
#include "engine/state/changes.hpp"
#include "engine/state/scene.hpp"

namespace earshot {

/// The walls of a map by the squares that they touch: the true ones, or those a seat knows.
class WallIndex {
 public:
  explicit WallIndex(MapSize size);

  [[nodiscard]] MapSize size() const { return size_; }

  /// Adds the wall, in place of any with its id.
  void put(Version<Wall> wall);
  void erase(WallId id);

  /// In the order of their ids.
  [[nodiscard]] std::span<const Wall* const> at(Square square) const {
    const auto& block = blocks_[slot_of(chunk_of(square))];
    if (!block) return {};
    return block->walls[index_in_chunk(square)];
  }

  /// False only if no wall touches these squares.
  [[nodiscard]] bool may_have_walls(const Squares& squares) const;

  /// Each wall that may touch the line, once.
  [[nodiscard]] std::vector<const Wall*> along(const Segment& line) const;

  /// Visits each wall that may touch the line between two neighbours' centres, once.
  template <class Visit>
  void for_each_between(Square a, Square b, Visit visit) const {
    const auto first = at(a);
    for (const Wall* wall : first) visit(*wall);
    for (const Wall* wall : at(b)) {
      if (std::ranges::find(first, wall) == first.end()) visit(*wall);
    }
  }

 private:
  struct Block {
    std::array<std::vector<const Wall*>, squares_per_chunk> walls;
    std::uint64_t ever_used = 0;  ///< A bit for each square.
  };

  [[nodiscard]] std::size_t slot_of(Chunk chunk) const {
    return (chunk.y * chunks_across_) + chunk.x;
  }

  MapSize size_;
  std::size_t chunks_across_;
  std::vector<std::unique_ptr<Block>> blocks_;
  std::map<WallId, Version<Wall>> walls_;
};

}  // namespace earshot
