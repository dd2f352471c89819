#pragma once

// What a seat has of the party's journey and its loot.

#include <map>
#include <optional>
#include <vector>

#include "engine/view/viewpoint.hpp"

namespace earshot {

Journey journey_of(const Game& game);

bool has_loot(const Viewpoint& seat, const Fixture& fixture);

/// `scene` is the one that the tab follows.
std::map<Handle, protocol::LootInfo> loot_of(const Viewpoint& seat, std::optional<SceneId> scene);

/// Those who share in coins and XP, by name: all who travel with the party, but for its beasts.
std::vector<const Creature*> adventurers(const World& world);

}  // namespace earshot
