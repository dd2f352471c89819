#include "engine/combat/aiming.hpp"
#include "engine/combat/attack_odds.hpp"
#include "engine/perception/cover.hpp"
#include "engine/perception/obscurement.hpp"
#include "engine/rules/moments.hpp"
#include "engine/rules/questions.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

constexpr int most_quarters = 3;
constexpr std::array dc_of_quarters{0, 5, 8, 10};
constexpr std::array quarters_of_cover{0, 2, 3, 3};

int visual_quarters(const Assault& assault) {
  const Game& game = assault.attacker->game();
  const Creature& attacker = assault.attacker->creature();
  if (assault.target == nullptr || !sees(game, attacker, *assault.target)) return most_quarters;
  if (assault.attacker->is(Effect::dazzled)) return 1;
  const Watcher& watcher = game.perception().of(attacker);
  if (watcher.stage().scene.simple) return 0;
  const Obscured obscured =
      obscurement_between(watcher.stage(), attacker, watcher.vantage(), *assault.target);
  using enum Obscured::Cause;
  // What a wall hides counts as physical cover already.
  const bool is_visual = obscured.cause == light || obscured.cause == area || obscured.cause == dm;
  return obscured.grade != Obscurement::none && is_visual ? 1 : 0;
}

void cover_sets_a_dc(AttackTest& attack) {
  Chances& chances = *attack.chances;
  const int physical = quarters_of_cover.at(static_cast<std::size_t>(chances.cover));
  chances.cover_dc =
      dc_of_quarters.at(std::min(most_quarters, physical + visual_quarters(*attack.assault)));
}

void cover_adds_nothing_to_armour(CoverBonus& cover) {
  if (!cover.to_save) cover.bonus = 0;
}

/// The nearest that the attacker sees.
const Creature* ally_in_the_way(const Game& game, const Creature& attacker, const Blow& blow) {
  if (!game.rules().creatures_give_cover) return nullptr;
  const Creature target = blow.guessed ? Creature{.stance = {blow.at}}
                                       : game.world().get<Creature>(blow.target.value());
  const auto rank = [&](const Creature& ally) {
    return std::pair{distance_between(attacker.space(), ally.space()), ally.stance.at};
  };
  const Creature* nearest = nullptr;
  for (const Notice& notice : game.world().of<Notice>(attacker.id)) {
    const auto& ally = game.world().get<Creature>(notice.id.target);
    if (sees(game, attacker, ally) && takes_for_ally(attacker, ally) &&
        !game.rules().is(Effect::lying, ally) && stands_in_the_way(ally, attacker, target) &&
        (nearest == nullptr || rank(ally) < rank(*nearest))) {
      nearest = &ally;
    }
  }
  return nearest;
}

/// To anyone but the attacker's friends, a failure is a miss like any other.
void roll_for_cover(AttackBegins& attack) {
  Play& play = *attack.play;
  Blow& blow = *attack.blow;
  if (attack.cover_dc == 0 || (!blow.guessed && !blow.target)) return;
  const auto& attacker = play.world().get<Creature>(attack.use->user.value());
  protocol::RollResult roll = play.roll("d20", attacker.name, "cover").value();
  roll.comment = "Cover roll";
  const std::vector reasons{by_house_rule(fmt::format("a cover roll against {}", attack.cover_dc))};
  const bool is_through = roll.total >= attack.cover_dc;
  const Creature* ally = is_through ? nullptr : ally_in_the_way(play.game(), attacker, blow);
  if (!is_through && ally == nullptr) {
    blow.attack = Rolled{.result = std::move(roll), .fails = true, .reasons = reasons};
    blow.known_reasons = reasons;
    return;
  }
  play.recount(Doing{.subject = &attacker,
                     .predicate = is_through ? "makes the cover roll"
                                             : "fails the cover roll, with an ally in the way",
                     .audience = Audience::friends,
                     .roll = std::move(roll),
                     .reasons = reasons});
  if (ally != nullptr) blow = {.target = ally->id, .at = ally->stance.at};
}

void a_spell_needs_sight(MayTarget& aim) {
  const Power& power = *aim.power;
  const Creature& caster = aim.self->creature();
  const bool is_spell = power.attack ? power.attack->spell : power.magical;
  if (is_spell &&
      (aim.mark->creature == nullptr || !sees(aim.self->game(), caster, *aim.mark->creature)))
    aim.verdict = refuse("At this table, a spell cannot target what {} does not see.", caster.name);
}

void roll_for_it(Rules& rules) {
  rules.sight_gives_advantage = false;
  rules.on(cover_sets_a_dc);
  rules.on(cover_adds_nothing_to_armour);
  rules.on(roll_for_cover);
  rules.on(a_spell_needs_sight);
}

}  // namespace

Option cover() {
  return a_choice({.name = "cover",
                   .label = "Cover",
                   .group = groups::attacks,
                   .description = "What cover and poor sight do to an attack."},
                  {{"bonus", "Cover adds to AC, and not seeing gives advantage or disadvantage."},
                   {"roll",
                    "Before an attack a plain d20 must reach 5, 8 or 10 for a quarter, half or "
                    "three-quarters cover; dim light is a quarter, not seeing is three, and a "
                    "spell needs sight of its target.",
                    roll_for_it}});
}

}  // namespace earshot::rulesets
