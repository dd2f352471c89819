#include "engine/commands/handlers.hpp"
#include "engine/rules/extensions.hpp"
#include "engine/rules/moments.hpp"
#include "engine/rules/questions.hpp"
#include "engine/sheet/experience.hpp"
#include "protocol/limits.hpp"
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

bool has_earned_a_level(const Combatant& self) {
  const auto* profile = self.game().world().find<Profile>(self.creature().id);
  const std::optional<int> next = next_level_of(self.statistics());
  return self.its_class() != nullptr && !profile->beneath && next &&
         experience_of(self.statistics()) >= *next;
}

std::vector<protocol::Term> ways_to_grow(const Viewpoint& /*seat*/, const Combatant& self) {
  const int die = self.its_class()->hit_die;
  return {{"average", fmt::format("Take {} hit points", (die / 2) + 1)},
          {"roll", fmt::format("Roll a d{}", die)}};
}

/// What the class's table gives takes the place of any such numbers that were typed in or imported.
Result<> level_up(Play& play, const Creature& creature, const protocol::Act& act) {
  const Combatant self{play.game(), creature.id};
  const int die = self.its_class()->hit_die;
  const int constitution = self.derived().modifiers.at(Ability::constitution);
  std::optional<protocol::RollResult> roll;
  if (act.choice == "roll")
    roll = play.roll(fmt::format("d{} # Hit points", die), creature.name, "level").value();
  const int average = (die / 2) + 1 + constitution;
  const int gain = std::max(1, roll ? static_cast<int>(roll->total) + constitution : average);

  Statistics statistics = self.statistics();
  statistics.level = statistics.level.value_or(1) + 1;
  if (gain != average)
    statistics.extra_hit_points = statistics.extra_hit_points.value_or(0) + gain - average;
  if (std::optional<Overrides>& overrides = statistics.overrides) {
    if (overrides->max_hit_points)
      overrides->max_hit_points = std::min(*overrides->max_hit_points + gain, limits::hit_points);
    overrides->hit_dice.reset();
    overrides->proficiency.reset();
    overrides->slots.reset();
  }
  play.recount(Doing{.subject = &creature,
                     .predicate = fmt::format("reaches level {}, with {} more hit points",
                                              *statistics.level, gain),
                     .audience = Audience::friends,
                     .roll = std::move(roll)});
  edit_statistics(play, creature.id, statistics);
  if (life_of(creature) != Life::up) return {};
  const int most = Combatant{play.game(), creature.id}.derived().max_hit_points;
  play.edit(creature.id, [&](Creature& one) {
    one.vitals.hit_points = std::min(most, creature.vitals.hit_points + gain);
  });
  return {};
}

constexpr Activity growing{
    .id = "level-up",
    .label = "Level up",
    .hint = "Gain the hit points, Hit Die, proficiency and slots of your next level.",
    .perform = level_up,
    .kind = protocol::OfferKind::feature,
    .cost = Cost::time,
    .suits = has_earned_a_level,
    .choices = ways_to_grow};

void note_experience(SheetNotes& sheet) {
  const Statistics& statistics = sheet.self->statistics();
  if (sheet.self->its_class() == nullptr ||
      statistics.level.value_or(1) < sheet.self->game().rules().first_level_with_experience)
    return;
  const std::optional<int> next = next_level_of(statistics);
  sheet.notes.push_back({"XP", fmt::format("{}{}", experience_of(statistics),
                                           next ? fmt::format(" of {}", *next) : "")});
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
                      rules.first_level_with_experience = last_free_level;
                      rules.judgements.insert(rules.judgements.end(), {&levelling_up, &attendance});
                    }}})
      .always([](Rules& rules) {
        rules.on(unveiling_ends_absence);
        rules.on(note_experience);
        rules.activities.push_back(&growing);
      });
}

}  // namespace earshot::rulesets
