#pragma once

// Fills in the sums in braces that spells and features have in their formulas.

#include <functional>
#include <string>
#include <string_view>

#include "protocol/refusal.hpp"
#include "protocol/statistics.hpp"

namespace earshot {

struct Numbers {
  int level = 1;
  int tier = 1;
  int mod = 0;
};

/// "{level+5}d6" becomes "8d6".
Result<std::string> worked_out(std::string_view formula, const Numbers& numbers);

/// Every formula of the power must be sound.
Power worked_out(Power power, const Numbers& numbers);

void for_each_formula(Impact& impact, const std::function<void(std::string&)>& visit);
void for_each_formula(Power& power, const std::function<void(std::string&)>& visit);

/// One of a spell's powers, as this caster has it with a slot of this level.
Power cast_at(const Spell& spell, const Power& power, int level, const Statistics& caster,
              const Derived& derived);

/// What a sound formula comes to with each die at half its sides, rounded up.
int usual_total(std::string_view formula);

}  // namespace earshot
