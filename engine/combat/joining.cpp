#include "engine/combat/joining.hpp"

#include "engine/combat/ageing.hpp"
#include "engine/combat/influences.hpp"
#include "engine/combat/order.hpp"
#include "engine/combat/rolls.hpp"
#include "engine/combat/supplies.hpp"
#include "engine/play/steps.hpp"
#include "engine/rules/moments.hpp"

namespace earshot {
namespace {

void take_out(Fight& fight, CreatureId creature) {
  for (Squad& squad : fight.squads) std::erase(squad.members, creature);
}

}  // namespace

int roll_initiative(Play& play, const Creature& creature) {
  const Combatant self{play.game(), creature};
  Odds odds = odds_of(self, {.ability = Ability::dexterity}, {Matter::initiative});
  odds.bonus += self.derived().initiative - self.derived().modifiers.at(Ability::dexterity);
  const Rolled rolled = roll_d20(play, creature, odds, "Initiative");
  play.recount(Doing{.subject = &creature,
                     .predicate = "rolls initiative",
                     .audience = Audience::friends,
                     .roll = rolled.result,
                     .reasons = rolled.reasons});
  return rolled.total;
}

void take_by_surprise(Play& play, CreatureId id) {
  bestow(
      play, id,
      {.influence = {.name = "Surprised",
                     .modifiers = Modifiers{.effects = {Effect::no_actions, Effect::no_reactions},
                                            .bonuses = {{Matter::speed, "-999"}}},
                     .rounds = 1,
                     .tick = Tick::own_turn_ends}});
}

void enter_order(Play& play, Fight& fight, const Entering& entering) {
  Squad squad{.initiative = entering.initiative.value()};
  for (const Creature* member : entering.members) {
    const bool is_new = fight_of(play.world(), *member) == nullptr;
    if (is_new) call_off_walk(play.world(), member->id);
    take_out(fight, member->id);
    squad.members.push_back(member->id);
    play.edit(member->id, [&](Creature& creature) {
      creature.idle = creature.vitals.resting = false;
      if (is_new) creature.spent = {};
    });
    if (is_new) play.rules().ask(JoinsOrLeavesFight{&play, member->id});
    if (entering.surprised) take_by_surprise(play, member->id);
  }
  const auto place = std::ranges::find_if(
      fight.squads, [&](const Squad& other) { return other.initiative < squad.initiative; });
  if (std::cmp_less_equal(place - fight.squads.begin(), fight.current) &&
      place != fight.squads.end())
    ++fight.current;
  fight.squads.insert(place, std::move(squad));
}

void drop_empty_squads(Fight& fight) {
  for (std::size_t i = fight.squads.size(); i-- > 0;) {
    if (!fight.squads[i].members.empty() || i == fight.current) continue;
    fight.squads.erase(fight.squads.begin() + static_cast<std::ptrdiff_t>(i));
    if (i < fight.current) --fight.current;
  }
}

void join_fight(Play& play, const Creature& creature) {
  Fight fight = play.world().get<Fight>(creature.scene);
  enter_order(play, fight, {.members = {&creature}, .initiative = roll_initiative(play, creature)});
  play.world().put(std::move(fight));
}

void leave_fight(Play& play, const Creature& creature) {
  const auto* found = play.world().find<Fight>(creature.scene);
  if (found == nullptr) return;
  Fight fight = *found;
  take_out(fight, creature.id);
  drop_empty_squads(fight);
  play.world().put(std::move(fight));
  stand_down(play, creature.id);
}

void stand_down(Play& play, CreatureId id) {
  end_the_fleeting(play, id);
  if (play.world().find<Creature>(id) == nullptr) return;
  recharge(play, id, Recharge::turn);
  play.edit(id, [](Creature& creature) {
    creature.spent = {};
    creature.readied.reset();
  });
  play.rules().ask(JoinsOrLeavesFight{&play, id});
}

}  // namespace earshot
