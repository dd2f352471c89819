#include "engine/combat/attack_odds.hpp"
#include "engine/combat/powers.hpp"
#include "engine/rules/questions.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

bool seem_foes(const Creature& attacker, const Creature& a, const Creature& b) {
  const Side first = apparent_side(attacker, a);
  const Side second = apparent_side(attacker, b);
  return first != Side::neutral && second != Side::neutral && !on_same_side(first, second);
}

bool engages(const Viewpoint& seat, const Creature& attacker, const Creature& other,
             const Creature& target) {
  const Game& game = seat.game();
  if (other.id == target.id || other.appearance().object || !seem_foes(attacker, other, target) ||
      game.rules().is(Effect::unaware, other))
    return false;
  // A stranger's reach is one of its numbers.
  const Feet reach =
      seat.commands(other) || other.is_with_party() ? longest_reach({game, other}) : square_side;
  return range_between(game.rules(), other.space(), target.space()) <= reach;
}

void a_target_in_melee_has_cover(AttackTest& attack) {
  const Assault& assault = *attack.assault;
  const Creature& attacker = assault.attacker->creature();
  const World& world = attack.seat->world();
  if (attack.target == nullptr || assault.is_melee() ||
      attack.chances->cover >= Cover::three_quarters || assault.cover_is_ruled ||
      attacker.overruling_of(attack.target->id).cover ||
      !is_seen_by(*attack.seat, *attack.target)) {
    return;
  }
  const bool is_in_melee =
      std::ranges::any_of(world.of<Notice>(attacker.id), [&](const Notice& notice) {
        const auto& other = world.get<Creature>(notice.id.target);
        return sees(attack.seat->game(), attacker, other) &&
               engages(*attack.seat, attacker, other, *attack.target);
      });
  if (!is_in_melee) return;
  attack.chances->cover = Cover::three_quarters;
  attack.chances->odds.add(Mode::normal, by_house_rule("cover: the target is in melee"));
}

}  // namespace

Option melee_cover() {
  return a_switch({.name = "melee-cover",
                   .label = "Melee gives cover",
                   .group = groups::attacks,
                   .description = "A target within the reach of a conscious enemy has "
                                  "three-quarters cover against ranged attacks."},
                  [](Rules& rules) { rules.on(a_target_in_melee_has_cover); });
}

}  // namespace earshot::rulesets
