#include "engine/commands/handlers.hpp"
#include "engine/rules/extensions.hpp"
#include "engine/rules/moments.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

constexpr const char* absent = "absent";
constexpr int last_free_level = 5;

Result<> level_the_party(Play& play, const Judged& judged) {
  bool any = false;
  for (const Creature* member : judged.creatures) {
    const auto* profile = play.world().find<Profile>(member->id);
    if (profile == nullptr || life_of(*member) == Life::dead) continue;
    if (profile->beneath) return refuse("{} must be in its own form.", member->name);
    Statistics statistics = profile->statistics;
    if (!statistics.character_class || statistics.level >= last_free_level) continue;
    statistics.level = statistics.level.value_or(1) + 1;
    play.recount(Doing{.subject = member,
                       .predicate = fmt::format("reaches level {}", *statistics.level),
                       .audience = Audience::friends,
                       .reasons = {by_house_rule("a level for each game")}});
    edit_statistics(play, member->id, statistics);
    any = true;
  }
  return any ? Result<>{} : refuse("No character of the party is below level {}.", last_free_level);
}

const Judgement levelling_up{{.id = "level-up",
                              .label = "Level up the party",
                              .hint = "Every character below level 5 gains one, present or not.",
                              .subject = protocol::Subject::party},
                             level_the_party};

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

/// So the DM can bring a character back after the option has been turned off.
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

Option levelling() {
  return a_choice({.name = "levelling",
                   .label = "Levelling",
                   .group = groups::characters,
                   .description = "How characters gain levels.",
                   .on_change = "An absent character stays veiled until the DM unveils it."},
                  {{"experience", "Characters gain levels as the DM awards them."},
                   {"per-game",
                    "Up to level 5 there is no XP: the DM levels the whole party after each game. "
                    "An absent character is off the map, and levels too.",
                    [](Rules& rules) {
                      adopt_data(rules, "absence");
                      rules.judgements.insert(rules.judgements.end(), {&levelling_up, &attendance});
                    }}})
      .always([](Rules& rules) { rules.on(unveiling_ends_absence); });
}

}  // namespace earshot::rulesets
