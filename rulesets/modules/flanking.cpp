#include "engine/combat/attack_odds.hpp"
#include "engine/combat/order.hpp"
#include "engine/combat/powers.hpp"
#include "engine/rules/moments.hpp"
#include "engine/rules/questions.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

constexpr std::string_view hit_prefix = "hit/";
constexpr int opposite_bonus = 2;

std::string hit_on(CreatureId target) {
  return fmt::format("{}{}", hit_prefix, static_cast<std::uint32_t>(target));
}

/// Outside a fight there is one round, until time passes.
int round_of(const World& world, const Creature& creature) {
  const Fight* fight = fight_of(world, creature);
  return fight != nullptr ? fight->round : -1;
}

void note_the_hit(Hit& hit) {
  if (!hit.blow->melee) return;
  const World& world = hit.play->world();
  hit.play->record_on(hit.attacker, hit_on(hit.blow->target.value()),
                      round_of(world, world.get<Creature>(hit.attacker)));
}

template <class Moment>
void forget_hits(Moment& moment) {
  moment.play->edit(moment.creature, [](Creature& creature) {
    std::erase_if(creature.records,
                  [](const auto& entry) { return entry.first.starts_with(hit_prefix); });
  });
}

bool may_be_flanked(const AttackTest& attack) {
  return attack.target != nullptr && attack.assault->is_melee();
}

void an_allys_hit_gives_advantage(AttackTest& attack) {
  if (!may_be_flanked(attack) || !is_seen_by(*attack.seat, *attack.target)) return;
  const Game& game = attack.seat->game();
  const Creature& target = *attack.target;
  for (const auto& [id, watcher] : game.perception().in(target.scene).watchers()) {
    const auto& ally = game.world().get<Creature>(id);
    if (recorded(ally.records, hit_on(target.id)) == round_of(game.world(), ally) &&
        (attack.seat->commands(ally) || ally.is_with_party()) &&
        takes_for_ally(attack.assault->attacker->creature(), ally) && sees(game, ally, target) &&
        seems_able(*attack.seat, ally) &&
        range_between(game.rules(), ally.space(), target.space()) <= longest_reach({game, ally})) {
      return attack.chances->odds.add(Mode::advantage, by_house_rule("flanking"));
    }
  }
}

/// The side or corner of the target that the square lies beyond.
Square side_of(const Space& target, Square square) {
  const Square gap = square - target.nearest_to(square);
  return {std::clamp(gap.x, -1, 1), std::clamp(gap.y, -1, 1)};
}

bool are_opposite(const Space& a, const Space& b, const Space& target) {
  for (const Square one : a.squares()) {
    const Square side = side_of(target, one);
    const auto faces_it = [&](Square other) {
      return side_of(target, other) == Square{-side.x, -side.y};
    };
    if (side != Square{} && std::ranges::any_of(b.squares(), faces_it)) return true;
  }
  return false;
}

/// Players always know where the party is, but not whose side a mere sound is on.
bool knows_of(const Game& game, const Creature& attacker, const Creature& ally) {
  if (!attacker.explores()) return track_of(game.world(), {attacker.id, ally.id}) != nullptr;
  return ally.is_with_party() || sees(game, attacker, ally);
}

/// The bonus shows in the total, so an ally that the attacker does not know of gives none.
void an_ally_opposite_gives_a_bonus(AttackTest& attack) {
  if (!may_be_flanked(attack)) return;
  const Creature& attacker = attack.assault->attacker->creature();
  const bool flanks =
      std::ranges::any_of(those_beside(*attack.seat, *attack.target), [&](const Creature* ally) {
        return takes_for_ally(attacker, *ally) && knows_of(attack.seat->game(), attacker, *ally) &&
               are_opposite(attacker.space(), ally->space(), attack.target->space());
      });
  if (!flanks) return;
  attack.chances->odds.bonus += opposite_bonus;
  attack.chances->odds.add(Mode::normal,
                           by_house_rule(fmt::format("+{}: flanking", opposite_bonus)));
}

}  // namespace

Option flanking() {
  return a_choice({.name = "flanking",
                   .label = "Flanking",
                   .group = groups::attacks,
                   .description = "What an ally in melee with the target is worth."},
                  {{"off", "Flanking gives nothing."},
                   {"after-hit",
                    "After a melee hit, the hitter's allies have advantage on melee attacks "
                    "against that target until the round ends, while the hitter stays in reach.",
                    [](Rules& rules) {
                      rules.on(note_the_hit);
                      rules.on(an_allys_hit_gives_advantage);
                    }},
                   {"opposite",
                    "A melee attack has +2 when an ally stands on the opposite side or corner of "
                    "its target.",
                    [](Rules& rules) { rules.on(an_ally_opposite_gives_a_bonus); }}})
      .always([](Rules& rules) {
        rules.on(forget_hits<JoinsOrLeavesFight>);
        rules.on(forget_hits<TimePasses>);
      });
}

}  // namespace earshot::rulesets
