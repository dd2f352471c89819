#pragma once

#include <string>
#include <vector>

#include "tests/support/adept.hpp"
#include "tests/support/evening.hpp"

namespace earshot::test {

/// An evening whose creatures have stat blocks.
struct Skirmish : Evening {
  using Evening::Evening;

  Handle enlist(const std::string& name, Square at, const StatBlock& block = soldier(),
                protocol::CreatureEdit details = {}) {
    details.name = name;
    details.idle = false;
    return run(dm(), protocol::PlaceCreature{{}, dm().scene.value(), at, details, block})
        .made.value();
  }

  Tab& recruit(const std::string& name, Square at, const StatBlock& block = soldier(),
               protocol::CreatureEdit details = {}) {
    details.side = Side::party;
    enlist(name, at, block, details);
    return join(name + "'s player", name);
  }

  /// Each list shares a turn, in this order.
  void fight(const std::vector<std::vector<std::string>>& order) {
    protocol::RollInitiative start;
    for (const auto& names : order) {
      start.entrants.push_back({.initiative = 20 - static_cast<int>(start.entrants.size())});
      for (const std::string& name : names)
        start.entrants.back().creatures.push_back(dm().handle(name));
    }
    run(dm(), start);
  }

  void end_turn(Tab& tab, const std::string& name) {
    run(tab, protocol::EndTurn{tab.handle(name), tab.view.order.round.value()});
  }

  void use(Tab& tab, const std::string& name, const std::string& power, const std::string& target) {
    run(tab, protocol::Act{tab.handle(name), power, {}, tab.handle(target)});
  }

  void answer(Tab& tab, const std::string& choice) {
    run(tab, protocol::AnswerPrompt{tab.view.prompts.begin()->first, choice});
  }

  void hurt(const std::string& name, int amount, DamageType type = DamageType::fire) {
    run(dm(), protocol::Affect{.creatures = {dm().handle(name)},
                               .impact = {.damage = {{std::to_string(amount), type}}}});
  }

  protocol::FullSheet sheet_of(Tab& tab, Handle creature) {
    return std::get<protocol::FullSheet>(
        ask(tab, protocol::ReadSheet{creature}).value().finding.value());
  }

  int hit_points_of(const std::string& name) { return dm().token(name).gauge.value().hit_points; }
};

/// The sentences of the last line of the log, which must be an account.
inline std::vector<std::string> last_account(const Tab& tab) {
  std::vector<std::string> texts;
  for (const auto& fact : std::get<protocol::Account>(tab.view.log.rbegin()->second.event).facts)
    texts.push_back(fact.text);
  return texts;
}

}  // namespace earshot::test
