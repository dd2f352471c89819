#include "engine/commands/lifting.hpp"

#include <deque>
#include <set>

#include "engine/combat/pushing.hpp"
#include "engine/combat/riding.hpp"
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
  carry_rider(play.world(), lifted);
}

/// `passed` gets a pair for each creature whose place it would otherwise have taken.
std::optional<Creature> first_free_place(const Play& play, const Creature& creature, SceneId scene,
                                         Square start, std::set<Pair>& passed) {
  std::deque<Square> queue{start};
  std::set<Square> queued{start};
  for (; !queue.empty(); queue.pop_front()) {
    Creature there = put_down(creature, scene, queue.front());
    if (check_footing(play, there) && is_in_one_piece(play.stage(scene).walls, there.space()))
      return there;
    if (const Creature* other = obstacle_to(play.game().world(), there))
      passed.insert({creature.id, other->id});
    for (const Square direction : directions) {
      const Square next = queue.front() + direction;
      const bool open =
          stride(play.stage(scene).walls, Size::medium, {queue.front()}, next).has_value();
      if (open && queued.insert(next).second) queue.push_back(next);
    }
  }
  return {};
}

}  // namespace

std::optional<Creature> put_down_near(const Play& play, const Creature& creature, SceneId scene,
                                      Square start) {
  std::set<Pair> passed;
  return first_free_place(play, creature, scene, start, passed);
}

bool lift_near(Play& play, const Creature& creature, const Scene& scene, Square to) {
  if (const Creature* mount = mount_of(play.world(), creature))
    return lift_near(play, *mount, scene, to);
  Occasion arrival;
  const auto lifted = first_free_place(play, creature, scene.id,
                                       square_at(centre_of(to), scene.size), arrival.found);
  if (!lifted) return false;
  if (creature.rider) {
    for (const Pair& pair : std::set{arrival.found})
      arrival.found.insert({*creature.rider, pair.target});
  }
  lift(play, *lifted);
  // Its player knows where it meant to stand, and so finds out whoever was there.
  if (!play.actor().is_dm()) play.perceive(arrival);
  return true;
}

Result<> lift_together(Play& play, const std::vector<const Creature*>& group, Square by) {
  std::vector<const Creature*> bodies;
  bodies.reserve(group.size());
  for (const Creature* creature : group) bodies.push_back(&mount_or_self(play.world(), *creature));
  for (const Creature* body : bodies)
    lift(play, put_down(*body, body->scene, body->stance.at + by));
  for (const Creature* body : bodies) {
    if (auto footing = check_footing(play, play.world().get<Creature>(body->id)); !footing)
      return footing;
  }
  play.perceive({.stagecraft = true});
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
  const Creature& body = mount_or_self(play.world(), **creature);
  if (!squares_of((*scene)->size).contains(command.to))
    return refuse("{} would be off the map.", body.name);
  const Creature lifted =
      put_down(body, (*scene)->id, command.to + body.stance.at - (*creature)->stance.at);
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
  std::vector<const Creature*> party;
  std::ranges::copy_if(play.actor().eyes(), std::back_inserter(party), &Creature::is_with_party);
  const auto group = command.creatures ? play.actor().own_creatures(*command.creatures) : party;
  if (!group) return refusal_of(group);
  if (group->empty()) return refuse("Nobody is in the party yet.");

  play.begin_deed((*scene)->id,
                  command.creatures ? "bringing some of the party" : "bringing the party");
  for (const Creature* member : *group) {
    if (!lift_near(play, *member, **scene, command.to))
      return refuse("There is no room there for {}.", member->name);
  }
  play.perceive({.stagecraft = true});
  return Reply{};
}

}  // namespace earshot
