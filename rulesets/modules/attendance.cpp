#include "rulesets/modules/attendance.hpp"

#include "engine/combat/joining.hpp"
#include "engine/commands/lifting.hpp"
#include "engine/rules/extensions.hpp"
#include "engine/rules/moments.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

constexpr const char* absent = "absent";

void send_away(Play& play, const Creature& creature) {
  leave_fight(play, creature);
  call_off_walk(play.world(), creature.id);
  play.edit(creature.id, [](Creature& one) {
    one.conditions.insert(absent);
    one.veiled = true;
    one.hiding.reset();
    one.stance.peek.reset();
  });
}

/// It comes back beside the party, wherever that is by now.
Result<> bring_back(Play& play, Creature creature) {
  if (creature.conditions.erase(absent) == 0) return {};
  creature.veiled = false;
  const auto all = play.world().all<Creature>();
  const auto member = std::ranges::find_if(all, &Creature::is_with_party);
  const Creature& anchor = member != all.end() ? *member : creature;
  const auto back = put_down_near(play, creature, anchor.scene, anchor.stance.at);
  if (!back) return refuse("There is no room beside the party for {}.", creature.name);
  play.world().put(*back);
  return {};
}

void unveiling_ends_absence(Perceived& perceived) {
  for (const auto& [id, change] : perceived.changes->of<Creature>()) {
    if (!change.before || !change.after || !change.before->veiled || change.after->veiled ||
        !change.after->conditions.contains(absent))
      continue;
    perceived.play->edit(id, [](Creature& creature) { creature.conditions.erase(absent); });
    perceived.play->perceive();
  }
}

Result<> take_attendance(Play& play, const Judged& judged) {
  for (const Creature* creature : judged.creatures) {
    if (creature->side != Side::party) return refuse("{} is not one of the party.", creature->name);
    if (judged.choice == absent) {
      send_away(play, *creature);
    } else if (auto back = bring_back(play, *creature); !back) {
      return back;
    }
  }
  play.perceive({.stagecraft = true});
  return {};
}

const Judgement attendance{{.id = "attendance",
                            .label = "Attendance",
                            .hint = "An absent character is off the map and out of the order.",
                            .choices = {{absent, "Absent"}, {"present", "Back"}}},
                           take_attendance};

}  // namespace

void keep_attendance(Rules& rules) {
  adopt_data(rules, "absence");
  rules.judgements.push_back(&attendance);
}

void let_the_absent_return(Rules& rules) {
  rules.on(unveiling_ends_absence);
}

}  // namespace earshot::rulesets
