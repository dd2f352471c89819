#include "engine/combat/exhaustion.hpp"
#include "engine/combat/harm.hpp"
#include "engine/combat/influences.hpp"
#include "engine/combat/order.hpp"
#include "engine/play/consulting.hpp"
#include "engine/rules/extensions.hpp"
#include "engine/rules/moments.hpp"
#include "engine/rules/questions.hpp"
#include "rulesets/modules/brink.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

constexpr const char* death_saves = "Death saves";
constexpr const char* take_exhaustion = "Take exhaustion";
constexpr const char* blaze = "Blaze of glory";
constexpr const char* burnt_out = "Spent";
constexpr const char* spared = "Out of harm's way";
constexpr const char* has_blazed = "blazed";

/// The blaze ends with its action, and with whatever that has left open.
bool is_burnt_out(const World& world, const Creature& creature) {
  const auto is_its_own = [&](const Step& step) {
    const auto* resolving = std::get_if<Resolving>(&step);
    return resolving != nullptr && std::ranges::count(resolving->uses, creature.id, &Use::user) > 0;
  };
  return recorded(creature.records, has_blazed) != 0 && creature.spent.attacks_left == 0 &&
         std::ranges::none_of(world.all<Action>(), [&](const Action& action) {
           return std::ranges::any_of(action.steps, is_its_own);
         });
}

std::optional<Question> ask_for_last_action(Play& play, const Consulting& consulting,
                                            Choice choice) {
  const auto& creature = play.world().get<Creature>(consulting.creature);
  if (life_of(creature) == Life::dead) return {};
  if (choice || is_burnt_out(play.world(), creature)) {
    kill(play, creature.id, {by_house_rule("a blaze of glory")});
    return {};
  }
  return Question{
      .creature = creature.id,
      .text = fmt::format("{} takes a last turn now. Its one action succeeds, and then it dies.",
                          creature.name),
      .choices = {"Die now"},
      .urgent = true,
      .interlude = true};
}

constexpr Consultation last_turn{"blaze", ask_for_last_action};

void go_out_blazing(Play& play, CreatureId id) {
  play.edit(id, [](Creature& creature) {
    creature.spent = {};
    record(creature.records, has_blazed, 0);
  });
  bestow(play, id,
         {.influence = {.name = blaze,
                        .shows = true,
                        .modifiers = Modifiers{.effects = {Effect::holds_on},
                                               .succeeds = {Matter::attack, Matter::check}}}});
  consult(play, {.rule = std::string{last_turn.rule}, .creature = id});
}

void note_the_last_action(Attempting& attempt) {
  const World& world = attempt.play->world();
  if (attempt.takes_action && has_interlude(world, world.get<Creature>(attempt.creature)))
    attempt.play->record_on(attempt.creature, has_blazed, 1);
}

void nobody_withstands_a_blaze(D20Test& save) {
  if (save.against == nullptr || !has_interlude(save.roller->game().world(), *save.against)) return;
  save.odds.fails = true;
  save.odds.add(Mode::normal, by_house_rule("fails outright: a blaze of glory"));
}

std::optional<Question> ask_how_it_falls(Play& play, const Consulting& consulting, Choice choice) {
  const CreatureId id = consulting.creature;
  if (!stays_on_the_brink(play, id)) return {};
  if (!choice) {
    return Question{
        .creature = id,
        .text = fmt::format(
            "{} drops to 0 hit points. Make death saves, safe from attacks; fall unconscious but "
            "stable, for a level of exhaustion; or take one last action that succeeds, and die?",
            play.world().get<Creature>(id).name),
        .choices = {death_saves, take_exhaustion, blaze},
        .urgent = true};
  }
  leave_the_brink(play, id);
  if (choice == blaze) {
    go_out_blazing(play, id);
  } else if (choice == death_saves) {
    knock_out(play, id);
    bestow(play, id,
           {.influence = {.name = spared,
                          .shows = true,
                          .modifiers = Modifiers{.effects = {Effect::unassailable}}}});
  } else {
    knock_out(play, id);
    stabilise(play, id);
    bestow(
        play, id,
        {.influence = {.name = burnt_out, .modifiers = Modifiers{.effects = {Effect::holds_on}}}});
    add_exhaustion(play, id, play.rules().exhaustion.per_level,
                   {by_house_rule("its choice at 0 hit points")});
  }
  return {};
}

constexpr Consultation how_it_falls{"dying", ask_how_it_falls};

void offer_the_choice(Falling& falling) {
  if (!falling.postponed) hold_on_the_brink(falling, how_it_falls.rule);
}

/// However it came round, what it chose ends then.
void end_with_waking(Perceived& perceived) {
  const auto is_chosen = [](const Influenced& one) {
    return is_marked(one, burnt_out, Effect::holds_on) ||
           is_marked(one, spared, Effect::unassailable);
  };
  for (const auto& [id, change] : perceived.changes->of<Creature>()) {
    const auto* creature = perceived.play->world().find<Creature>(id);
    if (creature == nullptr || creature->conditions.contains(unconscious) ||
        std::ranges::none_of(creature->influences, is_chosen))
      continue;
    end_influences(*perceived.play, id, is_chosen);
    perceived.play->perceive();
  }
}

void see_choices_through(Rules& rules) {
  rules.consultations.insert(rules.consultations.end(), {&how_it_falls, &last_turn});
  rules.on(note_the_last_action);
  rules.on(nobody_withstands_a_blaze);
  rules.on(end_with_waking);
}

}  // namespace

Option dying() {
  return a_choice(
             {.name = "dying",
              .label = "At 0 hit points",
              .group = groups::harm,
              .description = "What happens to a character who drops to 0 hit points.",
              .on_change = "Whoever is down, or is choosing how to fall, keeps that choice."},
             {{"saves", "It falls unconscious and makes death saves."},
              {"choice",
               "At 0 hit points you choose: death saves, safe from attacks; a level of exhaustion "
               "and no saves; or a blaze of glory. Only healing or a long rest wakes you.",
               [](Rules& rules) {
                 rules.on(offer_the_choice);
                 rules.the_stable_come_round = false;
               }}})
      .always(see_choices_through);
}

}  // namespace earshot::rulesets
