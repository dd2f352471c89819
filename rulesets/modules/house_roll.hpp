#pragma once

#include "engine/combat/rolls.hpp"

namespace earshot::rulesets {

/// Rolls a check or a save that a house rule calls for, and tells of it with that reason. One that
/// only the DM is told of uses up no guidance or help.
inline Rolled roll_by_house_rule(Play& play, const Creature& roller, const protocol::Test& test,
                                 const std::string& reason, Audience audience,
                                 std::optional<int> dc = {}) {
  const Odds odds = odds_of({play.game(), roller.id}, test);
  Rolled rolled = roll_test_for(play, roller, test, odds, audience);
  rolled.reasons.push_back(by_house_rule(reason));
  play.recount(Doing{.subject = &roller,
                     .predicate = rolling_of(test),
                     .audience = audience,
                     .roll = rolled.result,
                     .reasons = rolled.reasons,
                     .dc = dc});
  return rolled;
}

}  // namespace earshot::rulesets
