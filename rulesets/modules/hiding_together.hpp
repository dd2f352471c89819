#pragma once

// Hiding that holds against all enemies or against none.

#include "engine/rules/senses.hpp"

namespace earshot::rulesets {

/// Makes one enemy's find, or any sound above a whisper, end a creature's hiding for all.
void hide_from_all_or_none(Rules& rules);

/// For the DM. Whoever has been found stays so until it hides again, whatever the rule is by then.
void note_who_is_found(Rules& rules);

/// What walls give the hider, unless the DM has said otherwise.
Cover cover_of(const HidingTest& test);

}  // namespace earshot::rulesets
