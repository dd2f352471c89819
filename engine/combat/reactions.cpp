#include "engine/combat/reactions.hpp"

#include "engine/combat/order.hpp"
#include "engine/combat/supplies.hpp"
#include "engine/commands/checks.hpp"
#include "engine/rules/questions.hpp"

namespace earshot {
namespace {

constexpr std::string_view yes = "Yes";
constexpr std::string_view no = "No";
constexpr const char* opportunity_attack = "opportunity-attack";
constexpr const char* readied_action = "readied-action";

/// Nobody would turn down what costs nothing and comes back every turn.
bool is_a_matter_of_course(const Power& power) {
  return power.cost == Cost::free && !power.takes_slot && !power.charges &&
         (!power.uses || power.uses->recharge == Recharge::turn);
}

std::optional<bool> habit_of(const Combatant& self, const std::string& reaction) {
  const std::map<std::string, bool>& habits = self.creature().habits;
  if (habits.contains(reaction)) return habits.at(reaction);
  const auto means = means_called(self, reaction);
  return means && is_a_matter_of_course(means->power) ? std::optional{true} : std::nullopt;
}

/// A creature takes one opening, or one for each save that it has failed.
bool is_settled_by(const Opening& opening, const Opening& taken) {
  return opening.creature == taken.creature &&
         (opening.habit == opportunity_attack ||
          (opening.power == taken.power && opening.use == taken.use && opening.blow == taken.blow));
}

void take(Offering& offering, const Opening& opening) {
  const auto settles = [&](const Opening& taken) { return is_settled_by(opening, taken); };
  if (std::ranges::none_of(offering.taken, settles)) offering.taken.push_back(opening);
}

void take_in(Play& play, Offering& offering, const protocol::AnswerPrompt& answer) {
  const std::vector<Opening> shown = std::exchange(offering.shown, {});
  for (std::size_t line = 0; line < shown.size(); ++line) {
    const Opening& opening = shown[line];
    const bool is_picked =
        !answer.lines || std::ranges::count(*answer.lines, static_cast<int>(line)) > 0;
    if (play.world().find<Creature>(opening.creature) == nullptr || !is_picked) continue;
    if (answer.choice == yes) take(offering, opening);
    if (!answer.always.value_or(false)) continue;
    play.edit(opening.creature,
              [&](Creature& creature) { creature.habits[opening.habit] = answer.choice == yes; });
  }
}

/// Outside a fight the DM has no turn to hold, so a wait would give an unknown creature away.
bool would_give_away(const Play& play, const Creature& creature) {
  const Viewpoint seat{play.game(), play.actor().seat()};
  return fight_of(play.game().world(), creature) == nullptr && !seat.acquaintance(creature.id);
}

/// Whether it is in the fight and on the stage, and sees the other as an enemy.
bool watches(const Game& game, const Creature& watcher, const Creature& other) {
  return !watcher.veiled && takes_for_foe(watcher, other) && sees(game, watcher, other) &&
         fight_of(game.world(), watcher) != nullptr;
}

}  // namespace

bool reaches(const Game& game, const Creature& from, const Power& power, const Space& space) {
  return range_between(game.rules(), from.space(), space) <= power.reach;
}

std::optional<Question> settle(Play& play, Offering& offering, Choice choice) {
  if (choice) take_in(play, offering, *choice);
  std::ranges::move(std::exchange(offering.shown, {}), std::back_inserter(offering.open));
  const World& world = play.world();
  std::erase_if(offering.open, [&](const Opening& opening) {
    if (!intent_of(play.game(), opening)) return true;
    const Combatant self{play.game(), opening.creature};
    const std::optional<bool> habit = habit_of(self, opening.habit);
    if (habit == true) take(offering, opening);
    return habit.has_value() || would_give_away(play, self.creature());
  });
  if (offering.open.empty()) return {};

  // The party is asked first, so that its cards never wait on a creature that it does not know of.
  const auto holder_of = [&](const Opening& one) {
    return world.get<Creature>(one.creature).holder;
  };
  std::ranges::stable_sort(offering.open, {}, [&](const Opening& one) {
    const auto& creature = world.get<Creature>(one.creature);
    return std::tuple{!creature.is_with_party(), creature.holder, creature.stance.at};
  });
  const std::optional<SeatId> holder = holder_of(offering.open.front());
  Question card{offering.open.front().creature, "React?", {std::string{yes}, std::string{no}}};
  std::erase_if(offering.open, [&](const Opening& opening) {
    if (holder_of(opening) != holder) return false;
    offering.shown.push_back(opening);
    card.lines.push_back({opening.creature, opening.text});
    card.rolls = card.rolls || opening.habit == opportunity_attack;
    return true;
  });
  return card;
}

void add_openings(std::vector<Opening>& openings, const Game& game, const Opening& like,
                  Occurrence trigger, const std::function<bool(const Power&)>& suits) {
  const Combatant self{game, like.creature};
  for (const Means& means : means_of(self)) {
    if (means.power.trigger != trigger || !suits(means.power)) continue;
    Opening opening = like;
    opening.power = opening.habit = means.power.id;
    opening.text = fmt::format("{} {}?", like.text, means.power.name);
    // Only what adds to a hit is worth a choice of slots.
    if (!means.needs_slot || trigger != Occurrence::hits) {
      openings.push_back(std::move(opening));
      continue;
    }
    for (const int level : slots_for(self, means)) {
      opening.level = level;
      opening.text = fmt::format("{} {} at level {}?", like.text, means.power.name, level);
      openings.push_back(opening);
    }
  }
}

std::optional<Intent> intent_of(const Game& game, const Opening& opening) {
  const auto* creature = game.world().find<Creature>(opening.creature);
  if (creature == nullptr) return {};
  const Combatant self{game, *creature};
  auto means = means_called(self, opening.power);
  if (!means) return {};
  Intent intent = intent_of(self, *std::move(means), opening.level);
  const auto* target = opening.target ? game.world().find<Creature>(*opening.target) : creature;
  if (target == nullptr || target->scene != creature->scene) return {};
  intent.aiming.marks = {{target, target->space()}};
  if (opening.habit == readied_action && !intent.is_readied) return {};
  if (opening.habit == opportunity_attack) {
    const bool is_marked = Combatant{game, *target}.is_by(Effect::marked, creature->id);
    if (!check_able(self, Cost::reaction) || self.is(Effect::no_opportunity) ||
        self.is(Effect::no_attacks))
      return {};
    intent.cost = is_marked ? Cost::free : Cost::reaction;
    intent.is_readied = false;
    if (is_marked) return intent;
  }
  return check_affordable(self, intent, /*by_dm=*/true) ? std::optional{std::move(intent)}
                                                        : std::nullopt;
}

bool is_disengaged(const Game& game, const Creature& mover) {
  return mover.spent.disengaged || game.rules().is(Effect::disengaged, mover);
}

std::vector<Opening> provoked_by(const Game& game, const Creature& mover, const Space& next) {
  if (is_disengaged(game, mover)) return {};
  return opportunities_against(
      game, mover, "leaves its reach",
      [&](const Creature& foe, const Power& power) { return !reaches(game, foe, power, next); });
}

std::vector<Opening> opportunities_against(
    const Game& game, const Creature& mover, std::string_view deed,
    const std::function<bool(const Creature& foe, const Power& power)>& suits) {
  std::vector<Opening> openings;
  if (fight_of(game.world(), mover) == nullptr) return openings;
  for (const auto& [id, watcher] : game.perception().in(mover.scene).watchers()) {
    const auto& foe = game.world().get<Creature>(id);
    if (!watches(game, foe, mover)) continue;
    const Combatant self{game, foe};
    if (self.is_by(Effect::held, mover.id)) continue;  // It is dragged along.
    for (const Means& means : means_of(self)) {
      const Power& power = means.power;
      if (means.kind != protocol::OfferKind::attack || power.cost > Cost::attack || !power.attack ||
          !reaches(game, foe, power, mover.space()) || !suits(foe, power) ||
          !check_item(self, power) ||
          !check_mark(Viewpoint::of_dm(game), self, power, {&mover, mover.space()})) {
        continue;
      }
      Opening opening{.creature = id,
                      .power = power.id,
                      .habit = opportunity_attack,
                      .text = fmt::format("{} {}. Attack with {}?", name_known_to(game, foe, mover),
                                          deed, power.name),
                      .target = mover.id};
      if (!intent_of(game, opening)) continue;
      openings.push_back(std::move(opening));
      if (!foe.holder) break;  // The DM's card has a line for each creature.
    }
  }
  return openings;
}

std::vector<Opening> readied_against(const Game& game, const Creature& creature) {
  std::vector<Opening> openings;
  if (game.world().find<Fight>(creature.scene) == nullptr) return openings;
  for (const auto& [id, watcher] : game.perception().in(creature.scene).watchers()) {
    const auto& foe = game.world().get<Creature>(id);
    if (!foe.readied || !watches(game, foe, creature)) continue;
    Opening opening{.creature = id,
                    .power = foe.readied->action,
                    .habit = readied_action,
                    .target = creature.id};
    const auto intent = intent_of(game, opening);
    if (!intent) continue;
    const auto aim = aim_of(intent->means, intent->power);
    if ((aim != protocol::Aim::foe && aim != protocol::Aim::target) || intent->power.transforms ||
        !check_intent(Viewpoint::of_dm(game), {game, foe}, *intent)) {
      continue;
    }
    opening.text = fmt::format("{} is within reach of its readied {}. Use it?",
                               name_known_to(game, foe, creature), intent->means.power.name);
    openings.push_back(std::move(opening));
  }
  return openings;
}

std::vector<Opening> newly_readied_against(const Game& game, const Creature& creature,
                                           const std::vector<Opening>& before) {
  std::vector<Opening> openings = readied_against(game, creature);
  std::erase_if(openings, [&](const Opening& opening) {
    return std::ranges::count(before, opening.creature, &Opening::creature) > 0;
  });
  return openings;
}

std::vector<protocol::Habit> habits_of(const Combatant& self) {
  std::vector<protocol::Habit> habits{{opportunity_attack, "Opportunity attack"},
                                      {readied_action, "Readied action"}};
  for (const Means& means : means_of(self)) {
    if (means.power.trigger) habits.push_back({means.power.id, means.power.name});
  }
  // A house rule may have offered others.
  for (const auto& [reaction, always] : self.creature().habits) {
    if (std::ranges::count(habits, reaction, &protocol::Habit::reaction) == 0)
      habits.push_back({reaction, in_words(reaction)});
  }
  for (protocol::Habit& habit : habits) habit.always = habit_of(self, habit.reaction);
  return habits;
}

Next advance(Play& play, Reacting reacting, Choice choice) {
  if (auto card = settle(play, reacting.offering, choice)) return {{reacting}, std::move(card)};
  Resolving resolving;
  for (const Opening& opening : reacting.offering.taken) {
    auto intent = intent_of(play.game(), opening);
    if (!intent) continue;
    std::vector<Mark>& marks = intent->aiming.marks;
    if (intent->power.darts) marks.resize(intent->power.targets.value_or(1), marks.front());
    for (Use& use : carry_out(play, opening.creature, *intent)) {
      use.opportunity = opening.habit == opportunity_attack;
      resolving.uses.push_back(std::move(use));
    }
  }
  if (resolving.uses.empty()) return {};
  play.perceive();
  resolving.offering.open =
      play.rules().ask(Counters{&play.game(), &reacting.offering.taken}).openings;
  return {{std::move(resolving)}};
}

}  // namespace earshot
