#include "engine/combat/ageing.hpp"

#include "engine/combat/castings.hpp"
#include "engine/combat/harm.hpp"
#include "engine/combat/influences.hpp"
#include "engine/combat/supplies.hpp"
#include "engine/rules/moments.hpp"

namespace earshot {

bool age(Play& play, CreatureId id, int minutes) {
  if (const auto* away = play.world().find<Creature>(id);
      away != nullptr && play.rules().is(Effect::absent, *away))
    return false;
  const int rounds = minutes * rounds_per_minute;
  for (const Casting* casting : castings_of(play.world(), id)) age_casting(play, *casting, rounds);
  age_influences(play, id, rounds, [](const Influenced&) { return true; });
  // Nobody lets itself burn for a minute.
  end_influences(play, id, InfluenceKind::aflame);
  return play.world().find<Creature>(id) != nullptr;
}

void let_time_pass(Play& play, CreatureId id, int minutes) {
  if (!age(play, id, minutes)) return;
  const auto* creature = &play.world().get<Creature>(id);
  recharge(play, id, Recharge::turn);
  if (creature->readied && creature->readied->casting)
    end_casting(play, *creature->readied->casting);
  play.edit(id, [](Creature& one) {
    one.vitals.resting = false;
    one.readied.reset();
  });
  play.rules().ask(TimePasses{&play, id, minutes});
  while (life_of(play.world().get<Creature>(id)) == Life::dying) roll_death_save(play, id);
  if (play.rules().the_stable_come_round &&
      life_of(play.world().get<Creature>(id)) == Life::stable && minutes >= minutes_per_hour &&
      play.roll("d4", creature->name, "waking").value().total * minutes_per_hour <= minutes) {
    heal(play, id, 1);
  }
}

void end_the_fleeting(Play& play, CreatureId id) {
  end_influences(play, id, [](const Influenced& one) { return one.influence.rounds == 1; });
  for (const Casting* casting : castings_of(play.world(), id)) {
    if (casting->rounds == 1 || casting->readied) end_casting(play, casting->id);
  }
}

}  // namespace earshot
