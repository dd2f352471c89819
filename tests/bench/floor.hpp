#pragma once

#include <functional>
#include <vector>

#include "engine/scene/wall_index.hpp"
#include "protocol/map.hpp"

namespace earshot::bench {

/// Where on a map a Medium creature can walk, with every door open.
class Floor {
 public:
  /// The map must have a light. A large one takes seconds.
  explicit Floor(const protocol::SceneDraft& map);

  [[nodiscard]] const protocol::SceneDraft& map() const { return map_; }

  /// The largest connected part that has a light, and has walls all round. A published dungeon's
  /// entrance also leads to the blank margin around it, where nobody plays.
  [[nodiscard]] const std::vector<Square>& squares() const { return squares_; }

  [[nodiscard]] std::vector<Square> within(int steps, Square start) const;

 private:
  [[nodiscard]] std::vector<Square> spread(int steps, Square start,
                                           const std::function<bool(Square)>& admits) const;

  protocol::SceneDraft map_;
  WallIndex walls_;
  std::vector<Square> squares_;
};

}  // namespace earshot::bench
