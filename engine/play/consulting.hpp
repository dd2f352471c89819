#pragma once

// The questions that rules put. Each is an action of its own, so whatever led to it goes on.

#include "engine/play/play.hpp"

namespace earshot {

/// Puts the rule's question, unless it is moot.
void consult(Play& play, const Consulting& consulting);

/// Drops those that have become moot, and words the others afresh.
void review_consultations(Play& play);

}  // namespace earshot
