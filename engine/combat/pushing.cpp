#include "engine/combat/pushing.hpp"

#include "engine/combat/falling.hpp"
#include "engine/combat/hazards.hpp"
#include "engine/combat/riding.hpp"
#include "engine/combat/summoning.hpp"
#include "engine/combat/zones.hpp"
#include "engine/movement/stride.hpp"

namespace earshot {

bool force_to(Play& play, const Creature& moved) {
  const auto& before = play.world().get<Creature>(moved.id);
  play.world().put(moved);
  carry_rider(play.world(), moved);
  play.perceive();
  const bool drops =
      footing_under(play.game(), moved).is_pit() && !footing_under(play.game(), before).is_pit();
  if (drops) fall_down(play, moved.id);
  return !enter_hazards(play, moved.id, before.space(), /*slow=*/false) && !drops;
}

void push(Play& play, CreatureId id, Square direction, Feet distance) {
  const World& world = play.world();
  shake_rider(play, id, "pushed");
  if (world.find<Creature>(id) == nullptr || world.get<Creature>(id).mount) return;

  const Square start = world.get<Creature>(id).stance.at;
  for (int left = count(distance); left >= count(square_side); left -= count(square_side)) {
    Creature pushed = world.get<Creature>(id);
    const auto step = stride(play.stage(pushed.scene).walls, pushed.size, pushed.stance,
                             pushed.stance.at + direction);
    if (!step) break;
    pushed.stance = step->stance;
    if (obstacle_to(world, pushed) != nullptr || !force_to(play, pushed)) break;
  }
  const auto* mount = world.find<Creature>(id);
  if (mount != nullptr && mount->rider && mount->stance.at != start)
    shake_rider(play, *mount->rider, "its mount is pushed");
}

const Creature* obstacle_to(const World& world, const Creature& creature) {
  if (creature.veiled || is_figment(creature) || is_on_stage(world, creature)) return nullptr;
  for (const Creature& other : world.all<Creature>()) {
    if (other.id != creature.id && !creature.rides_with(other.id) &&
        other.scene == creature.scene && other.takes_up_room() && !is_figment(other) &&
        other.space().overlaps(creature.space())) {
      return &other;
    }
  }
  return nullptr;
}

}  // namespace earshot
