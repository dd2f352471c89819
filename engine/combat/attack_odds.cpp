#include "engine/combat/attack_odds.hpp"

#include "engine/combat/rolls.hpp"

namespace earshot {
namespace {

bool is_seen_by(const Viewpoint& seat, const Creature& creature) {
  const auto known = seat.acquaintance(creature.id);
  return known && known->seen;
}

/// A player takes whoever they see for able, unless it shows that it is not.
bool seems_able(const Viewpoint& seat, const Creature& creature) {
  const Combatant self{seat.game(), creature};
  return std::ranges::none_of(self.causes(), [&](const Cause& cause) {
    return cause.modifiers->effects.contains(Effect::incapacitated) &&
           (cause.shows || seat.is_dm());
  });
}

/// A player does not know its speed, but sees what holds it.
bool seems_stuck(const Viewpoint& seat, const Combatant& other) {
  return seat.is_dm() ? other.speed() == 0_ft : other.is(Effect::immobile);
}

/// Whether any creature that the seat sees within 5 ft of this one passes the test.
template <class Test>
bool any_beside(const Viewpoint& seat, const Creature& centre, Test test) {
  return std::ranges::any_of(
      seat.game().perception().in(centre.scene).watchers(), [&](const auto& entry) {
        const Creature& other = entry.second.creature();
        return other.id != centre.id && !other.veiled && !other.appearance().object &&
               steps_between(other.space(), centre.space()) <= 1 && is_seen_by(seat, other) &&
               test(other) && seems_able(seat, other);
      });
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
  const auto threatens = [&](const Creature& other) {
    return takes_for_foe(attacker, other) && (!seat.is_dm() || sees(seat.game(), other, attacker));
  };
  if (any_beside(seat, attacker, threatens)) odds.add(Mode::disadvantage, "an enemy within 5 ft");
}

void weigh_target(Odds& odds, const Viewpoint& seat, const Assault& assault) {
  const Creature& attacker = assault.attacker->creature();
  const Combatant target{seat.game(), *assault.target};
  const bool sees_attacker = !seat.is_dm() || sees(seat.game(), target.creature(), attacker);
  if (!sees_attacker) odds.add(Mode::advantage, "unseen by its target");
  if (!is_seen_by(seat, target.creature())) return;

  for (const Cause& cause : target.causes()) {
    if (!cause.shows && !seat.is_dm()) continue;
    const std::set<Effect>& effects = cause.modifiers->effects;
    const std::string reason = fmt::format("the target's state ({})", cause.name);
    weigh(odds, {reason, cause.modifiers}, {Matter::attack_against});
    if (effects.contains(Effect::lying))
      odds.add(assault.distance() <= square_side ? Mode::advantage : Mode::disadvantage, reason);
    if (effects.contains(Effect::outlined) && sees(seat.game(), attacker, target.creature()))
      odds.add(Mode::advantage, reason);
    if (effects.contains(Effect::marked) && assault.opportunity && cause.source == attacker.id)
      odds.add(Mode::advantage, reason);
    if (effects.contains(Effect::dodging) && sees_attacker && seems_able(seat, target.creature()) &&
        !seems_stuck(seat, target)) {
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

Odds odds_of(const Viewpoint& seat, const Assault& assault) {
  const Combatant& attacker = *assault.attacker;
  const Creature& self = attacker.creature();
  const Rules& rules = seat.game().rules();
  const AttackRoll& attack = assault.power->attack.value();
  Odds odds{.bonus = attack.bonus};
  weigh(odds, attacker, matters_of(attack));
  weigh_weapon(odds, seat, assault);

  const Creature* target = assault.target;
  if (target == nullptr || !sees(seat.game(), self, *target))
    odds.add(Mode::disadvantage, "the target is unseen");
  if (!seat.is_dm() && (self.hiding || rules.is_invisible(self)))
    odds.add(Mode::normal, "advantage if unnoticed");
  // Whatever passes for an object must give the odds of one.
  if (target == nullptr || target->appearance().object) return odds;

  weigh_target(odds, seat, assault);
  if (attacker.is_by(Effect::clinging, target->id)) odds.add(Mode::advantage, "clinging to it");
  return rules.ask(AttackTest{&seat, &attacker, target, std::move(odds)}).odds;
}

bool has_ally_beside(const Viewpoint& seat, const Creature& attacker, const Creature& target) {
  return any_beside(seat, target, [&](const Creature& other) {
    const Side side = attacker.explores() ? other.appearance().side : other.side;
    return other.id != attacker.id && on_same_side(attacker.side, side);
  });
}

}  // namespace earshot
