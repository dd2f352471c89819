#include "engine/combat/summoning.hpp"

#include "engine/combat/forms.hpp"
#include "engine/combat/order.hpp"
#include "engine/combat/pushing.hpp"
#include "engine/movement/stride.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

/// The seat saw the square empty, so whatever is there is found out.
bool has_room(Play& play, const Creature& caster, const Creature& arriving) {
  const Creature* obstacle = obstacle_to(play.world(), arriving);
  if (obstacle == nullptr && can_stand(play.stage(caster.scene).walls, arriving.space()))
    return true;
  if (obstacle != nullptr) play.perceive({.found = {{caster.id, obstacle->id}}});
  play.recount(Doing{
      .subject = &caster, .predicate = "finds something in the way", .audience = Audience::holder});
  return false;
}

void join_squad(World& world, const Creature& caster, CreatureId summoned) {
  const Fight* found = fight_of(world, caster);
  if (found == nullptr) return;
  Fight fight = *found;
  for (Squad& squad : fight.squads) {
    if (std::ranges::count(squad.members, caster.id) > 0) squad.members.push_back(summoned);
  }
  world.put(std::move(fight));
}

}  // namespace

void summon(Play& play, CastingId casting, Square at, const StatBlock* block, bool illusory) {
  World& world = play.world();
  Casting spell = world.get<Casting>(casting);
  const auto& caster = world.get<Creature>(spell.caster);
  Creature summoned{.name = spell.name,
                    .icon = "magic-swirl",
                    .side = caster.side == Side::party ? Side::ally : caster.side,
                    .size = Size::tiny,
                    .holder = caster.holder,
                    .scene = caster.scene,
                    .stance = {at},
                    .veiled = caster.veiled,
                    .object = block == nullptr || illusory};
  if (block != nullptr && illusory) {
    summoned.size = block->size;
    summoned.disguise = Disguise{block->name, block->icon, summoned.side};
    summoned.silent = true;
  } else if (block != nullptr) {
    summoned.name = block->name;
    take_on(summoned, *block, play.rules());
  }
  if (world.size<Creature>() >= limits::creatures || !has_room(play, caster, summoned)) return;

  summoned.id = world.next_id<CreatureId>();
  if (!summoned.object) {
    put_statistics(world, summoned.id, block->statistics);
    join_squad(world, caster, summoned.id);
  }
  spell.summoned.push_back(summoned.id);
  world.put(std::move(summoned));
  world.put(std::move(spell));
}

void teleport(Play& play, CreatureId id, Square to) {
  const auto& before = play.world().get<Creature>(id);
  Creature arrived = before;
  arrived.stance = {to};
  arrived.rider.reset();
  arrived.mount.reset();
  arrived.reined = false;
  if (has_room(play, before, arrived)) force_to(play, arrived);
}

}  // namespace earshot
