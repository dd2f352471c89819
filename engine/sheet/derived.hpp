#pragma once

// What follows from a creature's statistics, before any condition or influence.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/statistics.hpp"

namespace earshot {

Ability ability_of(Skill skill);

int score_of(const Statistics& statistics, Ability ability);

/// As a number, unless it is neither a whole one nor "1/8", "1/4" or "1/2".
std::optional<double> challenge_rating(std::string_view challenge);

/// In lower case, with a hyphen for each run of spaces and marks: "hunters-mark".
std::string id_from(std::string_view name);

/// The body armour that it wears, if any.
const Armour* armour_of(const Statistics& statistics);

/// What the shield that it holds adds to its AC, or 0.
int shield_of(const Statistics& statistics);

/// What its class, which may be null, has given it so far.
std::vector<const Grant*> grants_of(const Statistics& statistics, const CharacterClass* its_class);

Derived derive(const Statistics& statistics, const CharacterClass* its_class);

}  // namespace earshot
