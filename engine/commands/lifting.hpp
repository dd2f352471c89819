#pragma once

// Putting creatures down, without their walking there.

#include <optional>
#include <vector>

#include "engine/play/play.hpp"

namespace earshot {

/// Whether a creature may be put down where it now says that it stands.
Result<> check_footing(const Play& play, const Creature& creature);

/// The nearest place, within walking distance of `start`, where the creature can be put down.
std::optional<Creature> put_down_near(const Play& play, const Creature& creature, SceneId scene,
                                      Square start);

/// Puts it down there or as near as may be, unless there is no room.
bool lift_near(Play& play, const Creature& creature, const Scene& scene, Square to);

/// All of them by as many squares, or none.
Result<> lift_together(Play& play, const std::vector<const Creature*>& group, Square by);

}  // namespace earshot
