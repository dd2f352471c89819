#include "engine/combat/attack_odds.hpp"

#include "engine/combat/rolls.hpp"
#include "engine/rules/questions.hpp"

namespace earshot {
namespace {

/// A player knows only what shows.
bool seems(const Viewpoint& seat, const Combatant& other, Effect effect) {
  return std::ranges::any_of(other.causes(), [&](const Cause& cause) {
    return cause.modifiers->effects.contains(effect) && (cause.shows || seat.is_dm());
  });
}

/// A player does not know its speed, but sees what holds it.
bool seems_stuck(const Viewpoint& seat, const Combatant& other) {
  return seat.is_dm() ? other.speed() == 0_ft : other.is(Effect::immobile);
}

void weigh_weapon(Odds& odds, const Viewpoint& seat, const Assault& assault) {
  const Creature& attacker = assault.attacker->creature();
  const std::set<Property>& properties = assault.power->attack.value().properties;
  if (properties.contains(Property::heavy) && attacker.size <= Size::small)
    odds.add(Mode::disadvantage, "a heavy weapon");
  if (properties.contains(Property::unwieldy) && assault.distance() <= square_side)
    odds.add(Mode::disadvantage, "too close for the weapon");
  if (assault.is_melee() || !assault.power->range) return;

  if (assault.distance() > assault.power->range) odds.add(Mode::disadvantage, "long range");
  const auto threatens = [&](const Creature* other) {
    return takes_for_foe(attacker, *other) &&
           (!seat.is_dm() || sees(seat.game(), *other, attacker));
  };
  if (std::ranges::any_of(those_beside(seat, attacker), threatens))
    odds.add(Mode::disadvantage, "an enemy within 5 ft");
}

/// For a target that lies on the ground.
Mode mode_from(Feet distance) {
  return distance <= square_side ? Mode::advantage : Mode::disadvantage;
}

void weigh_target(Odds& odds, const Viewpoint& seat, const Assault& assault) {
  const Creature& attacker = assault.attacker->creature();
  const Combatant target{seat.game(), *assault.target};
  const bool sees_attacker = !seat.is_dm() || sees(seat.game(), target.creature(), attacker);
  if (!sees_attacker && seat.game().rules().sight_gives_advantage)
    odds.add(Mode::advantage, "unseen by its target");
  if (!is_seen_by(seat, target.creature())) return;

  for (const Cause& cause : target.causes()) {
    if (!cause.shows && !seat.is_dm()) continue;
    const std::set<Effect>& effects = cause.modifiers->effects;
    std::string reason = fmt::format("the target's state ({})", cause.name);
    if (cause.is_house_rule) reason = by_house_rule(reason);
    weigh(odds, {reason, cause.modifiers}, {Matter::attack_against});
    if (effects.contains(Effect::flat_footed))
      odds.add(Mode::normal, "no Dexterity to AC: " + reason);
    if (effects.contains(Effect::lying)) odds.add(mode_from(assault.distance()), reason);
    if (effects.contains(Effect::outlined) && sees(seat.game(), attacker, target.creature()))
      odds.add(Mode::advantage, reason);
    if (effects.contains(Effect::marked) && assault.opportunity && cause.source == attacker.id)
      odds.add(Mode::advantage, reason);
    if (effects.contains(Effect::dodging) && sees_attacker && seems_able(seat, target.creature()) &&
        !seems_stuck(seat, target) && !seems(seat, target, Effect::flat_footed)) {
      odds.add(Mode::disadvantage, reason);
    }
  }
}

}  // namespace

Matters matters_of(const AttackRoll& attack) {
  Matters matters{Matter::attack};
  if (!attack.spell) matters.insert(Matter::weapon_attack);
  if (attack.by_strength) matters.insert(Matter::strength_attack);
  return matters;
}

Chances chances_of(const Viewpoint& seat, const Assault& assault) {
  const Combatant& attacker = *assault.attacker;
  const Creature& self = attacker.creature();
  const Rules& rules = seat.game().rules();
  const AttackRoll& attack = assault.power->attack.value();
  Chances chances{{.bonus = attack.bonus}, assault.cover};
  Odds& odds = chances.odds;
  Matters matters = matters_of(attack);
  if (!assault.is_melee()) matters.insert(Matter::ranged_attack);
  weigh(odds, attacker, matters);
  weigh_weapon(odds, seat, assault);

  const Creature* target = assault.target;
  if (rules.sight_gives_advantage) {
    if (target == nullptr || !sees(seat.game(), self, *target))
      odds.add(Mode::disadvantage, "the target is unseen");
    if (!seat.is_dm() && (self.hiding || rules.is_invisible(self)))
      odds.add(Mode::normal, "advantage if unnoticed");
  }
  // Whatever passes for an object must give the odds of one.
  if (target != nullptr && target->appearance().object) target = nullptr;
  if (target != nullptr) {
    weigh_target(odds, seat, assault);
    if (attacker.is_by(Effect::clinging, target->id)) odds.add(Mode::advantage, "clinging to it");
  }
  rules.ask(AttackTest{&seat, &assault, target, &chances});
  return chances;
}

bool is_seen_by(const Viewpoint& seat, const Creature& creature) {
  const auto known = seat.acquaintance(creature.id);
  return known && known->seen;
}

bool seems_able(const Viewpoint& seat, const Creature& creature) {
  const Combatant self{seat.game(), creature};
  return !seems(seat, self, Effect::incapacitated) && !seems(seat, self, Effect::at_mercy);
}

std::vector<const Creature*> those_beside(const Viewpoint& seat, const Creature& centre) {
  std::vector<const Creature*> beside;
  if (is_on_stage(seat.world(), centre)) return beside;
  for (const auto& [id, watcher] : seat.game().perception().in(centre.scene).watchers()) {
    const Creature& other = watcher.creature();
    if (id != centre.id && !other.veiled && !other.appearance().object &&
        steps_between(other.space(), centre.space()) <= 1 && is_seen_by(seat, other) &&
        seems_able(seat, other)) {
      beside.push_back(&other);
    }
  }
  return beside;
}

bool has_ally_beside(const Viewpoint& seat, const Creature& attacker, const Creature& target) {
  return std::ranges::any_of(those_beside(seat, target), [&](const Creature* other) {
    return takes_for_ally(attacker, *other);
  });
}

}  // namespace earshot
