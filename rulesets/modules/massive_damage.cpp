#include "engine/rules/questions.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

void kill_outright(Rules& rules, int threshold) {
  if (threshold == 0) return;
  rules.on<DropsToZero>([threshold](DropsToZero& drop) {
    if (drop.dies || drop.beyond < threshold) return;
    drop.dies = true;
    drop.reasons.push_back(by_house_rule(fmt::format("{} or more damage left over", threshold)));
  });
}

}  // namespace

Option massive_damage() {
  return a_number({.name = "massive-damage",
                   .label = "Massive damage",
                   .group = groups::harm,
                   .description = "This much damage left over at 0 hit points kills, even below "
                                  "the hit point maximum. 0 is no such rule."},
                  {0, 999}, kill_outright);
}

}  // namespace earshot::rulesets
