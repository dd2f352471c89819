#include "engine/combat/attacking.hpp"

#include "engine/combat/attack_odds.hpp"
#include "engine/combat/impacts.hpp"
#include "engine/combat/influences.hpp"
#include "engine/combat/reactions.hpp"
#include "engine/combat/rolls.hpp"
#include "engine/play/speaking.hpp"
#include "engine/rules/moments.hpp"

namespace earshot {
namespace {

/// The spell of this name stops darts that need no roll.
constexpr std::string_view shield = "Shield";

const Creature* struck_by(const World& world, const Blow& blow) {
  return blow.target ? world.find<Creature>(*blow.target) : nullptr;
}

int usual_bonus_of(Cover cover) {
  constexpr std::array bonuses{0, 2, 5, 5};
  return bonuses.at(static_cast<std::size_t>(cover));
}

bool is_unerring(const Power& power) {
  return power.darts && !power.attack && !power.save;
}

/// An attack on a square shows two dice, marked as they would count if the square were empty.
Rolled roll_guess(Play& play, const Creature& attacker, Odds odds, Mode shown) {
  const Mode truly = odds.mode();
  std::vector<std::string> reasons = odds.in_words();
  odds.overrule(Mode::disadvantage);
  Rolled rolled = roll_d20(play, attacker, odds, "Attack");
  std::vector<protocol::Die>& dice = rolled.result.terms.front().dice;
  const int first = dice.front().face;
  const int gain = first - rolled.natural;
  if (shown != Mode::disadvantage) {
    dice = {{first}, {dice.back().face, protocol::DieFate::dropped}};
    rolled.result.total += gain;
  }
  if (truly != Mode::disadvantage) {
    rolled.natural = first;
    rolled.total += gain;
  }
  rolled.mode = truly;
  rolled.reasons = std::move(reasons);
  return rolled;
}

/// An attack's chances as they truly are, and as its attacker's player can know them.
struct Outlook {
  Chances truth;
  Chances known;
  bool melee = false;
};

Outlook outlook_of(const Game& game, const Use& use, const Blow& blow,
                   const protocol::Ruling& ruling) {
  const Combatant attacker{game, use.user.value()};
  const Creature& self = attacker.creature();
  const Creature* target = struck_by(game.world(), blow);
  Assault assault{&attacker,
                  &use.power,
                  target,
                  target != nullptr && !blow.guessed ? target->space() : Space{blow.at},
                  use.opportunity,
                  blow.cover,
                  ruling.cover.has_value()};
  Outlook outlook{.truth = chances_of(Viewpoint::of_dm(game), assault),
                  .melee = assault.is_melee()};
  if (blow.guessed) assault.target = nullptr;
  outlook.known =
      chances_of(self.holder ? Viewpoint{game, *self.holder} : Viewpoint::of_dm(game), assault);
  if (blow.guessed) {
    // The dice must fall as they would for an empty square.
    outlook.truth.cover_dc = outlook.known.cover_dc;
    outlook.truth.odds.bonus = outlook.known.odds.bonus;
    if (!game.rules().sight_gives_advantage) outlook.truth.odds = outlook.known.odds;
  }
  if (ruling.mode) {
    outlook.truth.odds.overrule(*ruling.mode);
    outlook.known.odds.overrule(*ruling.mode);
  }
  return outlook;
}

void roll_attack(Play& play, const Use& use, Blow& blow, const protocol::Ruling& ruling) {
  const Game& game = play.game();
  const auto& self = play.world().get<Creature>(use.user.value());
  Outlook outlook = outlook_of(game, use, blow, ruling);
  blow.cover = outlook.truth.cover;
  const std::optional<CreatureId> meant = blow.target;
  if (!outlook.truth.odds.succeeds && !ruling.succeeds)
    play.rules().ask(AttackBegins{&play, &use, &blow, outlook.truth.cover_dc});
  if (blow.target != meant) outlook = outlook_of(game, use, blow, ruling);
  blow.melee = outlook.melee;
  blow.armour_class = outlook.truth.armour_class;

  if (!blow.attack) {
    const Odds& odds = outlook.truth.odds;
    Odds& known = outlook.known.odds;
    const bool is_blind_guess = blow.guessed && !ruling.mode && odds.mode() != Mode::advantage &&
                                play.rules().sight_gives_advantage;
    blow.attack = is_blind_guess ? roll_guess(play, self, odds, known.mode())
                                 : roll_d20(play, self, odds, "Attack");
    if (!is_blind_guess && known.mode() != odds.mode())
      known.add(odds.mode(), odds.mode() == Mode::normal ? "advantage and disadvantage cancel"
                                                         : "as it turns out");
    blow.known_reasons = known.in_words();
  }

  const Creature* target = struck_by(play.world(), blow);
  undergo(play, self.id, Occurrence::attacks);
  if (target != nullptr && use.opportunity) {
    end_influences(play, target->id, [&](const Influenced& one) {
      return one.source == self.id && has_effect(one, Effect::marked);
    });
  }
}

int armour_class_against(const Game& game, const Creature& target, const Blow& blow) {
  return Combatant{game, target}.derived().armour_class + blow.armour_class +
         bonus_of(game.rules(), blow.cover);
}

bool would_hit(const Game& game, const Blow& blow, const protocol::Ruling& ruling) {
  const Creature* target = struck_by(game.world(), blow);
  if (target == nullptr || ruling.succeeds) return target != nullptr && *ruling.succeeds;
  if (blow.cover == Cover::total && !ruling.regardless) return false;
  if (!blow.attack) return true;
  if (game.rules().is(Effect::unassailable, *target) && !ruling.regardless) return false;
  const Rolled& roll = *blow.attack;
  return roll.succeeds || comes_off(roll, armour_class_against(game, *target, blow));
}

/// The attacker gives up hiding, is heard, and is placed by its targets even beyond earshot.
void give_away(Play& play, const Use& use) {
  const CreatureId attacker = use.user.value();
  play.edit(attacker, [](Creature& creature) { creature.hiding.reset(); });
  std::set<Pair> found;
  for (const Blow& blow : use.blows) {
    if (blow.target) found.insert({*blow.target, attacker});
  }
  make_heard(play, attacker, Volume::normal, std::move(found));
}

/// One line for each of a target's powers, which names every total that hits it.
std::vector<Opening> chances_to_parry(const Game& game, const Resolving& resolving) {
  std::map<CreatureId, std::pair<std::string, bool>> hits;
  for (const Use& use : resolving.uses) {
    for (const Blow& blow : use.blows) {
      if ((!blow.attack && !is_unerring(use.power)) || !would_hit(game, blow, resolving.ruling))
        continue;
      const auto& target = game.world().get<Creature>(blow.target.value());
      auto& [text, in_melee] = hits[target.id];
      in_melee = in_melee || blow.melee;
      const std::string attacker =
          name_known_to(game, target, game.world().get<Creature>(use.user.value()));
      const std::string hit = blow.attack
                                  ? fmt::format("{} hits with {}.", attacker, blow.attack->total)
                                  : "Darts of magic are about to strike.";
      if (!text.ends_with(hit) || blow.attack) text += (text.empty() ? "" : " ") + hit;
    }
  }
  std::vector<Opening> openings;
  for (const auto& [target, hit] : hits) {
    // A spell answers anything, and a weapon only what comes within reach.
    add_openings(
        openings, game, {.creature = target, .text = hit.first}, Occurrence::is_hit,
        [in_melee = hit.second](const Power& power) { return in_melee || power.name == shield; });
  }
  return openings;
}

bool has_opening(const Game& game, const Use& use, const Blow& blow) {
  const Combatant attacker{game, use.user.value()};
  const bool suits = attacker.its_class() == nullptr || !use.power.reach ||
                     use.power.attack.value().properties.contains(Property::finesse);
  const Mode mode = blow.attack.value().mode;
  return suits && (mode == Mode::advantage ||
                   (mode == Mode::normal &&
                    has_ally_beside(Viewpoint::of_dm(game), attacker.creature(),
                                    game.world().get<Creature>(blow.target.value()))));
}

bool is_critical(const Rules& rules, const Blow& blow, const Creature& attacker,
                 const Creature& target) {
  const Rolled& roll = blow.attack.value();
  return !rules.is(Effect::incorporeal, target) &&
         (roll.natural == 20 || roll.succeeds ||
          (rules.is(Effect::at_mercy, target) && blow.melee) ||
          (rules.is(Effect::helpless, target) &&
           steps_between(attacker.space(), target.space()) <= 1));
}

void decide(Play& play, const Use& use, Blow& blow, const protocol::Ruling& ruling) {
  const Game& game = play.game();
  const Creature* target = struck_by(game.world(), blow);
  blow.misses = !would_hit(game, blow, ruling);
  if (target != nullptr && is_unerring(use.power)) {
    blow.misses = blow.misses || std::ranges::any_of(target->influences, [](const Influenced& one) {
                    return one.influence.name == shield;
                  });
  }
  const auto* attacker = use.user ? game.world().find<Creature>(*use.user) : nullptr;
  if (!blow.attack || attacker == nullptr) return;

  Attacking news{attacker, target, &use.power, &blow};
  if (target != nullptr) news.armour_class = armour_class_against(game, *target, blow);
  if (!blow.misses) {
    blow.critical = is_critical(game.rules(), blow, *attacker, *target);
    if (track_of(game.world(), {attacker->id, target->id}) == nullptr)
      play.perceive({.found = {{attacker->id, target->id}}});
    if (blow.melee)
      play.edit(attacker->id, [&](Creature& one) { one.spent.hit.insert(target->id); });
    play.rules().ask(Hit{&play, attacker->id, &blow});
  }
  play.recount(news);
}

}  // namespace

int bonus_of(const Rules& rules, Cover cover) {
  return rules.ask(CoverBonus{cover, false, usual_bonus_of(cover)}).bonus;
}

CoverBonus bonus_to_save(const Rules& rules, Cover cover) {
  return rules.ask(CoverBonus{cover, true, usual_bonus_of(cover)});
}

std::vector<Opening> roll_attacks(Play& play, Resolving& resolving) {
  for (Use& use : resolving.uses) {
    for (Blow& blow : use.blows) blow.cover = resolving.ruling.cover.value_or(blow.cover);
    if (!use.power.attack || use.blows.empty()) continue;
    for (Blow& blow : use.blows) {
      roll_attack(play, use, blow, resolving.ruling);
      if (blow.target) undergo(play, *blow.target, Occurrence::is_attacked);
      if (&blow == &use.blows.front()) give_away(play, use);
    }
    if (use.blows.size() > 1) give_away(play, use);
  }
  return chances_to_parry(play.game(), resolving);
}

std::vector<Opening> decide_hits(Play& play, Resolving& resolving,
                                 const std::vector<Opening>& parries) {
  for (const Opening& parry : parries) {
    const auto intent = intent_of(play.game(), parry);
    if (!intent) continue;
    for (Use& use : carry_out(play, parry.creature, *intent)) make_impacts(play, use);
  }
  std::vector<Opening> openings;
  for (std::size_t i = 0; i < resolving.uses.size(); ++i) {
    Use& use = resolving.uses[i];
    for (std::size_t j = 0; j < use.blows.size(); ++j) {
      Blow& blow = use.blows[j];
      decide(play, use, blow, resolving.ruling);
      if (blow.misses || !blow.attack || use.power.attack.value().spell ||
          play.world().find<Creature>(use.user.value()) == nullptr) {
        continue;
      }
      const auto suits = [&](const Power& power) {
        return (!power.reach || blow.melee) &&
               (!power.needs_opening || has_opening(play.game(), use, blow));
      };
      const char* hit = blow.critical ? "A critical hit." : "A hit.";
      add_openings(openings, play.game(), {.creature = *use.user, .text = hit, .use = i, .blow = j},
                   Occurrence::hits, suits);
    }
  }
  // A parry is spent on the attack that it answers.
  for (const Opening& parry : parries) undergo(play, parry.creature, Occurrence::is_attacked);
  return openings;
}

void add_to_hits(Play& play, Resolving& resolving, const std::vector<Opening>& additions) {
  for (const Opening& opening : additions) {
    const auto intent = intent_of(play.game(), opening);
    Blow& blow = resolving.uses.at(opening.use).blows.at(opening.blow);
    if (!intent || !intent->power.impact || struck_by(play.world(), blow) == nullptr) continue;
    carry_out(play, opening.creature, *intent);
    Impact addition = *intent->power.impact;
    const std::string kind = protocol::kind_of(statistics_of(play.world(), blow.target.value()));
    if (intent->power.only_kinds.contains(kind) && !addition.damage.empty()) {
      const Damage usual = addition.damage.front();
      if (const auto die = usual.formula.find('d'); die != std::string::npos)
        addition.damage.push_back({usual.formula.substr(die), usual.type});
    }
    blow.additions.push_back(std::move(addition));
  }
}

}  // namespace earshot
