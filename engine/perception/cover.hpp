#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/scene/lines.hpp"
#include "engine/state/creature.hpp"
#include "protocol/queries.hpp"

namespace earshot {

struct CoverRuling {
  Cover cover = Cover::none;
  std::optional<WallKind> wall;            ///< What gives it, if a wall does.
  const Creature* bystander = nullptr;     ///< Who gives it, if a creature does.
  bool peeking = false;                    ///< It is the cover of a creature that peeks out.
  std::vector<protocol::CoverLine> lines;  ///< Those that decided it.
};

/// The lowest cover that walls give the target, over the viewer's eyes and the target's squares.
CoverRuling cover_from_walls(const WallIndex& walls, const Creature& viewer,
                             const Creature& target);

bool stands_in_the_way(const Creature& bystander, const Creature& viewer, const Creature& target);

/// Cover from walls, or half cover from one of the `bystanders`, whom the viewer sees standing.
CoverRuling cover_between(const WallIndex& walls, const Creature& viewer, const Creature& target,
                          std::span<const Creature* const> bystanders);

}  // namespace earshot
