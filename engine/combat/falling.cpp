#include "engine/combat/falling.hpp"

#include <algorithm>
#include <vector>

#include "engine/combat/combatant.hpp"
#include "engine/combat/harm.hpp"
#include "engine/combat/hazards.hpp"
#include "engine/combat/influences.hpp"
#include "engine/combat/riding.hpp"
#include "engine/combat/zones.hpp"

namespace earshot {
namespace {

/// Magic holds up even one that is prone or cannot move.
bool stays_up(const Combatant& flier) {
  const auto grants_flight = [](const Influenced* one) {
    return one->influence.speeds.contains(Gait::fly);
  };
  const Speeds& speeds = flier.derived().speeds;
  return std::ranges::any_of(flier.influences(), grants_flight) ||
         (speeds.contains(Gait::fly) && !flier.is(Effect::immobile) && !flier.is(Effect::lying));
}

}  // namespace

void land_hard(Play& play, CreatureId id, Feet drop) {
  const auto& creature = play.world().get<Creature>(id);
  play.recount(Doing{.subject = &creature, .predicate = fmt::format("falls {} ft", count(drop))});
  if (const int dice = dice_of_fall(drop); dice > 0) {
    const auto roll = play.roll(fmt::format("{}d6 # Damage", dice), creature.name, "fall").value();
    play.recount(Dealing{nullptr, &creature, roll});
    const bool hurts =
        harm(play, id, {{{static_cast<int>(roll.total), DamageType::bludgeoning}}}) > 0;
    const auto* fallen = play.world().find<Creature>(id);
    if (hurts && fallen != nullptr && life_of(*fallen) != Life::dead) impose(play, id, {prone});
  }
  if (creature.rider && play.world().find<Creature>(*creature.rider) != nullptr)
    land_hard(play, *creature.rider, drop);
}

void fall_down(Play& play, CreatureId id) {
  Creature fallen = play.world().get<Creature>(id);
  const Feet height = std::exchange(fallen.stance.elevation, 0_ft);
  fallen.aloft = false;
  play.world().put(fallen);
  carry_rider(play.world(), fallen);
  play.perceive();
  land_hard(play, id, height + footing_under(play.game(), fallen).drop);
  if (height > 0_ft) enter_hazards(play, id, {.elevation = height}, /*slow=*/false);
}

void keep_fliers_up(Play& play, const std::vector<CreatureId>& creatures) {
  std::vector<const Creature*> falling;
  for (const CreatureId id : creatures) {
    const auto* flier = play.world().find<Creature>(id);
    if (flier == nullptr || !flier->aloft) continue;
    if (flier->stance.elevation == 0_ft) {
      play.edit(id, [](Creature& landed) { landed.aloft = false; });
    } else if (!stays_up({play.game(), *flier})) {
      falling.push_back(flier);
    }
  }
  sort_west_to_east(falling);
  for (const Creature* creature : falling) {
    if (play.world().find<Creature>(creature->id) != nullptr) fall_down(play, creature->id);
  }
}

}  // namespace earshot
