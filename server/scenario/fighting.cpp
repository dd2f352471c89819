// The steps that keep the order of turns, and those in which the DM harms and heals.

#include <algorithm>

#include "server/scenario/choices.hpp"
#include "server/scenario/fight_verbs.hpp"

namespace earshot::scenario {
namespace {

/// All of an `order` have the same, or a player's number would tell how many come before it.
constexpr int usual_initiative = 10;

Turn turn_of(Session& session) {
  const protocol::TurnOrder& order = session.view().order;
  Turn turn{.round = order.round.value_or(0)};
  for (const protocol::Rank& rank : order.ranks) {
    const Ids ids = session.ids_of(rank.creatures);
    turn.order.insert(turn.order.end(), ids.begin(), ids.end());
    if (rank.current) turn.turn = ids;
  }
  return turn;
}

Result<Turn> with_turn(Session& session, const protocol::Command& command) {
  return session.attempt(command).map([&](const protocol::Done&) { return turn_of(session); });
}

void end_any_fight(Session& session) {
  if (session.has_fight()) session.run(protocol::EndFight{{}, session.cast().scene});
}

std::string formula_of(int amount) {
  if (amount < 0) throw Mistake{R"("amount" cannot be below 0.)"};
  return std::to_string(amount);
}

Result<Nothing> end_effect(Session& session, const Enchant& step) {
  const auto& given = session.cast().effects;
  const auto latest =
      std::ranges::find_if(given.rbegin(), given.rend(), [&](const GivenEffect& effect) {
        return effect.bearer == step.who &&
               (step.id ? effect.id == step.id : effect.spell == step.spell);
      });
  if (latest == given.rend()) throw Mistake{R"(No earlier step gave "{}" that effect.)", step.who};
  return carry_out(session,
                   protocol::EndInfluence{{}, session.handle_of(step.who), latest->number});
}

}  // namespace

/// They enter one by one while the DM holds the turn, as each then comes after those before it.
Result<Turn> perform(Session& session, const Combat& step) {
  std::vector<Handle> order = session.handles_of(step.order, "order");
  const std::vector<Handle> surprised =
      session.handles_of(step.surprised.value_or(Names{}), "surprised");
  const std::set<Handle> fighters{order.begin(), order.end()};
  if (order.empty() || fighters.size() < order.size())
    throw Mistake{R"("order" must name each of those who fight once.)"};
  if (!std::ranges::all_of(surprised, [&](Handle one) { return fighters.contains(one); }))
    throw Mistake{R"(All who are "surprised" must be in the "order".)"};

  end_any_fight(session);
  std::erase_if(order, [&](Handle one) { return session.sheet_of(one).life == Life::dead; });
  for (const Handle creature : order) {
    const protocol::Entrant entrant{.creatures = {creature},
                                    .initiative = usual_initiative,
                                    .surprised = std::ranges::count(surprised, creature) > 0};
    protocol::RollInitiative entering{.entrants = {entrant}, .hold = true};
    if (step.surprise && creature == order.back()) {
      entering.surprise = {
          .kind = step.surprise->kind,
          .by = session.handles_of(step.surprise->by.value_or(Names{}), "surprise.by")};
    }
    if (const auto entered = session.attempt(entering); !entered) {
      end_any_fight(session);
      return refusal_of(entered);
    }
  }
  return with_turn(session, protocol::HoldTurn{{}, session.cast().scene, Hold::none});
}

Result<Turn> perform(Session& session, const Join& step) {
  protocol::Entrant entrant{.creatures = session.handles_of(step.group.value_or(Names{}), "group"),
                            .initiative = step.initiative,
                            .surprised = step.surprised.value_or(false)};
  entrant.creatures.insert(entrant.creatures.begin(), session.handle_of(step.who));
  return with_turn(session, protocol::RollInitiative{.entrants = {entrant}});
}

Result<Turn> perform(Session& session, const NextTurn& /*step*/) {
  const protocol::TurnOrder& order = session.view().order;
  const Turn before = turn_of(session);
  session.end_interludes();
  // The turn of one who has just died passes by itself.
  if (Turn now = turn_of(session); now.turn != before.turn) return now;
  const auto rank = std::ranges::find_if(order.ranks, &protocol::Rank::current);
  if (rank == order.ranks.end()) return refuse("There is no fight in this scene.");
  return with_turn(session, protocol::EndTurn{rank->creatures.front(), order.round.value()});
}

Result<Nothing> perform(Session& session, const EndCombat& /*step*/) {
  return carry_out(session, protocol::EndFight{{}, session.cast().scene});
}

Result<Nothing> perform(Session& session, const Harm& step) {
  const std::string choice = step.choice.value_or("saves");
  if (!choice_among({"blaze", "exhaustion", "saves"}, choice))
    throw Mistake{R"("choice" must be one of blaze, exhaustion, saves.)"};
  session.add_answer(choice);
  return carry_out(session,
                   protocol::Affect{.creatures = {session.handle_of(step.who)},
                                    .impact = {.damage = {{formula_of(step.amount), step.type}}},
                                    .save = step.save,
                                    .critical = step.critical.value_or(false),
                                    .magical = step.magical.value_or(false)});
}

Result<Nothing> perform(Session& session, const Heal& step) {
  Impact impact;
  (step.temporary == true ? impact.temporary_hit_points : impact.healing) = formula_of(step.amount);
  return carry_out(session,
                   protocol::Affect{.creatures = {session.handle_of(step.who)}, .impact = impact});
}

Result<Nothing> perform(Session& session, const Exhaust& step) {
  return carry_out(session, protocol::Affect{.creatures = {session.handle_of(step.who)},
                                             .impact = {.exhaustion = 1}});
}

Result<Nothing> perform(Session& session, const Rest& step) {
  if (step.kind != "short" && step.kind != "long")
    throw Mistake{R"("kind" must be one of short, long.)"};
  using enum protocol::RestKind;
  protocol::Rest rest{.kind = step.kind == "long" ? long_rest : short_rest, .safe = step.safe};
  if (step.who) {
    rest.creatures = {session.handle_of(*step.who)};
  } else {
    for (const auto& [id, actor] : session.cast().creatures.all())
      rest.creatures.push_back(actor.handle);
  }
  end_any_fight(session);
  return carry_out(session, rest);
}

Result<Nothing> perform(Session& session, const Wait& step) {
  return carry_out(session, protocol::PassTime{{}, session.cast().scene, step.minutes});
}

Result<Nothing> perform(Session& session, const Enchant& step) {
  if (step.on == false) return end_effect(session, step);
  if (!step.spell) throw Mistake{R"("spell" is missing.)"};
  const Handle bearer = session.handle_of(step.who);
  const auto latest = [&] {
    const std::vector<protocol::InfluenceInfo> influences = session.sheet_of(bearer).influences;
    return influences.empty() ? 0 : influences.back().number;
  };
  const int before = latest();
  auto done = carry_out(
      session, protocol::Affect{.creatures = {bearer}, .spell = step.spell, .level = step.level});
  const int after = latest();
  session.cast().effects.push_back({step.who, *step.spell, step.id, after > before ? after : 0});
  return done;
}

Result<Nothing> perform(Session& session, const Affect& step) {
  protocol::Affect affect{
      .creatures = {session.handle_of(step.who)}, .impact = step.impact, .save = step.save};
  if (step.source) affect.source = session.handle_of(*step.source, "source");
  return carry_out(session, affect);
}

}  // namespace earshot::scenario
