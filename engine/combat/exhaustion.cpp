#include "engine/combat/exhaustion.hpp"

#include "engine/combat/combatant.hpp"
#include "engine/combat/harm.hpp"

namespace earshot {

int exhaustion_of(const Rules& rules, const Creature& creature) {
  const ExhaustionScale& scale = rules.exhaustion;
  const int eased = creature.half_exhausted ? scale.per_level / 2 : 0;
  return std::clamp((creature.vitals.exhaustion * scale.per_level) - eased, 0, scale.fatal());
}

void set_exhaustion(Play& play, CreatureId id, int count) {
  const ExhaustionScale& scale = play.rules().exhaustion;
  play.edit(id, [&](Creature& creature) {
    creature.vitals.exhaustion = (count + scale.per_level - 1) / scale.per_level;
    creature.half_exhausted = count % scale.per_level != 0;
    const int most = Combatant{play.game(), creature}.derived().max_hit_points;
    creature.vitals.hit_points = std::min(creature.vitals.hit_points, most);
  });
  if (count >= scale.fatal() && life_of(play.world().get<Creature>(id)) != Life::dead)
    kill(play, id);
}

void add_exhaustion(Play& play, CreatureId id, int count, std::vector<std::string> reasons) {
  const ExhaustionScale& scale = play.rules().exhaustion;
  const auto& creature = play.world().get<Creature>(id);
  const int before = exhaustion_of(play.rules(), creature);
  const int after = std::clamp(before + count, 0, scale.fatal());
  if (after == before && (count <= 0 || life_of(creature) == Life::dead)) return;
  play.recount(Doing{.subject = &creature,
                     .predicate = fmt::format("has {} {}{} of exhaustion", after, scale.unit,
                                              after == 1 ? "" : "s"),
                     .audience = Audience::holder,
                     .reasons = std::move(reasons)});
  set_exhaustion(play, id, after);
}

}  // namespace earshot
