#pragma once

// Cover and obscurement, from every eye to every square.

#include "tests/property/oracle/encounter.hpp"

namespace earshot::oracle {

/// Whether the viewer has a sense, and it reaches from its nearest square to one of the target's.
bool senses(const Figure& viewer, Sense sense, const Figure& target);

Cover cover_from_walls(const Encounter& encounter, const Figure& viewer, const Figure& target);

/// Whether a third creature gives half cover, if the viewer sees it.
bool stands_between(const Figure& other, const Figure& viewer, const Figure& target);

/// For the eyes alone, without blindsight.
Obscurement obscurement_of(const Encounter& encounter, const Figure& viewer, const Figure& target);

}  // namespace earshot::oracle
