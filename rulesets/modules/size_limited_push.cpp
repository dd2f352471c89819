#include "engine/rules/questions.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

void the_much_larger_stand_firm(Forcing& forcing) {
  if (static_cast<int>(forcing.target->size) - static_cast<int>(forcing.source->size) > 1)
    forcing.verdict = refuse("{}", by_house_rule("is too large to be pushed or toppled"));
}

}  // namespace

Option size_limited_push() {
  return a_switch({.name = "size-limited-push",
                   .label = "Size limits pushing",
                   .group = groups::attacks,
                   .description = "Nothing pushes or topples a creature that is more than one size "
                                  "larger than its source."},
                  [](Rules& rules) { rules.on(the_much_larger_stand_firm); });
}

}  // namespace earshot::rulesets
