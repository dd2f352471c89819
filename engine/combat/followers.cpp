#include "engine/combat/followers.hpp"

#include <map>

#include "engine/combat/impacts.hpp"
#include "engine/combat/joining.hpp"
#include "engine/combat/order.hpp"
#include "engine/combat/riding.hpp"
#include "engine/combat/turning.hpp"
#include "engine/rules/questions.hpp"

namespace earshot {
namespace {

std::map<CreatureId, CreatureId> leaders_in(const Game& game, const Fight& fight) {
  const World& world = game.world();
  std::map<CreatureId, CreatureId> leaders;
  for (const Squad& squad : fight.squads) {
    for (const CreatureId id : squad.members) {
      const auto* leader = world.find<Creature>(id);
      if (leader == nullptr || leader->scene != fight.id || life_of(*leader) == Life::dead)
        continue;
      Followers retinue{&game, leader};
      if (const Creature& steed = steed_or_self(world, *leader); steed.id != id)
        retinue.followers = {steed.id};
      for (const CreatureId follower : game.rules().ask(std::move(retinue)).followers)
        leaders.emplace(follower, id);
    }
  }
  // Whoever follows a follower has a turn of its own.
  const auto all = leaders;
  std::erase_if(leaders, [&](const auto& entry) { return all.contains(entry.second); });
  return leaders;
}

/// The mounts of those in the fight, and their former followers, that have no turn at all.
std::vector<const Creature*> left_without_turn(const World& world, const Fight& fight,
                                               const std::map<CreatureId, CreatureId>& leaders) {
  std::vector<const Creature*> loose;
  const auto add = [&](CreatureId id) {
    const auto* creature = world.find<Creature>(id);
    if (creature != nullptr && creature->scene == fight.id && life_of(*creature) != Life::dead &&
        !leaders.contains(id) && !has_own_place(fight, id) &&
        std::ranges::count(loose, creature) == 0)
      loose.push_back(creature);
  };
  for (const auto& [follower, leader] : fight.leaders) {
    if (has_own_place(fight, leader)) add(follower);
  }
  for (const Squad& squad : fight.squads) {
    for (const Creature* member : members_of(world, fight, squad)) {
      if (member->mount) add(*member->mount);
    }
  }
  return loose;
}

void gather_followers_in(Play& play, SceneId scene) {
  World& world = play.world();
  const auto leaders = leaders_in(play.game(), world.get<Fight>(scene));
  for (const Creature* loose : left_without_turn(world, world.get<Fight>(scene), leaders))
    join_fight(play, *loose);
  if (leaders.empty() && world.get<Fight>(scene).leaders.empty()) return;

  Fight fight = world.get<Fight>(scene);
  const auto former = std::exchange(fight.leaders, leaders);
  world.put(fight);
  for (const auto& [follower, leader] : former) {
    if (!leaders.contains(follower) && !has_own_place(fight, follower)) stand_down(play, follower);
  }
  if (!fight.begun) return;
  for (const Creature* member : current_members(world, fight)) {
    if (!leaders.contains(member->id) || member->spent.round == fight.round ||
        world.find<Creature>(member->id) == nullptr)
      continue;
    for (const Use& use : start_turn_of(play, *member, fight)) make_impacts(play, use);
  }
}

}  // namespace

void gather_followers(Play& play) {
  std::vector<SceneId> scenes;
  for (const Fight& fight : play.world().all<Fight>()) scenes.push_back(fight.id);
  for (const SceneId scene : scenes) gather_followers_in(play, scene);
}

}  // namespace earshot
