#pragma once

// Where goods are: on sheets, in containers, on bodies and on the ground.

#include <string>

#include "engine/play/play.hpp"

namespace earshot {

/// What a pile calls its coins, among the names of its items.
inline constexpr const char* coins_of_pile = "Coins";

Goods goods_in(const World& world, const Fixture& container);

/// A container that this empties closes, and a pile goes.
void put_goods(World& world, Fixture container, Goods goods);

void put_goods(World& world, CreatureId creature, Goods goods);

/// Adds to the pile at the creature's feet. Returns whether the scene had room for that. What a
/// stranger drops keeps its name to itself until the DM opens it.
bool lay_down(World& world, const Creature& creature, const Goods& goods);

/// One of the item falls from its hand. Where there is no ground, it is only no longer equipped.
void let_drop(Play& play, CreatureId id, const std::string& item);

/// Among a creature's records.
std::string attunement_to(const std::string& item);

/// Whether the item needs no attunement, or has the creature's.
bool works_for(const Creature& creature, const Item& item);

/// Gives those who have changed the influences of what they wear, and takes those of what they do
/// not.
void wear_items(Play& play);

/// Puts a container under each stranger who has died, and takes it from one who is dead no more.
void lay_out_bodies(World& world);

}  // namespace earshot
