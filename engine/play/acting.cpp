#include "engine/play/acting.hpp"

#include "engine/combat/reactions.hpp"
#include "engine/commands/checks.hpp"
#include "engine/play/activities.hpp"
#include "engine/rules/questions.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

constexpr std::size_t most_faces = 20;

/// What one creature is about to do: use a power, or else take an activity.
struct Plan {
  CreatureId creature{};
  std::string label;
  std::optional<Intent> intent;
};

Result<Plan> plan_for(const Viewpoint& seat, const Creature& creature, const protocol::Act& act) {
  const Combatant self{seat.game(), creature};
  auto means =
      is_activity(seat.game().rules(), act.action) ? std::nullopt : means_called(self, act.action);
  if (!means) {
    return check_activity(seat, self, act).map([&](std::string label) {
      return Plan{creature.id, std::move(label)};
    });
  }
  auto intent = read_intent(seat, self, *std::move(means), act);
  if (!intent) return refusal_of(intent);
  if (auto allowed = check_intent(seat, self, *intent); !allowed && !is_regardless(act))
    return refusal_of(allowed);
  return Plan{creature.id, intent->means.power.name, *std::move(intent)};
}

/// Those of the group who can do it. If none can, the reason of the first.
Result<std::vector<Plan>> plans_for(const Viewpoint& seat, const protocol::Act& act) {
  std::vector<Handle> handles = act.group.value_or(std::vector<Handle>{});
  handles.insert(handles.begin(), act.creature);
  const auto group = seat.own_creatures(handles);
  if (!group) return refusal_of(group);
  if (auto allowed = check_ruling(seat, *group->front(), act); !allowed) return refusal_of(allowed);

  std::vector<Plan> plans;
  std::optional<Refusal> first;
  for (const Creature* creature : *group) {
    auto plan = plan_for(seat, *creature, act);
    if (!plan && !first) first = plan.error();
    if (plan) plans.push_back(*std::move(plan));
  }
  if (plans.empty()) return tl::unexpected{first.value()};
  return plans;
}

/// A peek, like a step, can bring a creature before someone's readied action.
Result<> take_activity(Play& play, const Plan& plan, const protocol::Act& act, Reacting& reacting) {
  const World& world = play.world();
  const auto before = readied_against(play.game(), world.get<Creature>(plan.creature));
  return perform_activity(play, plan.creature, act).map([&] {
    play.perceive();
    if (const auto* creature = world.find<Creature>(plan.creature)) {
      std::ranges::move(newly_readied_against(play.game(), *creature, before),
                        std::back_inserter(reacting.offering.open));
    }
  });
}

}  // namespace

Result<> check_faces(const Viewpoint& seat, const std::vector<int>& faces) {
  if (faces.empty()) return {};
  if (!seat.is_dm() && !seat.game().rules().real_dice)
    return refuse("This table does not allow real dice.");
  if (faces.size() > most_faces) return refuse("At most {} dice can be typed in.", most_faces);
  const auto [least, most] = std::ranges::minmax(faces);
  return check_all({check_within(least, 1, 20, "A d20"), check_within(most, 1, 20, "A d20")});
}

Result<> check_ruling(const Viewpoint& seat, const Creature& creature, const protocol::Act& act) {
  protocol::Ruling ruling = act.ruling.value_or(protocol::Ruling{});
  if (seat.world().get<Scene>(creature.scene).simple) ruling.cover.reset();
  if (!seat.is_dm() && ruling != protocol::Ruling{}) return refuse("Only the DM can do that.");
  return check_all({check_faces(seat, act.faces.value_or(std::vector<int>{})),
                    check_length(act.text.value_or(""), limits::chat_characters, "A trigger")});
}

Result<> take_action(Play& play, const protocol::Act& act) {
  const auto plans = plans_for(play.actor(), act);
  if (!plans) return refusal_of(plans);
  const auto& first = play.world().get<Creature>(plans->front().creature);
  const std::string& label = plans->front().label;
  const DeedId deed = play.begin_deed(
      first.scene, plans->size() == 1 ? fmt::format("{}'s {}", first.name, label)
                                      : fmt::format("{} by {} creatures", label, plans->size()));
  play.load_faces(first.id, act.faces.value_or(std::vector<int>{}));
  if (plans->size() > 1) play.gather_rolls();

  Resolving resolving{.ruling = act.ruling.value_or(protocol::Ruling{})};
  Reacting reacting;
  for (const Plan& plan : *plans) {
    // What an earlier one did may have taken a later one away, or its ground.
    const auto* creature = play.world().find<Creature>(plan.creature);
    if (creature == nullptr || (&plan != &plans->front() &&
                                !plan_for({play.game(), play.actor().seat()}, *creature, act))) {
      continue;
    }
    if (plan.intent) {
      std::ranges::move(carry_out(play, plan.creature, *plan.intent, !is_regardless(act)),
                        std::back_inserter(resolving.uses));
    } else if (auto done = take_activity(play, plan, act, reacting); !done) {
      return done;
    }
  }
  for (Use& use : resolving.uses) {
    std::vector<Opening> provoked = play.rules().ask(UseProvokes{&play.game(), &use}).openings;
    use.provoked = !provoked.empty();
    for (Opening& opening : provoked) {
      if (std::ranges::count(reacting.offering.open, opening) == 0)
        reacting.offering.open.push_back(std::move(opening));
    }
  }

  Action action{.deed = deed};
  if (!resolving.uses.empty()) action.steps.emplace_back(std::move(resolving));
  if (!reacting.offering.open.empty()) action.steps.emplace_back(std::move(reacting));
  run(play, std::move(action));
  return {};
}

}  // namespace earshot
