#include "engine/commands/sheets.hpp"
#include "engine/rules/extensions.hpp"
#include "engine/rules/questions.hpp"
#include "engine/sheet/experience.hpp"
#include "protocol/limits.hpp"
#include "rulesets/modules/attendance.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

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
                      rules.first_level_with_experience = last_free_level;
                      rules.judgements.push_back(&levelling_up);
                      keep_attendance(rules);
                    }}})
      .always([](Rules& rules) {
        let_the_absent_return(rules);
        rules.on(note_experience);
        rules.activities.push_back(&growing);
      });
}

}  // namespace earshot::rulesets
