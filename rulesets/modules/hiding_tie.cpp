#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

void the_viewer_must_beat_the_total(HiderFound& contest) {
  contest.found = contest.perception > contest.stealth;
}

}  // namespace

Option hiding_tie() {
  return {{.name = "hiding-tie",
           .label = "Ties when hiding",
           .description = "Who wins when Perception equals the Stealth total.",
           .choices = {"viewer", "hider"}},
          [](Rules& rules, const OptionValue& value) {
            if (std::get<std::string>(value) == "hider")
              rules.on<HiderFound>(the_viewer_must_beat_the_total);
          }};
}

}  // namespace earshot::rulesets
