#include "engine/combat/exhaustion.hpp"
#include "engine/rules/extensions.hpp"
#include "engine/rules/moments.hpp"
#include "engine/rules/questions.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

constexpr const char* safe_rests = "safe-rests";
constexpr const char* until_sleep = "minutes-until-sleep";
constexpr int without_limit = -1;

void set_rests(World& world, Scene scene, int rests) {
  record(scene.records, safe_rests, rests);
  world.put(std::move(scene));
}

Result<> mark_the_place(Play& play, const Judged& judged) {
  set_rests(play.world(), *judged.scene,
            judged.choice == "always" ? without_limit : std::stoi(judged.choice));
  return {};
}

const Judgement safe_place{{.id = "safe-place",
                            .label = "Safe place",
                            .hint = "Only in a safe place is a rest a long one.",
                            .subject = protocol::Subject::scene,
                            .choices = {{"always", "Safe"},
                                        {"1", "For 1 rest"},
                                        {"2", "For 2 rests"},
                                        {"3", "For 3 rests"},
                                        {"5", "For 5 rests"},
                                        {"0", "Not safe"}}},
                           mark_the_place};

void note_the_place(SceneNotes& scene) {
  const int rests = recorded(scene.scene->records, safe_rests);
  if (rests == without_limit) scene.notes.push_back({"Safe place", "For any number of rests"});
  if (rests > 0)
    scene.notes.push_back(
        {"Safe place", fmt::format("For {} more rest{}", rests, rests == 1 ? "" : "s")});
}

void only_a_safe_rest_is_long(LongRestBegins& rest) {
  World& world = rest.play->world();
  rest.eases_exhaustion = false;
  std::set<SceneId> used;
  for (const Creature* creature : *rest.group) {
    const int rests = recorded(world.get<Scene>(creature->scene).records, safe_rests);
    if (rest.safe.value_or(rests != 0)) {
      if (rests > 0) used.insert(creature->scene);
      continue;
    }
    rest.denied.insert(creature->id);
    rest.play->recount(Doing{.subject = creature,
                             .predicate = "sleeps where it is not safe",
                             .audience = Audience::holder,
                             .reasons = {by_house_rule("a long rest needs a safe place")}});
  }
  for (const SceneId id : used)
    set_rests(world, world.get<Scene>(id), recorded(world.get<Scene>(id).records, safe_rests) - 1);
}

void sleep_eases_exhaustion(Rested& rested) {
  Play& play = *rested.play;
  const auto& creature = play.world().get<Creature>(rested.creature);
  if (rested.kind != protocol::RestKind::long_rest || creature.vitals.exhaustion == 0 ||
      creature.conditions.contains("dead"))
    return;
  if (const int minutes = recorded(creature.records, until_sleep); minutes > 0) {
    return play.recount(
        Doing{.subject = &creature,
              .predicate = fmt::format("gains nothing from sleep until {} more hours have passed",
                                       (minutes + 59) / 60),
              .audience = Audience::holder,
              .reasons = {by_house_rule("sleep counts once in 24 hours")}});
  }
  add_exhaustion(play, creature.id, -play.rules().exhaustion.per_level,
                 {by_house_rule("a night's sleep")});
  play.record_on(creature.id, until_sleep, minutes_per_day);
}

void the_day_wears_on(TimePasses& time) {
  const int left = recorded(time.play->world().get<Creature>(time.creature).records, until_sleep);
  if (left > 0) time.play->record_on(time.creature, until_sleep, std::max(0, left - time.minutes));
}

void need_a_safe_place(Rules& rules) {
  rules.judgements.push_back(&safe_place);
  rules.on(note_the_place);
  rules.on(only_a_safe_rest_is_long);
  rules.on(sleep_eases_exhaustion);
}

}  // namespace

Option long_rest() {
  return a_choice(
             {.name = "long-rest",
              .label = "Long rests",
              .group = groups::harm,
              .description = "Where a long rest can be taken.",
              .on_change = "Scenes that were marked safe stay marked."},
             {{"anywhere", "A long rest can be taken anywhere, and removes a level of exhaustion."},
              {"safe",
               "A long rest needs a place that the DM has called safe, and is a short one "
               "elsewhere. A night's sleep anywhere removes a level of exhaustion, once in 24 "
               "hours.",
               need_a_safe_place}})
      .always([](Rules& rules) { rules.on(the_day_wears_on); });
}

}  // namespace earshot::rulesets
