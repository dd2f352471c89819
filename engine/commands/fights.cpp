#include <fmt/format.h>

#include "engine/combat/combatant.hpp"
#include "engine/combat/followers.hpp"
#include "engine/combat/joining.hpp"
#include "engine/combat/order.hpp"
#include "engine/commands/checks.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/play/steps.hpp"
#include "engine/rules/extensions.hpp"
#include "engine/view/fight_view.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

Result<std::vector<Entering>> entering_of(const Viewpoint& dm,
                                          const protocol::RollInitiative& command) {
  if (command.entrants.empty()) return refuse("Choose who fights.");
  std::vector<Entering> all;
  std::set<CreatureId> named;
  for (const protocol::Entrant& entrant : command.entrants) {
    const auto members = dm.own_creatures(entrant.creatures);
    if (!members) return refusal_of(members);
    all.push_back({*members, entrant.initiative, entrant.surprised});
    for (const Creature* member : *members) {
      if (!named.insert(member->id).second) return refuse("{} is named twice.", member->name);
      if (member->scene != all.front().members.front()->scene)
        return refuse("A fight is in one scene.");
      if (life_of(*member) == Life::dead) return refuse("{} is dead.", member->name);
      if (dm.game().rules().is(Effect::absent, *member))
        return refuse("{} is absent.", member->name);
    }
    if (auto valid = check_within(entrant.initiative.value_or(0), -limits::bonus, 2 * limits::bonus,
                                  "Initiative");
        !valid) {
      return refusal_of(valid);
    }
  }
  return all;
}

/// The fight has all its entrants, and has not begun.
Result<> spring_ambush(Play& play, const Fight& fight, const protocol::Ambush& ambush) {
  const auto& kinds = play.rules().surprises;
  const auto kind =
      std::ranges::find(kinds, ambush.kind, [](const Surprise* one) { return one->info.id; });
  if (kind == kinds.end())
    return refuse("This table has no kind of surprise called \"{}\".", ambush.kind);
  const auto ambushers =
      (*kind)->info.needs_ambushers ? play.actor().own_creatures(ambush.by) : Surprise::Creatures{};
  if (!ambushers) return refusal_of(ambushers);

  Surprise::Creatures others;
  for (const Squad& squad : fight.squads)
    std::ranges::copy(members_of(play.world(), fight, squad), std::back_inserter(others));
  for (const Creature* ambusher : *ambushers) {
    if (std::erase(others, ambusher) == 0) return refuse("{} is not in the fight.", ambusher->name);
  }
  sort_west_to_east(others);
  std::vector<std::string_view> names;
  for (const Creature* victim : (*kind)->decide(play, *ambushers, others)) {
    take_by_surprise(play, victim->id);
    names.emplace_back(victim->name);
  }
  if (names.empty()) names.emplace_back("nobody");
  play.tell(is_dm,
            protocol::Narration{fmt::format(
                "{} surprises {}.", (*kind)->info.needs_ambushers ? "The ambush" : "The fight",
                fmt::join(names, ", "))});
  return {};
}

Result<const Fight*> fight_in(const Viewpoint& dm, Handle scene) {
  return dm.scene(scene).and_then([&](const Scene* found) -> Result<const Fight*> {
    const auto* fight = dm.world().find<Fight>(found->id);
    if (fight == nullptr) return refuse("There is no fight in this scene.");
    return fight;
  });
}

}  // namespace

