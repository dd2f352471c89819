#include <array>

#include "engine/combat/order.hpp"
#include "engine/combat/riding.hpp"
#include "engine/combat/rolls.hpp"
#include "engine/rules/extensions.hpp"
#include "engine/rules/moments.hpp"
#include "rulesets/modules/mounts.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

constexpr int calming_dc = 15;

bool handles_it(Play& play, const Creature& rider) {
  return passes(play, rider, {.skill = Skill::animal_handling}, calming_dc,
                {by_house_rule("combat stress")});
}

void an_untrained_mount_may_bolt(TurnStarts& turn) {
  Play& play = *turn.play;
  const auto& rider = play.world().get<Creature>(turn.creature);
  const Creature& steed = steed_or_self(play.world(), rider);
  if (steed.id == rider.id || is_trained_for_war({play.game(), steed}) || handles_it(play, rider))
    return;
  play.recount(Doing{.subject = &rider, .predicate = "loses control of its mount"});
  play.edit(steed.id, [](Creature& one) {
    one.reined = false;
    record(one.records, panicked, 1);
  });
}

void settle(Play& play, CreatureId mount) {
  play.record_on(mount, panicked, 0);
  const Combatant steed{play.game(), mount};
  if (steed.creature().rider && can_be_controlled(steed))
    play.edit(mount, [](Creature& one) { one.reined = true; });
}

void it_settles_after_the_fight(JoinsOrLeavesFight& change) {
  const auto& creature = change.play->world().get<Creature>(change.creature);
  const auto* fight = change.play->world().find<Fight>(creature.scene);
  const bool is_out =
      fight == nullptr || (fight_of(change.play->world(), creature) == nullptr && !creature.rider);
  if (is_out && recorded(creature.records, panicked) != 0) settle(*change.play, creature.id);
}

Result<> calm(Play& play, const Creature& rider, const protocol::Act& /*act*/) {
  if (handles_it(play, rider)) settle(play, rider.mount.value());
  return {};
}

bool has_lost_control(const Combatant& self) {
  return is_mounted(self) &&
         recorded(mount_of(self.game().world(), self.creature())->records, panicked) != 0;
}

constexpr std::array calming{Activity{.id = "calm-mount",
                                      .label = "Calm the mount",
                                      .hint = "Regain control with Animal Handling.",
                                      .perform = calm,
                                      .suits = has_lost_control},
                             Activity{.id = "calm-mount-quickly",
                                      .label = "Calm the mount (bonus action)",
                                      .hint = "Regain control with Animal Handling.",
                                      .perform = calm,
                                      .cost = Cost::bonus_action,
                                      .suits = has_lost_control}};

}  // namespace

Option combat_stress() {
  return a_switch({.name = "combat-stress",
                   .label = "Combat stress",
                   .group = groups::road,
                   .description =
                       "On a mount that is not trained for war, each of your turns starts with "
                       "Animal Handling against DC 15, or it acts by itself until you calm it.",
                   .on_change =
                       "A mount that has bolted stays so until it is calmed, or the fight ends."},
                  [](Rules& rules) { rules.on(an_untrained_mount_may_bolt); })
      .always([](Rules& rules) {
        for (const Activity& activity : calming) rules.activities.push_back(&activity);
        rules.on(it_settles_after_the_fight);
      });
}

}  // namespace earshot::rulesets
