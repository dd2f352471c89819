#pragma once

// Ground that hinders or strikes whoever is on it.

#include <memory>
#include <vector>

#include "engine/combat/templates.hpp"
#include "engine/movement/footing.hpp"
#include "engine/play/play.hpp"

namespace earshot {

/// The walls that stop attacks and areas. A simple scene has none.
std::shared_ptr<const WallIndex> walls_in_force(const Viewpoint& seat, SceneId scene,
                                                const Box& box);

/// Where the casting's zone is now. It must have one.
Covered zone_of(const Game& game, const Casting& casting);

/// As it truly is, but without its hazards.
Footing footing_at(const Game& game, SceneId scene, Square square);

Footing footing_under(const Game& game, const Creature& creature);

/// Whether the power passes over a creature for what it is.
bool spares_kind(const World& world, const Power& power, const Creature& creature);

/// Whether the power's area leaves a creature alone for what it is, or for its side.
bool spares(const World& world, const Power& power, const Creature& user, const Creature& other);

/// What the zones in which the creature now stands do to it.
std::vector<Use> strikes_on(Play& play, const Creature& creature, Exposed exposed,
                            const std::optional<Space>& former_space = {});

}  // namespace earshot
