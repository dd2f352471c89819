#include "engine/rules/extensions.hpp"
#include "engine/rules/senses.hpp"
#include "rulesets/modules/house_roll.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

using Creatures = Surprise::Creatures;

/// The victims' rolls stay with the DM, as they may not know that there is anything to notice.
int roll_for(Play& play, const Creature& creature, Skill skill, Audience audience) {
  return roll_by_house_rule(play, creature, {.skill = skill}, "surprise", audience).total;
}

/// Whoever is hiding has its Stealth total already.
int worst_of(Play& play, const Creatures& ambushers, Skill skill) {
  int worst = std::numeric_limits<int>::max();
  for (const Creature* ambusher : ambushers) {
    const bool is_kept = skill == Skill::stealth && ambusher->hiding;
    worst = std::min(worst, is_kept ? ambusher->hiding->total
                                    : roll_for(play, *ambusher, skill, Audience::friends));
  }
  return worst;
}

/// Those of another side than the ambushers' for whom `notices` fails.
template <class Test>
Creatures unwary(const Creatures& ambushers, Creatures others, Test notices) {
  std::erase_if(others, [&](const Creature* other) {
    return on_same_side(ambushers.front()->side, other->side) || notices(*other);
  });
  return others;
}

bool spots(const Play& play, const Creature& watcher, int stealth) {
  return !play.rules().is(Effect::unaware, watcher) &&
         play.rules().ask(HiderFound{watcher.passive_perception(), stealth}).found;
}

/// A readied action shows that it expects a fight. Mere wariness does not.
Creatures first_aggressor(Play& /*play*/, const Creatures& /*ambushers*/, const Creatures& others) {
  Creatures surprised = others;
  std::erase_if(surprised, [](const Creature* other) { return other->readied.has_value(); });
  return surprised;
}

Creatures by_stealth(Play& play, const Creatures& ambushers, const Creatures& others) {
  const int stealth = worst_of(play, ambushers, Skill::stealth);
  return unwary(ambushers, others, [&](const Creature& other) {
    const auto has_found = [&](const Creature* ambusher) {
      return ambusher->hiding && track_of(play.world(), {other.id, ambusher->id}) != nullptr;
    };
    return spots(play, other, stealth) || std::ranges::any_of(ambushers, has_found);
  });
}

Creatures by_deception(Play& play, const Creatures& ambushers, const Creatures& others) {
  const int deception = worst_of(play, ambushers, Skill::deception);
  return unwary(ambushers, others, [&](const Creature& other) {
    const int insight = 10 + Combatant{play.game(), other}.derived().skills.at(Skill::insight);
    return play.rules().ask(HiderFound{insight, deception}).found;
  });
}

Creatures nobody(Play& /*play*/, const Creatures& /*ambushers*/, const Creatures& /*others*/) {
  return {};
}

Creatures by_trap(Play& play, const Creatures& ambushers, const Creatures& others) {
  const int stealth = roll_for(play, *ambushers.front(), Skill::stealth, Audience::friends);
  return unwary(ambushers, others, [&](const Creature& other) {
    return roll_for(play, other, Skill::perception, Audience::dm) >= stealth;
  });
}

Creatures all_or_none(Play& play, const Creatures& ambushers, const Creatures& others) {
  const Creatures surprised = by_stealth(play, ambushers, others);
  return surprised == unwary(ambushers, others, [](const Creature&) { return false; })
             ? surprised
             : Creatures{};
}

const std::array situations{
    Surprise{{"first-aggressor", "First aggressor",
              "Someone strikes out of the blue, and surprises all who have no action readied."},
             first_aggressor},
    Surprise{
        {"stealth", "Stealth", "The ambushers' Stealth against each victim's passive Perception."},
        by_stealth},
    Surprise{{"deception", "Deception",
              "The ambushers' Deception against each victim's passive Insight."},
             by_deception},
    Surprise{{"expected", "All expect a fight", "Nobody is surprised.", false}, nobody}};

const std::array ambushes{
    Surprise{{"trap", "A trap", "The leader's Stealth against each victim's Perception roll."},
             by_trap},
    Surprise{{"surprise-attack", "A surprise attack",
              "Every attacker's Stealth against passive Perception. One failure spoils it."},
             all_or_none}};

template <const auto& kinds>
void offer(Rules& rules) {
  for (const Surprise& kind : kinds) rules.surprises.push_back(&kind);
}

}  // namespace

Option surprise() {
  return a_choice(
      {.name = "surprise",
       .label = "Surprise",
       .group = groups::senses,
       .description = "How it is decided who is surprised."},
      {{"ruled", "The DM says who is surprised."},
       {"situational",
        "A first aggressor surprises everyone; an ambush is Stealth against passive Perception, or "
        "Deception against passive Insight; nobody is surprised when all expect a fight.",
        offer<situations>},
       {"ambush",
        "A trap is its leader's Stealth against each victim's Perception roll. A surprise attack "
        "is every attacker's Stealth against passive Perception, and one failure spoils it.",
        offer<ambushes>}});
}

}  // namespace earshot::rulesets
