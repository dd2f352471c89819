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

std::vector<const Creature*> members_of(const World& world, const Fight& fight,
                                        const Squad& squad) {
  std::vector<const Creature*> members;
  const auto add = [&](CreatureId id) {
    const auto* member = world.find<Creature>(id);
    if (takes_part(member, fight.id)) members.push_back(member);
  };
  for (const CreatureId id : squad.members) {
    if (!fight.leaders.contains(id)) add(id);
  }
  for (const auto& [follower, leader] : fight.leaders) {
    if (lists(squad, leader)) add(follower);
  }
  return members;
}

std::optional<CreatureId> leader_of(const Fight& fight, CreatureId creature) {
  const auto found = fight.leaders.find(creature);
  return found == fight.leaders.end() ? std::nullopt : std::optional{found->second};
}

std::vector<const Creature*> current_members(const World& world, const Fight& fight) {
  std::vector<const Creature*> members = members_of(world, fight, fight.squads.at(fight.current));
  std::erase_if(members, [&](const Creature* member) {
    return member->spent.round == fight.round &&
           member->spent.leader != leader_of(fight, member->id);
  });
  return members;
}

bool has_own_place(const Fight& fight, CreatureId creature) {
  return std::ranges::any_of(fight.squads,
                             [&](const Squad& squad) { return lists(squad, creature); });
}

const Fight* fight_of(const World& world, const Creature& creature) {
  const auto* fight = world.find<Fight>(creature.scene);
  if (fight == nullptr || !takes_part(&creature, fight->id)) return nullptr;
  return has_own_place(*fight, creature.id) || fight->leaders.contains(creature.id) ? fight
                                                                                    : nullptr;
}

bool is_in_its_turn(const World& world, const Creature& creature) {
  const Fight* fight = fight_of(world, creature);
  return fight != nullptr && fight->begun &&
         std::ranges::count(current_members(world, *fight), creature.id, &Creature::id) > 0;
}

bool has_readied(const World& world, const Creature& creature, std::string_view action) {
  return creature.readied && creature.readied->action == action && !is_in_its_turn(world, creature);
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
