#include "engine/combat/manoeuvres.hpp"

#include "engine/combat/actions.hpp"
#include "engine/combat/attack_odds.hpp"
#include "engine/combat/influences.hpp"
#include "engine/combat/powers.hpp"
#include "engine/combat/pushing.hpp"
#include "engine/combat/rolls.hpp"
#include "engine/play/belongings.hpp"
#include "engine/play/speaking.hpp"
#include "engine/sheet/weapons.hpp"

namespace earshot {
namespace {

using protocol::Test;

Skill better_skill(const Game& game, const Creature& creature) {
  const Derived derived = Combatant{game, creature}.derived();
  return derived.skills.at(Skill::acrobatics) > derived.skills.at(Skill::athletics)
             ? Skill::acrobatics
             : Skill::athletics;
}

int sizes_above(const Creature& a, const Creature& b) {
  return static_cast<int>(a.size) - static_cast<int>(b.size);
}

struct Attempt {
  std::string_view verb;  ///< As in "tries to shove".
  Test test;
  std::optional<Skill> opposed_by;   ///< Absent, the better of Athletics and Acrobatics.
  bool is_possible = true;           ///< The truth may rule it out.
  Odds odds;                         ///< Further reasons.
  bool is_held_fast = false;         ///< The other has advantage.
  std::optional<AttackRoll> attack;  ///< It is rolled in place of the test.
};

Rolled roll_attempt(Play& play, const Creature& creature, const Attempt& attempt) {
  const Combatant self{play.game(), creature.id};
  if (attempt.attack) {
    Odds odds{.bonus = attempt.attack->bonus};
    weigh(odds, self, matters_of(*attempt.attack));
    Rolled rolled = roll_d20(play, creature, odds, "Attack");
    undergo(play, creature.id, Occurrence::attacks);
    return rolled;
  }
  Odds odds = odds_of(self, attempt.test);
  odds.reasons.insert(odds.reasons.end(), attempt.odds.reasons.begin(), attempt.odds.reasons.end());
  return roll_test(play, creature, attempt.test, odds);
}

/// A tie leaves things as they are, and whoever is incapacitated does not resist.
bool wins(Play& play, const Creature& creature, const Creature& other, const Attempt& attempt) {
  play.edit(creature.id, [](Creature& one) {
    one.hiding.reset();
    one.stir();
  });
  make_heard(play, creature.id, Volume::normal, {{other.id, creature.id}});
  const Rolled own = roll_attempt(play, creature, attempt);
  std::optional<Rolled> theirs;
  if (!other.object && seems_able(Viewpoint::of_dm(play.game()), other)) {
    const Test test{.skill = attempt.opposed_by.value_or(better_skill(play.game(), other))};
    Odds against = odds_of({play.game(), other.id}, test);
    if (attempt.is_held_fast) against.add(Mode::advantage, "it is held in both hands");
    theirs = roll_test(play, other, test, against);
  }
  const bool won =
      attempt.is_possible && (!theirs || theirs->fails || reaches(own, theirs->total + 1));
  play.recount(Doing{.subject = &creature,
                     .predicate = fmt::format("tries to {}", attempt.verb),
                     .object = &other,
                     .outcome = won ? ", and succeeds" : ", and fails",
                     .is_felt = true,
                     .roll = own.result,
                     .reasons = own.reasons});
  if (theirs) {
    play.recount(Doing{.subject = &other,
                       .predicate = "resists",
                       .audience = Audience::friends,
                       .roll = theirs->result,
                       .reasons = theirs->reasons});
  }
  return won;
}

/// Nothing can be grappled or shoved that is more than one size larger.
Attempt by_force(std::string_view verb, const Creature& creature, const Creature& target) {
  return {verb, {.skill = Skill::athletics}, std::nullopt, sizes_above(target, creature) <= 1};
}

Result<> slip_past(Play& play, const Creature& creature, const Creature& foe,
                   const Attempt& attempt) {
  if (wins(play, creature, foe, attempt))
    play.edit(creature.id, [&](Creature& one) { one.spent.passes.insert(foe.id); });
  return {};
}

Square away_from(const Creature& creature, const Creature& target) {
  return direction_toward(creature.space().centre(), target.space().centre());
}

}  // namespace

bool is_bound_to(const Creature& creature, CreatureId source, Effect effect) {
  return std::ranges::any_of(creature.influences, [&](const Influenced& one) {
    return one.source == source && has_effect(one, effect);
  });
}

std::vector<const Creature*> bound_to(const World& world, const Creature& creature, Effect effect) {
  std::vector<const Creature*> bound;
  for (const Creature& other : world.all<Creature>()) {
    if (is_bound_to(other, creature.id, effect)) bound.push_back(&other);
  }
  return bound;
}

const Influenced* bond_on(const Creature& creature) {
  const auto found = std::ranges::find_if(creature.influences, [](const Influenced& one) {
    return one.influence.escape_dc || (has_effect(one, Effect::held) && one.source);
  });
  return found == creature.influences.end() ? nullptr : &*found;
}

Result<> grapple(Play& play, const Creature& creature, const protocol::Act& act) {
  const Creature& target = target_of(play, act);
  if (!wins(play, creature, target, by_force("grapple", creature, target))) return {};
  const bool tightens = Combatant{play.game(), target.id}.is_by(Effect::held, creature.id);
  bestow(play, target.id,
         {.influence = {.name = "Grappled",
                        .conditions = {"grappled"},
                        .modifiers = Modifiers{.effects = {Effect::held}}},
          .source = creature.id});
  if (tightens) deepen(play, target.id, "grappled");
  return {};
}

Result<> let_go(Play& play, const Creature& creature, const protocol::Act& /*act*/) {
  for (const Creature* held : bound_to(play.world(), creature, Effect::held)) {
    end_influences(play, held->id, [&](const Influenced& one) {
      return one.source == creature.id && has_effect(one, Effect::held);
    });
  }
  return {};
}

Result<> escape(Play& play, const Creature& creature, const protocol::Act& /*act*/) {
  const Influenced& bond = *bond_on(creature);
  // A grapple can be slipped, and a web or a net only torn.
  const Test test = has_effect(bond, Effect::held)
                        ? Test{.skill = better_skill(play.game(), creature)}
                        : Test{.ability = Ability::strength};
  const bool is_free = bond.influence.escape_dc
                           ? roll_and_tell(play, creature, test, bond.influence.escape_dc)
                           : wins(play, creature, play.world().get<Creature>(bond.source.value()),
                                  {"escape from", test, Skill::athletics});
  if (is_free)
    end_influences(play, creature.id,
                   [&](const Influenced& one) { return one.number == bond.number; });
  return {};
}

Result<> shove(Play& play, const Creature& creature, const protocol::Act& act) {
  const Creature& target = target_of(play, act);
  if (wins(play, creature, target, by_force("shove", creature, target)))
    push(play, target.id, away_from(creature, target), square_side);
  return {};
}

Result<> knock_prone(Play& play, const Creature& creature, const protocol::Act& act) {
  const Creature& target = target_of(play, act);
  if (wins(play, creature, target, by_force("knock down", creature, target)))
    impose(play, target.id, {prone});
  return {};
}

/// Toward the act's square, or else to the shover's right.
Result<> shove_aside(Play& play, const Creature& creature, const protocol::Act& act) {
  const Creature& target = target_of(play, act);
  const Square away = away_from(creature, target);
  if (act.square && !squares_of(play.stage(creature.scene).scene.size).contains(*act.square))
    return refuse("That is off the map.");
  const Square way = act.square ? direction_toward(target.space().centre(), centre_of(*act.square))
                                : Square{-away.y, away.x};
  Attempt attempt = by_force("shove aside", creature, target);
  attempt.odds.add(Mode::disadvantage, "shoving aside");
  if (wins(play, creature, target, attempt)) push(play, target.id, way, square_side);
  return {};
}

Result<> climb_onto(Play& play, const Creature& creature, const protocol::Act& act) {
  const Creature& mount = target_of(play, act);
  if (!wins(play, creature, mount,
            {"climb onto",
             {.skill = better_skill(play.game(), creature)},
             Skill::acrobatics,
             sizes_above(mount, creature) >= 2})) {
    return {};
  }
  play.edit(creature.id, [&](Creature& climber) {
    const Square last = mount.stance.at + Square{mount.space().span - climber.space().span,
                                                 mount.space().span - climber.space().span};
    const Square nearest = mount.space().nearest_to(climber.stance.at);
    climber.stance = {{std::min(nearest.x, last.x), std::min(nearest.y, last.y)},
                      mount.stance.elevation};
  });
  bestow(play, creature.id,
         {.influence = {.name = "Clinging",
                        .shows = true,
                        .modifiers = Modifiers{.effects = {Effect::clinging}}},
          .source = mount.id});
  return {};
}

Result<> dislodge(Play& play, const Creature& creature, const protocol::Act& /*act*/) {
  const Creature& climber = *bound_to(play.world(), creature, Effect::clinging).front();
  if (!wins(play, creature, climber, {"shake off", {.skill = Skill::athletics}})) return {};
  end_influences(play, climber.id,
                 [](const Influenced& one) { return has_effect(one, Effect::clinging); });
  impose(play, climber.id, {prone});
  return {};
}

/// An attack roll with its first melee weapon stands in for the check.
Result<> disarm(Play& play, const Creature& creature, const protocol::Act& act) {
  const Creature& target = target_of(play, act);
  const Combatant self{play.game(), creature.id};
  Attempt attempt{.verb = "disarm", .attack = unarmed_strike(self.derived()).attack};
  for (const Means& means : means_of(self)) {
    if (means.kind != protocol::OfferKind::attack || !means.power.attack || !means.power.reach)
      continue;
    attempt.attack = means.power.attack;
    break;
  }
  const Statistics& statistics = statistics_of(play.world(), target.id);
  const auto held = std::ranges::find_if(statistics.inventory, is_wielded);
  const bool is_armed = held != statistics.inventory.end();
  attempt.is_held_fast = is_armed && held->weapon->properties.contains(Property::two_handed);
  if (!wins(play, creature, target, attempt) || !is_armed) return {};
  play.recount(Doing{.subject = &target, .predicate = "drops its weapon"});
  let_drop(play, target.id, held->name);
  return {};
}

Result<> mark(Play& play, const Creature& creature, const protocol::Act& act) {
  const Creature& target = target_of(play, act);
  if (!creature.spent.hit.contains(target.id) || !sees(play.game(), creature, target))
    return refuse("{} can mark only what it sees, and has hit in melee this turn.", creature.name);
  bestow(play, target.id,
         {.influence = {.name = "Mark",
                        .shows = true,
                        .modifiers = Modifiers{.effects = {Effect::marked}},
                        .rounds = 1,
                        .tick = Tick::sources_turn_ends},
          .source = creature.id});
  return {};
}

Result<> overrun(Play& play, const Creature& creature, const protocol::Act& act) {
  return slip_past(play, creature, target_of(play, act),
                   {"overrun", {.skill = Skill::athletics}, Skill::athletics});
}

Result<> tumble(Play& play, const Creature& creature, const protocol::Act& act) {
  return slip_past(play, creature, target_of(play, act),
                   {"tumble past", {.skill = Skill::acrobatics}, Skill::acrobatics});
}

}  // namespace earshot
