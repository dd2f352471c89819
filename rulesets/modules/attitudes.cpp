#include "engine/combat/actions.hpp"
#include "engine/combat/rolls.hpp"
#include "engine/rules/extensions.hpp"
#include "engine/rules/questions.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

struct Attitude {
  const char* id;
  const char* label;
  int dc;
};

constexpr std::array attitudes{
    Attitude{"helpful", "Helpful", 0}, Attitude{"friendly", "Friendly", 10},
    Attitude{"indifferent", "Indifferent", 15}, Attitude{"unfriendly", "Unfriendly", 20},
    Attitude{"hostile", "Hostile", 25}};
constexpr const char* attitude_key = "attitude";
constexpr int margin_for_two_steps = 5;

/// Counted from 1, for helpful. Until it is set, it follows the creature's side.
int step_of(const Creature& creature) {
  if (const int step = recorded(creature.records, attitude_key); step > 0) return step;
  if (creature.side == Side::enemy) return 5;
  return creature.side == Side::neutral ? 3 : 2;
}

const Attitude& attitude_of(const Creature& creature) {
  return attitudes.at(step_of(creature) - 1);
}

int dc_to_sway(const Combatant& other) {
  return attitude_of(other.creature()).dc + other.derived().modifiers.at(Ability::charisma);
}

Result<> set_attitude(Play& play, const Judged& judged) {
  const auto* chosen = std::ranges::find(attitudes, judged.choice, &Attitude::id);
  for (const Creature* creature : judged.creatures)
    play.record_on(creature->id, attitude_key, static_cast<int>(chosen - attitudes.begin()) + 1);
  return {};
}

Judgement judgement_of_attitude() {
  Judgement judgement{{.id = attitude_key,
                       .label = "Attitude",
                       .hint = "How it regards the party. Players are not told."},
                      set_attitude};
  for (const Attitude& one : attitudes) judgement.info.choices.push_back({one.id, one.label});
  return judgement;
}

const Judgement attitude = judgement_of_attitude();

/// Only the DM is told what came of it, and plays that out.
Result<> try_to_persuade(Play& play, const Creature& speaker, const protocol::Act& act) {
  const Combatant other{play.game(), target_of(play, act).id};
  const Creature& listener = other.creature();
  if (listener.is_with_party()) return refuse("{} is one of the party.", listener.name);
  const protocol::Test test{.skill = Skill::persuasion};
  Odds odds = odds_of({play.game(), speaker.id}, test);
  if (other.is_by(Effect::charmed, speaker.id) && sees(play.game(), speaker, listener))
    odds.add(Mode::advantage, by_house_rule("its charm"));
  const Rolled rolled = roll_test(play, speaker, test, odds);
  const int dc = dc_to_sway(other);
  play.recount(Doing{.subject = &speaker,
                     .predicate = "tries to persuade",
                     .object = &listener,
                     .roll = rolled.result,
                     .reasons = rolled.reasons,
                     .dc = dc});
  const int steps =
      (reaches(rolled, dc) ? 1 : 0) + (reaches(rolled, dc + margin_for_two_steps + 1) ? 1 : 0);
  const int step = std::max(1, step_of(listener) - steps);
  play.record_on(listener.id, attitude_key, step);
  play.recount(
      Doing{.subject = &listener,
            .predicate = fmt::format("{} {}", step == step_of(listener) ? "stays" : "becomes",
                                     attitudes.at(step - 1).id),
            .audience = Audience::dm,
            .reasons = {by_house_rule("attitudes")}});
  return {};
}

constexpr Activity persuade{.id = "persuade",
                            .label = "Persuade",
                            .hint = "Talk for a minute, and roll Persuasion to win it over.",
                            .perform = try_to_persuade,
                            .cost = Cost::time,
                            .aim = protocol::Aim::target,
                            .barred_by = Effect::mute,
                            .reach = 30_ft};

void note_the_attitude(SheetNotes& sheet) {
  const Creature& creature = sheet.self->creature();
  if (sheet.seat->is_dm() && creature.side != Side::party && !creature.object)
    sheet.notes.push_back({"Attitude", fmt::format("{}, DC {}", attitude_of(creature).label,
                                                   dc_to_sway(*sheet.self))});
}

}  // namespace

Option npc_attitude() {
  return a_switch(
      {.name = "npc-attitude",
       .label = "Attitudes",
       .group = groups::characters,
       .description = "A creature is hostile, unfriendly, indifferent, friendly or helpful, and "
                      "Persuasion moves it one step, or two when it wins by more than 5.",
       .on_change = "Attitudes that have been set are kept."},
      [](Rules& rules) {
        rules.judgements.push_back(&attitude);
        rules.activities.push_back(&persuade);
        rules.on(note_the_attitude);
      });
}

}  // namespace earshot::rulesets