Result<Reply> handle(Play& play, const protocol::RollInitiative& command) {
  auto all = entering_of(play.actor(), command);
  if (!all) return refusal_of(all);
  const SceneId scene = all->front().members.front()->scene;
  const auto* going = play.world().find<Fight>(scene);
  const DeedId deed =
      play.begin_deed(scene, going != nullptr ? "the change to the order" : "starting the fight");

  // The order of the party's rolls must not tell how the DM listed the others.
  std::ranges::stable_sort(*all, {},
                           [](const Entering& one) { return one.members.front()->stance.at; });
  for (Entering& one : *all) {
    if (!one.initiative) one.initiative = roll_initiative(play, *one.members.front());
  }
  // A tie goes to the quicker, and then to the party.
  std::ranges::stable_sort(*all, std::greater{}, [&](const Entering& one) {
    const Creature& first = *one.members.front();
    return std::tuple{one.initiative.value(), Combatant{play.game(), first}.derived().initiative,
                      first.side == Side::party};
  });
  Fight fight =
      going != nullptr ? *going : Fight{.id = scene, .hold = command.hold ? Hold::now : Hold::none};
  const bool is_yet_to_start = !fight.begun && fight.round == 1 && fight.current == 0;
  for (const Entering& one : *all) enter_order(play, fight, one);
  if (is_yet_to_start) fight.current = 0;
  drop_empty_squads(fight);
  play.world().put(fight);
  gather_followers(play);
  if (command.surprise) {
    if (!is_yet_to_start) return refuse("Surprise is decided before the first turn.");
    if (auto sprung = spring_ambush(play, play.world().get<Fight>(scene), *command.surprise);
        !sprung)
      return refusal_of(sprung);
  }
  if (going == nullptr) run(play, {.deed = deed, .steps = {Turning{scene, Juncture::starting}}});
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::LeaveFight& command) {
  const auto group = play.actor().own_creatures(command.creatures);
  if (!group) return refusal_of(group);
  const Fight* found = fight_of(play.world(), *group->front());
  if (found == nullptr) return refuse("{} is in no fight.", group->front()->name);
  play.begin_deed(found->id, "the change to the order");
  for (const Creature* creature : *group) {
    if (creature->scene == found->id) leave_fight(play, *creature);
  }
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::EndFight& command) {
  return fight_in(play.actor(), command.scene).map([&](const Fight* fight) {
    play.begin_deed(fight->id, "ending the fight");
    const auto knows_of_it = [&](const Seat& seat) {
      return !order_of({play.game(), seat.id}, fight->id).ranks.empty();
    };
    play.tell(knows_of_it, protocol::Narration{"The fight is over."});
    play.world().erase<Fight>(fight->id);
    for (const Squad& squad : fight->squads) {
      for (const CreatureId member : squad.members) stand_down(play, member);
    }
    for (const auto& [follower, leader] : fight->leaders) {
      if (!has_own_place(*fight, follower)) stand_down(play, follower);
    }
    return Reply{};
  });
}

Result<Reply> handle(Play& play, const protocol::HoldTurn& command) {
  return fight_in(play.actor(), command.scene).map([&](const Fight* found) {
    Fight fight = *found;
    fight.hold = command.hold;
    const DeedId deed = play.begin_deed(
        fight.id, command.hold == Hold::none ? "letting go of the turn" : "holding the turn");
    play.world().put(fight);
    if (!fight.begun) run(play, {.deed = deed, .steps = {Turning{fight.id, Juncture::starting}}});
    return Reply{};
  });
}

Result<Reply> handle(Play& play, const protocol::EndTurn& command) {
  const auto found = play.actor().own_creature(command.creature);
  if (!found) return refusal_of(found);
  const Creature& creature = **found;
  const Fight* fight = fight_of(play.world(), creature);
  if (fight == nullptr) return refuse("{} is in no fight.", creature.name);
  if (has_interlude(play.world(), creature)) return refuse("A question is waiting for its answer.");
  if (auto turn = check_turn(play.world(), creature, play.actor().is_dm()); !turn)
    return refusal_of(turn);
  if (command.round != fight->round) return refuse("That turn is over.");

  const DeedId deed =
      play.begin_deed(creature.scene, fmt::format("the end of {}'s turn", creature.name));
  play.report(fmt::format("{}'s turn ends.", creature.name));
  for (const Creature* member : current_members(play.world(), *fight))
    call_off_walk(play.world(), member->id);
  run(play, {.deed = deed, .steps = {Turning{fight->id, Juncture::ending}}});
  return Reply{};
}

}  // namespace earshot
