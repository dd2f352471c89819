#pragma once

// A table's rules as its seats read them, and what changing them would mean.

#include "engine/view/viewpoint.hpp"
#include "protocol/queries.hpp"

namespace earshot {

/// The table's ruleset after the edit, if that is sound.
Result<Ruleset> edited_rules(const Game& game, const protocol::EditTable& edit);

/// For the DM: `consequences` names creatures that players may not know of.
protocol::RulesChange change_to(const Game& game, const Rules& after);

}  // namespace earshot
