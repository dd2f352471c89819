#include <deque>
#include <set>

#include "engine/combat/summoning.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/movement/stride.hpp"
#include "engine/play/steps.hpp"

namespace earshot {
namespace {

Creature put_down(Creature creature, SceneId scene, Square at) {
  if (creature.scene != scene) {
    creature.hiding.reset();
    creature.overrulings.clear();
  }
  creature.scene = scene;
  creature.stance = {at, creature.stance.elevation};
  return creature;
}

void lift(Play& play, const Creature& lifted) {
  call_off_walk(play.world(), lifted.id);
  play.world().put(lifted);
}

}  // namespace

std::optional<Creature> put_down_near(const Play& play, const Creature& creature, SceneId scene,
                                      Square start) {
  std::deque<Square> queue{start};
  std::set<Square> queued{start};
  for (; !queue.empty(); queue.pop_front()) {
    Creature there = put_down(creature, scene, queue.front());
    if (check_footing(play, there) && is_in_one_piece(play.stage(scene).walls, there.space()))
      return there;
    for (const Square direction : directions) {
      const Square next = queue.front() + direction;
      const bool open =
          stride(play.stage(scene).walls, Size::medium, {queue.front()}, next).has_value();
      if (open && queued.insert(next).second) queue.push_back(next);
    }
  }
  return {};
}

Result<> check_footing(const Play& play, const Creature& creature) {
  const WallIndex& walls = play.stage(creature.scene).walls;
  const Space space = creature.space();
  if (!space.fits(walls.size())) return refuse("{} would be off the map.", creature.name);
  if (!can_stand(walls, space)) return refuse("{} cannot stand on a wall.", creature.name);
  if (const Creature* other = obstacle_to(play.game().world(), creature))
    return refuse("{} is standing there.", other->name);
  return {};
}

Result<Reply> handle(Play& play, const protocol::Lift& command) {
  const auto creature = play.actor().own_creature(command.creature);
  if (!creature) return refusal_of(creature);
  const auto scene = play.actor().scene(command.scene);
  if (!scene) return refusal_of(scene);
  const Creature lifted = put_down(**creature, (*scene)->id, command.to);
  if (const auto footing = check_footing(play, lifted); !footing) return refusal_of(footing);

  play.begin_deed(lifted.scene, "lifting " + lifted.name);
  lift(play, lifted);
  play.perceive({.stagecraft = true});
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::BringParty& command) {
  const auto scene = play.actor().scene(command.scene);
  if (!scene) return refusal_of(scene);
  if (!squares_of((*scene)->size).contains(command.to)) return refuse("That is off the map.");
  if (std::ranges::none_of(play.actor().eyes(), &Creature::is_with_party)) {
    return refuse("Nobody is in the party yet.");
  }

  play.begin_deed((*scene)->id, "bringing the party");
  for (const Creature* member : play.actor().eyes()) {
    if (!member->is_with_party()) continue;
    const auto lifted = put_down_near(play, *member, (*scene)->id, command.to);
    if (!lifted) return refuse("There is no room there for {}.", member->name);
    lift(play, *lifted);
  }
  play.perceive({.stagecraft = true});
  return Reply{};
}

}  // namespace earshot
