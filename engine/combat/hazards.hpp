#pragma once

// Traps, and what has been spilt on the ground.

#include <optional>
#include <vector>

#include "engine/play/play.hpp"

namespace earshot {

/// The squares that a power spills over, from the top-left one.
Space spill_at(const Power& power, Square first);

void spill(Play& play, const Creature& user, const Power& power, Square first);

/// Whether a scene can take one more.
bool has_room_for_fixture(const World& world, SceneId scene);

/// Those who stand on it.
std::vector<CreatureId> those_on(const World& world, const Fixture& hazard);

/// It strikes them, and is plain to see from then on. Returns whether it stops a walk.
bool spring(Play& play, const Fixture& hazard, const std::vector<CreatureId>& victims);

/// Springs those that the creature has just come onto. Returns whether that stops it.
bool enter_hazards(Play& play, CreatureId id, const Space& former_space, bool slow);

/// Springs those under it that strike at this moment of its turn.
void stay_on_hazards(Play& play, CreatureId id, Exposed moment);

/// It must be unlit.
void set_alight(Play& play, Fixture hazard);

/// Fire has swept over these squares, which are sorted.
void set_alight(Play& play, SceneId scene, const std::vector<Square>& squares);

/// A creature's turn has ended. Without one a round has, which counts for those that no turn does.
void burn_fuses(Play& play, SceneId scene, std::optional<CreatureId> whose);

/// Outside a fight.
void age_hazards(Play& play, SceneId scene, int rounds);

}  // namespace earshot
