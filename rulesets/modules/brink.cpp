#include "rulesets/modules/brink.hpp"

#include "engine/combat/combatant.hpp"
#include "engine/play/consulting.hpp"

namespace earshot::rulesets {
namespace {

constexpr const char* brink = "On the brink";

}  // namespace

bool is_marked(const Influenced& one, std::string_view name, Effect effect) {
  return one.influence.name == name && has_effect(one, effect);
}

void hold_on_the_brink(Falling& falling, std::string_view rule) {
  falling.postponed = true;
  falling.play->edit(falling.creature, [](Creature& creature) {
    const Modifiers reeling{
        .effects = {Effect::holds_on, Effect::immobile, Effect::no_actions, Effect::no_reactions}};
    creature.influences.push_back(
        {.number = ++creature.influences_given,
         .influence = {.name = brink, .shows = true, .modifiers = reeling}});
    creature.stance.peek.reset();
    creature.conditions.erase(unconscious);  // The blow has woken it, or it would be down already.
  });
  consult(*falling.play, {.rule = std::string{rule}, .creature = falling.creature});
}

bool stays_on_the_brink(Play& play, CreatureId id) {
  const auto& creature = play.world().get<Creature>(id);
  if (creature.vitals.hit_points == 0 && life_of(creature) == Life::up) return true;
  leave_the_brink(play, id);
  return false;
}

void leave_the_brink(Play& play, CreatureId id) {
  play.edit(id, [](Creature& creature) {
    std::erase_if(creature.influences,
                  [](const Influenced& one) { return is_marked(one, brink, Effect::holds_on); });
  });
}

}  // namespace earshot::rulesets
