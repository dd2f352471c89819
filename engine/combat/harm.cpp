#include "engine/combat/harm.hpp"

#include "engine/combat/castings.hpp"
#include "engine/combat/exhaustion.hpp"
#include "engine/combat/forms.hpp"
#include "engine/combat/influences.hpp"
#include "engine/combat/rolls.hpp"
#include "engine/rules/moments.hpp"
#include "protocol/shapes.hpp"

namespace earshot {
namespace {

void tell(Play& play, CreatureId id, std::string predicate,
          Audience audience = Audience::onlookers) {
  play.recount(Doing{.subject = &play.world().get<Creature>(id),
                     .predicate = std::move(predicate),
                     .audience = audience});
}

bool is_immune(const Combatant& victim, const Defences& defences, DamageType type, bool magical) {
  return defences.immunities.contains(type) ||
         (!magical && defences.mundane_immunities.contains(type)) ||
         std::ranges::any_of(victim.causes(), [&](const Cause& cause) {
           return cause.modifiers->immunities.contains(type) ||
                  (!magical && cause.modifiers->mundane_immunities.contains(type));
         });
}

bool resists(const Combatant& victim, const Defences& defences, DamageType type, bool magical) {
  return defences.resistances.contains(type) || victim.is(Effect::resists_all) ||
         (!magical && defences.mundane_resistances.contains(type)) ||
         std::ranges::any_of(victim.causes(), [&](const Cause& cause) {
           return cause.modifiers->resistances.contains(type);
         });
}

bool absorbs(const Combatant& victim, DamageType type) {
  return std::ranges::any_of(
      victim.causes(), [&](const Cause& cause) { return cause.modifiers->absorbs.contains(type); });
}

/// Adds one wound to what is dealt, and what is left of it to what is taken. Gives what it heals.
int suffer(Wounding& wounding, const Combatant& victim, Wound wound, bool magical) {
  wound.amount = std::max(0, wound.amount);
  wounding.dealt += wound.amount;
  if (wound.type) {
    const Defences defences = victim.statistics().defences.value_or(Defences{});
    const DamageType type = *wound.type;
    const std::string& name = protocol::name_of(type);
    wounding.types.insert(type);
    const bool absorbed = absorbs(victim, type);
    const bool immune = is_immune(victim, defences, type, magical);
    const bool resisted = resists(victim, defences, type, magical);
    if (immune || (absorbed && resisted)) {
      wounding.reasons.push_back("immune to " + name);
      return immune && absorbed ? wound.amount / 2 : 0;
    }
    if (resisted || absorbed) {
      wound.amount /= 2;
      wounding.reasons.push_back("resists " + name);
    }
    if (defences.vulnerabilities.contains(type)) {
      wound.amount *= 2;
      wounding.reasons.push_back("vulnerable to " + name);
    }
  }
  wounding.taken += wound.amount;
  return 0;
}

/// Defences apply to all the damage of one type together.
std::vector<Wound> by_type(const std::vector<Wound>& wounds) {
  std::vector<Wound> sums;
  for (const Wound& wound : wounds) {
    const auto same = std::ranges::find(sums, wound.type, &Wound::type);
    if (same == sums.end()) {
      sums.push_back(wound);
    } else {
      same->amount += wound.amount;
    }
  }
  return sums;
}

void fail_death_saves(Play& play, CreatureId id, int failures) {
  play.edit(id, [&](Creature& creature) {
    creature.vitals.stable = false;
    creature.vitals.failures += failures;
  });
  if (play.world().get<Creature>(id).vitals.failures >= deciding_saves) kill(play, id);
}

/// `beyond` is the damage that is left over.
void fall(Play& play, CreatureId id, int beyond, bool critical) {
  const Combatant victim{play.game(), id};
  const Creature& creature = victim.creature();
  const bool dies = creature.side != Side::party || beyond >= victim.derived().max_hit_points;
  if (DropsToZero drop = play.rules().ask(DropsToZero{&victim, beyond, dies}); drop.dies) {
    kill(play, id, std::move(drop.reasons));
  } else if (creature.vitals.hit_points == 0 && victim.is(Effect::holds_on)) {
    return;
  } else if (creature.conditions.contains(unconscious) && creature.vitals.hit_points == 0) {
    if (beyond == 0) return;
    tell(play, id, critical ? "fails two death saves" : "fails a death save");
    fail_death_saves(play, id, critical ? 2 : 1);
  } else {
    play.edit(id, [](Creature& fallen) { fallen.vitals.hit_points = 0; });
    let_fall(play, id);
  }
}

void lose_hit_points(Play& play, CreatureId id, int amount, bool critical) {
  const int beyond = amount - play.world().get<Creature>(id).vitals.hit_points;
  if (beyond < 0) {
    play.edit(id, [&](Creature& creature) { creature.vitals.hit_points = -beyond; });
  } else if (!revert(play, id)) {
    fall(play, id, beyond, critical);
  } else if (beyond > 0) {
    lose_hit_points(play, id, beyond, critical);
  }
}

void test_concentration(Play& play, CreatureId id, int damage) {
  const auto& caster = play.world().get<Creature>(id);
  const Casting* casting = concentration_of(play.world(), id);
  if (casting == nullptr || play.rules().is(Effect::incapacitated, caster)) return;
  const Difficulty least = play.rules().ask(Difficulty{Difficulty::Of::concentration});
  const int dc = std::max(least.dc, damage / 2);
  Rolled rolled = roll_test(play, caster, {.ability = Ability::constitution, .save = true});
  rolled.reasons.insert(rolled.reasons.end(), least.reasons.begin(), least.reasons.end());
  const bool kept = reaches(rolled, dc);
  play.recount(Doing{.subject = &caster,
                     .predicate = kept ? "keeps concentrating" : "loses concentration",
                     .audience = Audience::friends,
                     .roll = rolled.result,
                     .reasons = rolled.reasons,
                     .dc = dc});
  if (!kept) end_casting(play, casting->id);
}

}  // namespace

int harm(Play& play, CreatureId victim, Harm harm) {
  if (harm.wounds.empty() || life_of(play.world().get<Creature>(victim)) == Life::dead) return 0;
  play.rules().ask(Harming{&play, victim, &harm});
  const Combatant before{play.game(), victim};
  Wounding wounding{&before.creature()};
  int healing = 0;
  for (const Wound& wound : by_type(harm.wounds))
    healing += suffer(wounding, before, wound, harm.magical);
  const int taken = wounding.taken;
  const int absorbed = std::min(taken, before.creature().vitals.temporary_hit_points);
  if (absorbed > 0) wounding.reasons.push_back(fmt::format("{} temporary", absorbed));
  play.recount(wounding);
  if (healing > 0) heal(play, victim, healing);
  if (taken == 0) return 0;

  play.edit(victim, [&](Creature& creature) {
    creature.vitals.temporary_hit_points -= absorbed;
    creature.stir();
  });
  undergo(play, victim, Occurrence::is_harmed);
  if (taken > absorbed) lose_hit_points(play, victim, taken - absorbed, harm.critical);
  test_concentration(play, victim, taken);
  return taken;
}

void regain(Play& play, CreatureId id, int hit_points, bool by_death_save) {
  const Life before = life_of(play.world().get<Creature>(id));
  play.edit(id, [&](Creature& creature) { creature.regain(hit_points); });
  undergo(play, id, Occurrence::is_healed);
  if (before == Life::dying || before == Life::stable)
    play.rules().ask(Waking{&play, id, by_death_save});
}

void heal(Play& play, CreatureId patient, int amount, bool by_death_save) {
  const Combatant before{play.game(), patient};
  const Creature& creature = before.creature();
  if (life_of(creature) == Life::dead) return;
  const int room = before.derived().max_hit_points - creature.vitals.hit_points;
  Healing healing{&creature, std::max(0, amount)};
  if (!before.is(Effect::no_healing)) healing.regained = std::clamp(room, 0, healing.given);
  play.recount(healing);
  if (healing.regained > 0) regain(play, patient, healing.regained, by_death_save);
}

void grant_temporary_hit_points(Play& play, CreatureId creature, int amount) {
  if (amount <= play.world().get<Creature>(creature).vitals.temporary_hit_points) return;
  tell(play, creature, fmt::format("has {} temporary hit points", amount), Audience::holder);
  play.edit(creature, [&](Creature& one) { one.vitals.temporary_hit_points = amount; });
}

void set_hit_points(Play& play, CreatureId id, int hit_points) {
  const int change = hit_points - play.world().get<Creature>(id).vitals.hit_points;
  if (change < 0) lose_hit_points(play, id, -change, /*critical=*/false);
  if (change > 0) regain(play, id, change);
}

void let_fall(Play& play, CreatureId id, std::string_view declined) {
  if (!play.rules().ask(Falling{&play, id, declined}).postponed) knock_out(play, id);
}

void knock_out(Play& play, CreatureId id) {
  tell(play, id, "falls, dying");
  play.edit(id, [](Creature& fallen) {
    fallen.conditions.insert({unconscious, prone});
    fallen.stance.peek.reset();
  });
}

void stabilise(Play& play, CreatureId id) {
  if (life_of(play.world().get<Creature>(id)) != Life::dying) return;
  tell(play, id, "is stable");
  play.edit(id, [](Creature& creature) {
    creature.vitals.stable = true;
    creature.vitals.successes = creature.vitals.failures = 0;
  });
}

void revive(Play& play, CreatureId id) {
  if (life_of(play.world().get<Creature>(id)) != Life::dead) return;
  tell(play, id, "returns to life");
  const ExhaustionScale& scale = play.rules().exhaustion;
  if (exhaustion_of(play.rules(), play.world().get<Creature>(id)) == scale.fatal())
    set_exhaustion(play, id, scale.fatal() - scale.per_level);
  play.edit(id, [](Creature& creature) {
    creature.vitals.hit_points = 0;
    creature.conditions.insert(prone);
    creature.regain(1);
  });
}

void kill(Play& play, CreatureId id, std::vector<std::string> reasons) {
  play.recount(Doing{.subject = &play.world().get<Creature>(id),
                     .predicate = "dies",
                     .reasons = std::move(reasons)});
  revert(play, id);
  play.edit(id, [](Creature& creature) {
    creature.vitals.hit_points = creature.vitals.temporary_hit_points = 0;
    creature.conditions = {dead};
    std::erase_if(creature.influences,
                  [](const Influenced& one) { return !one.influence.lasting; });
    creature.hiding.reset();
    creature.stance.peek.reset();
  });
}

void roll_death_save(Play& play, CreatureId id) {
  const Combatant dying{play.game(), id};
  Odds odds;
  weigh(odds, dying, {Matter::save, Matter::death_save});
  Difficulty needed = play.rules().ask(Difficulty{Difficulty::Of::death_save});
  for (std::string& reason : needed.reasons) odds.add(Mode::normal, std::move(reason));
  const Rolled rolled = roll_d20(play, dying.creature(), odds, "Death save");
  const bool success = comes_off(rolled, needed.dc);
  play.recount(Doing{.subject = &dying.creature(),
                     .predicate = success ? "makes a death save" : "fails a death save",
                     .audience = Audience::friends,
                     .roll = rolled.result,
                     .reasons = rolled.reasons});
  if (rolled.natural == 20) {
    heal(play, id, 1, /*by_death_save=*/true);
  } else if (!success) {
    fail_death_saves(play, id, rolled.natural == 1 ? 2 : 1);
  } else if (dying.creature().vitals.successes + 1 >= deciding_saves) {
    stabilise(play, id);
  } else {
    play.edit(id, [](Creature& creature) { ++creature.vitals.successes; });
  }
}

}  // namespace earshot
