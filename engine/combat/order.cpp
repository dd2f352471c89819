
#include "engine/combat/order.hpp"

namespace earshot {
namespace {

bool lists(const Squad& squad, CreatureId creature) {
  return std::ranges::find(squad.members, creature) != squad.members.end();
}

bool takes_part(const Creature* creature, SceneId scene) {
  return creature != nullptr && creature->scene == scene && !creature->conditions.contains("dead");
}

}  // namespace

std::vector<const Creature*> members_of(const World& world, SceneId scene, const Squad& squad) {
  std::vector<const Creature*> members;
  for (const CreatureId id : squad.members) {
    const auto* member = world.find<Creature>(id);
    if (takes_part(member, scene)) members.push_back(member);
  }
  return members;
}

std::vector<const Creature*> current_members(const World& world, const Fight& fight) {
  return members_of(world, fight.id, fight.squads.at(fight.current));
}

const Fight* fight_of(const World& world, const Creature& creature) {
  const auto* fight = world.find<Fight>(creature.scene);
  if (fight == nullptr || !takes_part(&creature, fight->id)) return nullptr;
  const auto lists_it = [&](const Squad& squad) { return lists(squad, creature.id); };
  return std::ranges::any_of(fight->squads, lists_it) ? fight : nullptr;
}

bool is_in_its_turn(const World& world, const Creature& creature) {
  const Fight* fight = fight_of(world, creature);
  return fight != nullptr && fight->begun && lists(fight->squads.at(fight->current), creature.id);
}

bool has_interlude(const World& world, const Creature& creature) {
  return std::ranges::any_of(world.all<Action>(), [&](const Action& action) {
    return action.waits_on.interlude && action.waits_on.creature == creature.id;
  });
}

const Action* card_in(const World& world, SceneId scene) {
  for (const Action& action : world.all<Action>()) {
    const auto* creature = world.find<Creature>(action.waits_on.creature);
    if ((!action.waits_on.lines.empty() || action.waits_on.urgent) && creature != nullptr &&
        creature->scene == scene && fight_of(world, *creature) != nullptr) {
      return &action;
    }
  }
  return nullptr;
}

bool is_with_dm(const World& world, const Fight& fight) {
  if (!fight.begun || fight.hold == Hold::now) return true;
  const Action* card = card_in(world, fight.id);
  return card != nullptr && !world.get<Creature>(card->waits_on.creature).is_with_party();
}

Result<> check_turn(const World& world, const Creature& creature, bool by_dm) {
  const Fight* fight = fight_of(world, creature);
  if (fight == nullptr || has_interlude(world, creature)) return {};
  if (!is_in_its_turn(world, creature) || (!by_dm && is_with_dm(world, *fight)))
    return refuse("It is not {}'s turn.", creature.name);
  if (const Action* card = card_in(world, fight->id))
    return refuse("A {} is waiting for its answer.",
                  card->waits_on.urgent ? "question" : "reaction");
  return {};
}

}  // namespace earshot
