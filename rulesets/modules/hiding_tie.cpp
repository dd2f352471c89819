#include "engine/rules/senses.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

void the_viewer_must_beat_the_total(HiderFound& contest) {
  contest.found = contest.perception > contest.stealth;
}

}  // namespace

Option hiding_tie() {
  return a_choice({.name = "hiding-tie",
                   .label = "Ties when hiding",
                   .group = groups::senses,
                   .description = "Who wins when Perception equals the Stealth total."},
                  {{"viewer", "Perception that equals the Stealth total finds the hider."},
                   {"hider", "Perception must beat the Stealth total.",
                    [](Rules& rules) { rules.on(the_viewer_must_beat_the_total); }}});
}

}  // namespace earshot::rulesets
