// Rests, and the other ways in which the DM moves the clock.

#include "engine/combat/ageing.hpp"
#include "engine/combat/exhaustion.hpp"
#include "engine/combat/forms.hpp"
#include "engine/combat/harm.hpp"
#include "engine/combat/hazards.hpp"
#include "engine/combat/influences.hpp"
#include "engine/combat/order.hpp"
#include "engine/combat/supplies.hpp"
#include "engine/commands/checks.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/play/clock.hpp"
#include "engine/rules/moments.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

constexpr int short_rest_minutes = minutes_per_hour;
constexpr int long_rest_minutes = 8 * minutes_per_hour;
constexpr int most_minutes = 365 * minutes_per_day;

int minutes_of(protocol::RestKind kind) {
  return kind == protocol::RestKind::long_rest ? long_rest_minutes : short_rest_minutes;
}

void finish_short_rest(Play& play, CreatureId id) {
  const CharacterClass* its_class = Combatant{play.game(), id}.its_class();
  recharge(play, id, Recharge::short_rest);
  play.edit(id, [&](Creature& creature) {
    creature.vitals.resting = true;
    if (its_class != nullptr && its_class->short_rest_slots) creature.vitals.slots_spent.clear();
  });
}

/// It gives back half of the Hit Dice, and at least one.
void finish_long_rest(Play& play, CreatureId id, bool eases_exhaustion) {
  if (life_of(play.world().get<Creature>(id)) == Life::stable) regain(play, id, 1);
  if (life_of(play.world().get<Creature>(id)) == Life::dead) return;
  undergo(play, id, Occurrence::is_healed);
  if (eases_exhaustion && play.world().get<Creature>(id).under(InfluenceKind::deprived) == nullptr)
    add_exhaustion(play, id, -play.rules().exhaustion.per_level);
  const Combatant self{play.game(), id};
  const Vitals& old = self.creature().vitals;
  const int regained = std::max(1, self.derived().hit_dice.count / 2);
  play.edit(id, [&](Creature& creature) {
    creature.vitals = {.hit_points = self.derived().max_hit_points,
                       .exhaustion = old.exhaustion,
                       .hit_dice_spent = std::max(0, old.hit_dice_spent - regained)};
  });
}

/// A long rest does nothing for whoever starts it without a hit point, unless only that wakes it.
void rest(Play& play, const Creature& creature, protocol::RestKind kind,
          const LongRestBegins& terms) {
  const bool is_long = kind == protocol::RestKind::long_rest;
  let_time_pass(play, creature.id, minutes_of(kind));
  const auto* rested = play.world().find<Creature>(creature.id);
  if (rested == nullptr || life_of(*rested) == Life::dead) return;
  play.edit(creature.id, [](Creature& one) { one.hiding.reset(); });
  const bool benefits = is_long && !terms.denied.contains(creature.id) &&
                        (life_of(creature) == Life::up || !play.rules().the_stable_come_round);
  if (is_long) revert(play, creature.id);
  play.recount(Doing{.subject = &creature,
                     .predicate = benefits ? "finishes a long rest" : "finishes a short rest",
                     .audience = Audience::holder});
  if (benefits) {
    finish_long_rest(play, creature.id, terms.eases_exhaustion);
  } else {
    finish_short_rest(play, creature.id);
  }
  play.rules().ask(Rested{&play, creature.id, kind});
}

}  // namespace

Result<Reply> handle(Play& play, const protocol::Rest& command) {
  auto group = play.actor().own_creatures(command.creatures);
  if (!group) return refusal_of(group);
  for (const Creature* creature : *group) {
    if (fight_of(play.world(), *creature) != nullptr)
      return refuse("{} is in a fight.", creature->name);
  }
  play.begin_deed(group->front()->scene, "the rest");
  LongRestBegins terms{&play, &*group, command.safe};
  if (command.kind == protocol::RestKind::long_rest) terms = play.rules().ask(terms);
  spend_minutes(play, *group, minutes_of(command.kind));
  for (const Creature* creature : *group) rest(play, *creature, command.kind, terms);
  if (command.kind == protocol::RestKind::long_rest &&
      std::ranges::any_of(*group, &Creature::is_with_party))
    begin_day_of_travel(play.world());
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::PassTime& command) {
  const auto scene = play.actor().scene(command.scene);
  if (!scene) return refusal_of(scene);
  if (auto valid = check_within(command.minutes, 1, most_minutes, "The minutes"); !valid)
    return refusal_of(valid);
  if (play.world().find<Fight>((*scene)->id) != nullptr) return refuse("End the fight first.");
  play.begin_deed((*scene)->id, "the passing of time");
  std::vector<const Creature*> present;
  for (const Creature& creature : play.world().all<Creature>()) {
    if (creature.scene == (*scene)->id) present.push_back(&creature);
  }
  if (std::ranges::none_of(present, &Creature::is_with_party))
    age_hazards(play, (*scene)->id, command.minutes * rounds_per_minute);
  spend_minutes(play, present, command.minutes);
  for (const Creature* creature : present) let_time_pass(play, creature->id, command.minutes);
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::EditCalendar& command) {
  auto clock = play.world().only<Clock>();
  Calendar& calendar = clock.calendar;
  calendar.minutes = command.minutes.value_or(calendar.minutes);
  calendar.fare = command.fare.value_or(calendar.fare);
  calendar.hot = command.hot.value_or(calendar.hot);
  if (calendar.minutes < 0 || calendar.minutes / minutes_per_day >= limits::days)
    return refuse("The day must be from 1 to {}.", limits::days);
  if (command.minutes) clock.seconds = 0;
  play.begin_deed(std::nullopt,
                  command.minutes ? "setting the clock" : "the change to the party's fare");
  play.world().put(clock);
  return Reply{};
}

}  // namespace earshot
