#pragma once

// Checks, saves and every other d20.

#include <optional>
#include <string>
#include <string_view>

#include "engine/combat/combatant.hpp"
#include "engine/play/play.hpp"
#include "engine/rules/odds.hpp"
#include "engine/rules/questions.hpp"

namespace earshot {

/// Adds what one cause does to a roll that is about any of these matters.
void weigh(Odds& odds, const Cause& cause, const Matters& matters);

/// Adds what all that is in force on the roller does, and then the table's own rules.
void weigh(Odds& odds, const Combatant& roller, const Matters& matters,
           const Creature* against = nullptr);

/// "Stealth", "Strength check" or "Wisdom save".
std::string name_of(const protocol::Test& test);

/// "rolls Stealth" or "rolls a Wisdom save".
std::string rolling_of(const protocol::Test& test);

Odds odds_of(const Combatant& roller, const protocol::Test& test, Matters further = {},
             const Creature* against = nullptr);

/// `label` becomes the roll's comment.
Rolled roll_d20(Play& play, const Creature& roller, const Odds& odds, std::string_view label);

/// Rolls, and ends what lasts only until the next check or save.
Rolled roll_test(Play& play, const Creature& roller, const protocol::Test& test, const Odds& odds);
Rolled roll_test(Play& play, const Creature& roller, const protocol::Test& test);

/// It uses up no guidance or help, whose end would tell of it.
Rolled roll_in_secret(Play& play, const Creature& roller, const protocol::Test& test,
                      const Odds& odds);

/// In secret, if only the DM is to be told.
Rolled roll_test_for(Play& play, const Creature& roller, const protocol::Test& test,
                     const Odds& odds, Audience audience);

/// Rolls, and tells those who may know whether it reached the DC, if there is one.
bool roll_and_tell(Play& play, const Creature& roller, const protocol::Test& test,
                   std::optional<int> dc, std::optional<Mode> mode = {},
                   Audience audience = Audience::friends);

/// Rolls with these odds, and tells those who may know whether it reached the DC.
Rolled roll_against(Play& play, const Creature& roller, const protocol::Test& test,
                    const Odds& odds, int dc);

/// Rolls for what a rule calls for, and tells those who may know whether it reached the DC.
bool passes(Play& play, const Creature& roller, const protocol::Test& test, int dc,
            std::vector<std::string> reasons);

inline bool reaches(const Rolled& roll, int dc) {
  return roll.succeeds || (!roll.fails && roll.total >= dc);
}

/// For an attack or a death save, in which a 20 always does and a 1 never.
inline bool comes_off(const Rolled& roll, int dc) {
  return roll.natural == 20 || (roll.natural > 1 && reaches(roll, dc));
}

/// Adds a further roll to a result, as if their formulas had been one.
void add_to(protocol::RollResult& result, const protocol::RollResult& more);

}  // namespace earshot
