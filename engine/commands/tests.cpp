// Checks, saves and contests that someone calls for.

#include "engine/combat/rolls.hpp"
#include "engine/commands/checks.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/play/acting.hpp"
#include "engine/play/steps.hpp"

namespace earshot {
namespace {

constexpr std::string_view rolls = "Roll";
constexpr std::string_view does_not_roll = "Do not roll";

Result<> check_test(const protocol::Test& test) {
  if (!test.ability && !test.skill) return refuse("Choose an ability or a skill.");
  if (test.save && test.skill) return refuse("A saving throw has no skill.");
  return {};
}

Result<> check_call(const Viewpoint& seat, const protocol::RollTest& command) {
  if (!seat.is_dm() && (command.dc || command.against || command.ask || command.secret))
    return refuse("Only the DM can do that.");
  if (command.ask && command.secret) return refuse("A secret roll cannot be asked for.");
  if (command.against && command.dc) return refuse("A contest has no DC.");
  return check_all({check_test(command.test), check_dc(command.dc.value_or(0)),
                    check_faces(seat, command.faces),
                    command.against ? check_test(command.against->test) : Result<>{}});
}

/// A tie leaves things as they are, so the others must beat this roll.
int dc_set_by(Play& play, const Creature& opponent, const protocol::Test& test, Audience audience) {
  const Odds odds = odds_of({play.game(), opponent}, test);
  const Rolled rolled = roll_test_for(play, opponent, test, odds, audience);
  play.recount(Doing{.subject = &opponent,
                     .predicate = rolling_of(test),
                     .audience = audience,
                     .roll = rolled.result,
                     .reasons = rolled.reasons});
  return rolled.total + 1;
}

}  // namespace

Result<Reply> handle(Play& play, const protocol::RollTest& command) {
  const Viewpoint& seat = play.actor();
  const auto group = seat.own_creatures(command.creatures);
  if (!group) return refusal_of(group);
  if (auto valid = check_call(seat, command); !valid) return refusal_of(valid);
  const auto opponent = command.against ? seat.own_creature(command.against->creature) : nullptr;
  if (!opponent) return refusal_of(opponent);

  const DeedId deed =
      play.begin_deed(group->front()->scene, "the roll of " + name_of(command.test));
  const Audience audience = command.secret ? Audience::dm : Audience::friends;
  const std::optional<int> dc =
      command.against ? dc_set_by(play, **opponent, command.against->test, audience) : command.dc;
  play.load_faces(group->front()->id, command.faces);
  for (const Creature* creature : *group) {
    if (!command.ask || !creature->holder) {
      roll_and_tell(play, *creature, command.test, dc, command.mode, audience);
      continue;
    }
    // A new request replaces one that is still open.
    play.world().erase_if<Action>([&](const Action& action) {
      return action.waits_on.creature == creature->id &&
             std::holds_alternative<Asking>(action.steps.back());
    });
    run(play, {.deed = deed, .steps = {Asking{creature->id, command.test, command.mode, dc}}});
  }
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::RollForParty& command) {
  const auto& explorers = play.actor().eyes();
  if (std::ranges::none_of(explorers, &Creature::is_in_party))
    return refuse("Nobody is in the party yet.");
  const bool stealth = command.skill == protocol::PartySkill::stealth;
  for (const Creature* member : explorers) {
    if (!member->is_in_party()) continue;
    const protocol::Test test{.skill = stealth ? Skill::stealth : Skill::perception};
    const Rolled rolled =
        roll_in_secret(play, *member, test, odds_of({play.game(), *member}, test));
    play.tell(is_dm, protocol::Roll{member->name, rolled.result, protocol::RollAudience::blind});
  }
  return Reply{};
}

Next advance(Play& play, const Asking& asking, Choice choice) {
  const auto& creature = play.world().get<Creature>(asking.creature);
  if (!choice) {
    return {{asking},
            Question{.creature = creature.id,
                     .text = fmt::format("The DM asks {} to roll: {}.", creature.name,
                                         name_of(asking.test)),
                     .choices = {std::string{rolls}, std::string{does_not_roll}},
                     .rolls = true}};
  }
  if (choice == rolls) {
    roll_and_tell(play, creature, asking.test, asking.dc, asking.mode);
  } else {
    play.report(fmt::format("{} does not roll.", creature.name));
  }
  return {};
}

}  // namespace earshot
