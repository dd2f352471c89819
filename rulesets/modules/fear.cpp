#include "engine/combat/attack_odds.hpp"
#include "engine/combat/influences.hpp"
#include "engine/combat/rolls.hpp"
#include "engine/movement/stride.hpp"
#include "engine/rules/moments.hpp"
#include "engine/rules/questions.hpp"
#include "rulesets/modules/states_of_mind.hpp"

namespace earshot::rulesets {
namespace {

constexpr const char* frightened = "frightened";
constexpr const char* turned = "turned";
constexpr const char* cowering = "cowering";

/// A fear that has no source is a fear of whatever it attacks.
bool fears(const Combatant& self, const Creature* other, bool if_nameless) {
  return std::ranges::any_of(self.causes(), [&](const Cause& cause) {
    if (cause.name != frightened && cause.name != turned) return false;
    return cause.source ? other != nullptr && cause.source == other->id &&
                              sees(self.game(), self.creature(), *other)
                        : if_nameless;
  });
}

void fear_spoils_the_attack(AttackTest& attack) {
  if (fears(*attack.assault->attacker, attack.target, true))
    attack.chances->odds.add(Mode::disadvantage, by_house_rule(frightened));
}

void fear_spoils_the_save(D20Test& save) {
  if (fears(*save.roller, save.against, false))
    save.odds.add(Mode::disadvantage, by_house_rule(frightened));
}

void turning_is_the_worst_fear(Bestowing& bestowing) {
  if (bestowing.influence->name == "Turned") bestowing.influence->conditions.insert(turned);
}

/// A spell that has its own saves keeps to those.
void save_against_fear(Play& play, const Creature& creature) {
  const Influenced* bringer = bringer_of(creature, frightened);
  if (!creature.has(frightened) || (bringer != nullptr && bringer->influence.save_ends) ||
      !passes(play, creature, {.ability = Ability::wisdom, .save = true}, dc_of(bringer),
              {by_house_rule("against fear")})) {
    return;
  }
  const int level = level_of(*play.rules().condition(frightened), creature);
  if (level > 1) return set_level(play, creature.id, frightened, level - 1);
  cure(play, creature.id, {frightened});
}

bool has_a_way_out(const Play& play, const Creature& creature, const Creature& source) {
  return std::ranges::any_of(directions, [&](Square direction) {
    const auto step = stride(play.stage(creature.scene).walls, creature.size, creature.stance,
                             creature.stance.at + direction);
    return step && steps_between(step->stance.space(creature.size), source.space()) >
                       steps_between(creature.space(), source.space());
  });
}

void flee_or_cower(Play& play, const Combatant& self) {
  const Creature& creature = self.creature();
  const Cause* terror = self.cause_of(Effect::flees);
  const bool knows_where = terror != nullptr && terror->source &&
                           track_of(play.world(), {creature.id, *terror->source}) != nullptr;
  if (knows_where &&
      !has_a_way_out(play, creature, play.world().get<Creature>(terror->source.value())))
    return impose(play, creature.id, {cowering});
  if (creature.has(cowering) && (terror == nullptr || terror->source))
    cure(play, creature.id, {cowering});
  if (terror == nullptr || play.world().get<Creature>(creature.id).has(cowering)) return;
  play.recount(Doing{.subject = &creature,
                     .predicate = self.is(Effect::panics) ? "must Dash, and flee as far as it can"
                                                          : "must flee as far as it can",
                     .audience = Audience::holder,
                     .reasons = {by_house_rule(std::string{terror->name})}});
}

/// No turn would start to end it.
void cowering_ends_with_the_fight(JoinsOrLeavesFight& fight) {
  if (fight.play->world().get<Creature>(fight.creature).has(cowering))
    cure(*fight.play, fight.creature, {cowering});
}

void fear_takes_its_turn(TurnStarts& turn) {
  Play& play = *turn.play;
  if (life_of(play.world().get<Creature>(turn.creature)) != Life::up) return;
  save_against_fear(play, play.world().get<Creature>(turn.creature));
  flee_or_cower(play, {play.game(), turn.creature});
}

}  // namespace

void add_fear(Rules& rules) {
  rules.on(fear_spoils_the_attack);
  rules.on(fear_spoils_the_save);
  rules.on(turning_is_the_worst_fear);
  rules.on(fear_takes_its_turn);
  rules.on(cowering_ends_with_the_fight);
}

}  // namespace earshot::rulesets
