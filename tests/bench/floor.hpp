#pragma once

#include <vector>

#include "engine/scene/wall_index.hpp"
#include "protocol/map.hpp"

namespace earshot::bench {

/// Where on a map a Medium creature can walk, with every door open.
class Floor {
 public:
  /// The map must have a light.
  explicit Floor(const protocol::SceneDraft& map);

  /// The largest connected part that has a light. Solid rock has none.
  [[nodiscard]] const std::vector<Square>& squares() const { return squares_; }

  [[nodiscard]] std::vector<Square> within(int steps, Square start) const;

 private:
  WallIndex walls_;
  std::vector<Square> squares_;
};

}  // namespace earshot::bench
