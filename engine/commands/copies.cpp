#include "engine/commands/handlers.hpp"
#include "engine/commands/lifting.hpp"
#include "protocol/limits.hpp"

namespace earshot {

Result<CreatureId> add_copy(World& world, Creature creature) {
  if (world.size<Creature>() >= limits::creatures)
    return refuse("A table can have at most {} creatures.", limits::creatures);
  const CreatureId original = std::exchange(creature.id, world.next_id<CreatureId>());
  if (const auto* found = world.find<Profile>(original)) {
    Profile profile{creature.id, found->statistics, /*edition=*/0, found->beneath};
    if (profile.beneath) profile.beneath->casting.reset();
    world.put(std::move(profile));
  }

  // These all tie it to others, who know nothing of the copy.
  creature.holder.reset();
  creature.played = false;
  creature.loan.reset();
  creature.mount.reset();
  creature.rider.reset();
  creature.reined = creature.stance.widened = false;
  creature.overrulings.clear();
  std::erase_if(creature.influences,
                [](const Influenced& one) { return one.source || one.casting; });
  creature.readied.reset();
  creature.spent = {};
  world.put(creature);
  return creature.id;
}

Result<Reply> handle(Play& play, const protocol::CopyCreatures& command) {
  const auto group = play.actor().own_creatures(command.creatures);
  if (!group) return refusal_of(group);
  const auto scene = play.actor().scene(command.scene);
  if (!scene) return refusal_of(scene);
  if (!squares_of((*scene)->size).contains(command.to)) return refuse("That is off the map.");

  const Creature& first = *group->front();
  play.begin_deed((*scene)->id, group->size() == 1
                                    ? "pasting " + first.name
                                    : fmt::format("pasting {} creatures", group->size()));
  std::optional<CreatureId> first_copy;
  for (const Creature* original : *group) {
    const auto id = add_copy(play.world(), *original);
    if (!id) return refusal_of(id);
    first_copy = first_copy.value_or(*id);
    if (!lift_near(play, play.world().get<Creature>(*id), **scene,
                   command.to + original->stance.at - first.stance.at))
      return refuse("There is no room there for {}.", original->name);
  }
  return made(first_copy.value());
}

}  // namespace earshot
