// Attacks, then saves, then what they do, with a card of reactions between each and the next.

#include "engine/combat/attacking.hpp"
#include "engine/combat/impacts.hpp"
#include "engine/combat/reactions.hpp"
#include "engine/combat/rolls.hpp"
#include "engine/combat/supplies.hpp"
#include "engine/combat/zones.hpp"
#include "engine/rules/moments.hpp"

namespace earshot {
namespace {

bool is_willing(const Game& game, const Use& use, const Creature& target) {
  const auto* user = use.user ? game.world().find<Creature>(*use.user) : nullptr;
  return use.power.save.value().only_unwilling && user != nullptr &&
         on_same_side(user->side, target.side) && !game.rules().is(Effect::unaware, target);
}

/// A save that spares its target nothing at first may still end an influence later.
bool is_saved_against(const Power& power) {
  const bool is_for_later = power.impact && power.impact->influence &&
                            power.impact->influence->save_ends && !power.on_failure;
  return power.save && !is_for_later;
}

void roll_save(Play& play, const Use& use, Blow& blow, const protocol::Ruling& ruling) {
  const Save& save = use.power.save.value();
  const Combatant target{play.game(), blow.target.value()};
  const protocol::Test test{.ability = save.ability, .save = true};
  const auto* user = use.user ? play.world().find<Creature>(*use.user) : nullptr;
  Odds odds = odds_of(target, test,
                      use.power.magical ? Matters{Matter::save_against_magic} : Matters{}, user);
  const CoverBonus cover = bonus_to_save(play.rules(), blow.cover);
  if (save.ability == Ability::dexterity && !save.ignores_cover && !blow.attack &&
      cover.bonus > 0) {
    odds.bonus += cover.bonus;
    odds.add(Mode::normal, fmt::format("+{}: {}", cover.bonus, cover.because));
  }
  if (ruling.mode && !blow.attack) odds.overrule(*ruling.mode);
  blow.save = roll_test(play, target.creature(), test, odds);
  blow.saved = ruling.succeeds ? !*ruling.succeeds : reaches(*blow.save, save.dc);
}

/// Gives the chances of those who fail to succeed after all.
std::vector<Opening> roll_saves(Play& play, Resolving& resolving) {
  const World& world = play.world();
  std::vector<Opening> openings;
  for (std::size_t i = 0; i < resolving.uses.size(); ++i) {
    Use& use = resolving.uses[i];
    for (std::size_t j = 0; j < use.blows.size(); ++j) {
      Blow& blow = use.blows[j];
      const auto* target = blow.target ? world.find<Creature>(*blow.target) : nullptr;
      if (target == nullptr || blow.misses) continue;
      const bool unaffected = spares_kind(world, use.power, *target);
      blow.misses = unaffected && !blow.attack;
      blow.saved = unaffected;
      if (!is_saved_against(use.power) || unaffected || target->object ||
          life_of(*target) == Life::dead || is_willing(play.game(), use, *target)) {
        continue;
      }
      roll_save(play, use, blow, resolving.ruling);
      if (blow.saved) continue;
      const std::string text = fmt::format("It fails its {} with {}.",
                                           blow.save->result.comment.value(), blow.save->total);
      add_openings(openings, play.game(),
                   {.creature = target->id, .text = text, .use = i, .blow = j},
                   Occurrence::fails_save, [](const Power&) { return true; });
    }
  }
  return openings;
}

void decide_saves(Play& play, Resolving& resolving, const std::vector<Opening>& resistances) {
  for (const Opening& opening : resistances) {
    const auto intent = intent_of(play.game(), opening);
    Blow& blow = resolving.uses.at(opening.use).blows.at(opening.blow);
    if (!intent || !blow.save) continue;
    use_up(play, {play.game(), opening.creature}, intent->means, intent->level);
    blow.saved = true;
    blow.save.value().reasons.push_back(intent->power.name);
  }
  for (const Use& use : resolving.uses) {
    for (const Blow& blow : use.blows) {
      const auto* target = blow.save ? play.world().find<Creature>(blow.target.value()) : nullptr;
      if (target == nullptr) continue;
      play.recount(Doing{.subject = target,
                         .predicate = fmt::format("{} its {}", blow.saved ? "makes" : "fails",
                                                  blow.save->result.comment.value()),
                         .roll = blow.save->result,
                         .reasons = blow.save->reasons,
                         .dc = use.power.save.value().dc});
    }
  }
}

void add_retorts(std::vector<Opening>& openings, const Game& game, CreatureId victim,
                 std::optional<CreatureId> user) {
  const auto* harmed = game.world().find<Creature>(victim);
  const auto* culprit = user ? game.world().find<Creature>(*user) : nullptr;
  if (harmed == nullptr || culprit == nullptr || harmed == culprit ||
      !sees(game, *harmed, *culprit) ||
      std::ranges::count(openings, victim, &Opening::creature) > 0) {
    return;
  }
  const Opening like{
      .creature = victim,
      .text = fmt::format("{} has harmed it.", name_known_to(game, *harmed, *culprit)),
      .target = culprit->id};
  add_openings(openings, game, like, Occurrence::is_harmed, [&](const Power& power) {
    return !power.area &&
           check_mark(Viewpoint::of_dm(game), {game, *harmed}, power, {culprit, culprit->space()});
  });
}

bool is_on_its_feet(const Creature& creature) {
  return life_of(creature) == Life::up && creature.vitals.hit_points > 0;
}

int attack_total_of(const Use& use) {
  return use.blows.empty() || !use.blows.front().attack ? 0 : use.blows.front().attack->total;
}

/// Takes the blows from a use whose user has been stopped by what came before it.
void stop_short(Play& play, Use& use) {
  const auto* user = use.user ? play.world().find<Creature>(*use.user) : nullptr;
  if (user == nullptr || use.blows.empty()) return;
  const Rules& rules = play.rules();
  const bool is_stopped =
      rules.is(Effect::incapacitated, *user) ||
      (rules.is(Effect::holds_on, *user) && rules.is(Effect::no_actions, *user));
  if (!is_stopped) return;
  play.recount(Doing{.subject = user, .predicate = "is stopped before its blow lands"});
  use.blows.clear();
}

/// Those who strike back do so at the same time as the reactions that they answer.
void add_counters(Play& play, Resolving& resolving, const std::vector<Opening>& counters) {
  for (const Opening& counter : counters) {
    const auto intent = intent_of(play.game(), counter);
    if (!intent) continue;
    std::ranges::move(carry_out(play, counter.creature, *intent),
                      std::back_inserter(resolving.uses));
    resolving.race = true;
  }
}

/// Attacks that were rolled together stop at a target that has dropped in the meantime.
void spare_the_fallen(const World& world, Use& use, const std::set<CreatureId>& were_up) {
  for (Blow& blow : use.blows) {
    const auto* target = blow.target ? world.find<Creature>(*blow.target) : nullptr;
    if (target != nullptr && were_up.contains(target->id) && !is_on_its_feet(*target))
      blow.target.reset();
  }
}

/// While a card was open, the DM may have put an attacker and its target in different scenes.
void spare_the_departed(const World& world, Use& use) {
  const auto* attacker = use.power.attack ? world.find<Creature>(use.user.value()) : nullptr;
  for (Blow& blow : use.blows) {
    const auto* target = blow.target ? world.find<Creature>(*blow.target) : nullptr;
    if (attacker == nullptr || target == nullptr || target->scene == attacker->scene) continue;
    blow.target.reset();
    blow.save.reset();
  }
}

std::set<CreatureId> targets_on_their_feet(const World& world, const std::vector<Use>& uses) {
  std::set<CreatureId> up;
  for (const Use& use : uses) {
    for (const Blow& blow : use.blows) {
      const auto* target = blow.target ? world.find<Creature>(*blow.target) : nullptr;
      if (target != nullptr && is_on_its_feet(*target)) up.insert(target->id);
    }
  }
  return up;
}

Next conclude(Play& play, Resolving& resolving) {
  const std::set<CreatureId> were_up = targets_on_their_feet(play.world(), resolving.uses);
  if (resolving.race) std::ranges::stable_sort(resolving.uses, std::greater{}, attack_total_of);
  Reacting retorts;
  int total = resolving.uses.empty() ? 0 : attack_total_of(resolving.uses.front());
  for (Use& use : resolving.uses) {
    if (resolving.race && !use.blows.empty() && attack_total_of(use) < total) {
      // All that tie are stopped, or not, before any of them lands.
      total = attack_total_of(use);
      for (Use& tied : resolving.uses) {
        if (attack_total_of(tied) == total) stop_short(play, tied);
      }
    }
    play.rules().ask(Landing{&play, &use});
    spare_the_fallen(play.world(), use, were_up);
    const std::vector<CreatureId> harmed = make_impacts(play, use);
    play.perceive();
    // Retorts that answered each other might never end.
    if (use.power.trigger == Occurrence::is_harmed) continue;
    for (const CreatureId victim : harmed)
      add_retorts(retorts.offering.open, play.game(), victim, use.user);
  }
  return retorts.offering.open.empty() ? Next{} : Next{{std::move(retorts)}};
}

}  // namespace

Next advance(Play& play, Resolving resolving, Choice choice) {
  for (Use& use : resolving.uses) spare_the_departed(play.world(), use);
  for (;; choice = {}) {
    if (auto card = settle(play, resolving.offering, choice))
      return {{std::move(resolving)}, std::move(card)};
    const std::vector<Opening> taken = std::exchange(resolving.offering, {}).taken;
    std::vector<Opening>& open = resolving.offering.open;
    switch (resolving.phase) {
      case Phase::attacks:
        for (Use& use : resolving.uses) {
          if (use.provoked) stop_short(play, use);
        }
        add_counters(play, resolving, taken);
        open = roll_attacks(play, resolving);
        resolving.phase = Phase::hits;
        break;
      case Phase::hits:
        open = decide_hits(play, resolving, taken);
        resolving.phase = Phase::saves;
        break;
      case Phase::saves:
        add_to_hits(play, resolving, taken);
        open = roll_saves(play, resolving);
        resolving.phase = Phase::impacts;
        break;
      case Phase::impacts: decide_saves(play, resolving, taken); return conclude(play, resolving);
    }
  }
}

}  // namespace earshot
