#pragma once

// What a creature remembers of doors and fixtures: each as it last saw it.

#include <functional>

#include "engine/perception/explored.hpp"
#include "engine/state/world.hpp"

namespace earshot {

/// Whether seeing the wall would tell the creature anything of a door.
bool door_is_news(const World& world, CreatureId creature, const Wall& door);

/// Has a creature know a door as it is now. For a secret one, this is finding it.
void learn_of_door(World& world, CreatureId creature, const Wall& door);

void learn_of_fixture(World& world, CreatureId creature, const Fixture& fixture);

/// A hidden trap or a body is remembered only by one that has found it, or `finds` it now.
void remember_fixtures(const World& truth, World& memory, CreatureId keeper, SceneId scene,
                       const Sees& sees, const std::function<bool(const Fixture&)>& finds);

/// Forgets each door that the DM has since taken from a place that is in sight.
void forget_doors_that_went(const World& truth, World& memory, CreatureId keeper, SceneId scene,
                            const std::function<bool(const Wall&)>& sees);

void forget_fixtures_that_went(const World& truth, World& memory, CreatureId keeper, SceneId scene,
                               const Sees& sees);

/// Gives the heir each door and fixture that the giver knows better.
void inherit_landmarks(World& world, CreatureId heir, CreatureId giver);

}  // namespace earshot
