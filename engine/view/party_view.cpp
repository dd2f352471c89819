#include "engine/view/party_view.hpp"

#include "engine/combat/combatant.hpp"
#include "engine/play/belongings.hpp"
#include "engine/travel/itinerary.hpp"

namespace earshot {

Journey journey_of(const Game& game) {
  Journey journey = game.world().only<Road>().journey;
  journey.terrain = terrain_of(game.rules(), journey).id;
  return journey;
}

bool has_loot(const Viewpoint& seat, const Fixture& fixture) {
  return std::holds_alternative<Container>(fixture.look) && (fixture.open || seat.is_dm());
}

std::map<Handle, protocol::LootInfo> loot_of(const Viewpoint& seat, std::optional<SceneId> scene) {
  std::map<Handle, protocol::LootInfo> loot;
  for (const Fixture& fixture : seat.world().all<Fixture>()) {
    if (!has_loot(seat, fixture) || (!fixture.open && fixture.scene != scene)) continue;
    if (const auto handle = seat.handle_of(Thing::of(ThingKind::loot, fixture.id)))
      loot[*handle] = {.name = std::get<Container>(fixture.look).name,
                       .goods = goods_in(seat.world(), fixture),
                       .open = fixture.open};
  }
  return loot;
}

std::vector<const Creature*> adventurers(const World& world) {
  std::vector<const Creature*> party = travellers(world);
  std::erase_if(party, [&](const Creature* member) {
    const auto* profile = world.find<Profile>(member->id);
    if (profile == nullptr) return false;
    return (profile->beneath ? profile->beneath->block.statistics : profile->statistics).kind ==
           "beast";
  });
  return party;
}

}  // namespace earshot
