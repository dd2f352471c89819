#include "engine/combat/attack_odds.hpp"
#include "engine/combat/using.hpp"
#include "engine/perception/obscurement.hpp"
#include "engine/rules/moments.hpp"
#include "engine/rules/questions.hpp"
#include "rulesets/modules/hiding_together.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

constexpr int hiding_dc = 15;

// Against a DC.

void cover_is_enough(HidingTest& test) {
  if (test.hider->hiding.value().total < hiding_dc) {
    test.may_start = test.may_stay = false;
  } else if (!test.may_start && test.obscured->sense != Sense::blindsight &&
             cover_of(test) >= Cover::three_quarters) {
    test.may_start = test.may_stay = true;
  }
}

void a_low_total_fails(TakesCover& cover) {
  if (!cover.hiding || cover.hiding->total >= hiding_dc) return;
  cover.hiding.reset();
  cover.play->recount(Doing{.subject = &cover.play->world().get<Creature>(cover.creature),
                            .predicate = "fails to hide",
                            .audience = Audience::holder,
                            .reasons = {by_house_rule(fmt::format("hiding needs {}", hiding_dc))}});
}

void a_whisper_is_safe(Sounding& sound) {
  if (sound.volume <= Volume::quiet &&
      sound.play->world().get<Creature>(sound.creature).is_hiding())
    sound.gives_away = false;
}

void hide_against_a_dc(Rules& rules) {
  rules.on(cover_is_enough);
  rules.on(a_low_total_fails);
  rules.on(a_whisper_is_safe);
  hide_from_all_or_none(rules);
}

// From a group.

/// Its scene, and its square counted from 1.
std::array<std::pair<std::string, int>, 3> place_of(const Creature& creature) {
  return {{{"hid-in", static_cast<int>(creature.scene)},
           {"hid-at-x", creature.stance.at.x + 1},
           {"hid-at-y", creature.stance.at.y + 1}}};
}

void only_a_search_finds(HidingTest& test) {
  test.passive_finds = false;
  test.may_stay = test.may_start || (test.may_stay && cover_of(test) >= Cover::three_quarters);
}

void the_same_place_is_obvious(RollsToHide& roll) {
  roll.play->edit(roll.creature, [&](Creature& hider) {
    const Records before = hider.records;
    for (const auto& [key, value] : place_of(hider)) record(hider.records, key, value);
    if (hider.records == before)
      roll.odds.add(Mode::disadvantage, by_house_rule("hiding again in the same square"));
  });
}

/// A Search must reach its passive Stealth.
void the_invisible_hide_unasked(Perceived& perceived) {
  Play& play = *perceived.play;
  for (const auto& [id, change] : perceived.changes->of<Creature>()) {
    const auto* creature = play.world().find<Creature>(id);
    if (creature == nullptr || !play.rules().is_invisible(*creature) ||
        (change.before && play.rules().is_invisible(*change.before)))
      continue;
    const Hiding former = creature->hiding.value_or(Hiding{});
    const Hiding hiding{std::max(10 + creature->stealth, former.total), former.from_own_side};
    const std::optional<Hiding> kept = play.rules().ask(TakesCover{&play, id, hiding}).hiding;
    play.edit(id, [&](Creature& hider) { hider.hiding = kept; });
    play.perceive({.hider = id});
  }
}

void a_hostile_spell_ends_it(Attempting& attempt) {
  const Intent* intent = attempt.intent;
  if (intent != nullptr && intent->means.is_cast() && !intent->power.attack &&
      (intent->power.save || (intent->power.impact && !intent->power.impact->damage.empty())))
    attempt.play->edit(attempt.creature, [](Creature& caster) { caster.hiding.reset(); });
}

void the_unwary_are_flat_footed(AttackTest& attack) {
  const Creature& attacker = attack.assault->attacker->creature();
  Chances& chances = *attack.chances;
  if (!attack.seat->is_dm()) {
    if (attacker.hiding)
      chances.odds.add(Mode::normal,
                       by_house_rule("the target is flat-footed if it has not noticed"));
  } else if (attack.target != nullptr &&
             track_of(attack.seat->world(), {attack.target->id, attacker.id}) == nullptr) {
    chances.armour_class -= Combatant{attack.seat->game(), *attack.target}.nimbleness();
    chances.odds.add(Mode::normal, by_house_rule("the target is flat-footed"));
  }
}

void hide_from_a_group(Rules& rules) {
  rules.on(only_a_search_finds);
  rules.on(the_same_place_is_obvious);
  rules.on(the_invisible_hide_unasked);
  rules.on(a_hostile_spell_ends_it);
  rules.on(the_unwary_are_flat_footed);
  hide_from_all_or_none(rules);
}

}  // namespace

Option hiding() {
  return a_choice(
             {.name = "hiding",
              .label = "Hiding",
              .group = groups::senses,
              .description = "What it takes to hide, and what ends it.",
              .on_change = "Whoever is hiding keeps its Stealth total, which the new rule judges, "
                           "unless it has been found."},
             {{"each-viewer",
               "Stealth is set against the passive Perception of each viewer that cannot see the "
               "hider."},
              {"dc15",
               "Hiding takes a 15, and three-quarters cover or heavy obscurement from every enemy. "
               "It ends for all with an attack, a sound above a whisper, or one enemy's find.",
               hide_against_a_dc},
              {"group",
               "Hiding needs every enemy to have lost sight of you. Only a Search finds you, and "
               "then for all. The invisible hide without a roll, and those who have not noticed "
               "you are flat-footed.",
               hide_from_a_group}})
      .always(note_who_is_found);
}

}  // namespace earshot::rulesets
