#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

void keen_hearing_doubles_the_range(HearingRange& hearing) {
  if (!hearing.listener->traits.contains("keen-hearing")) return;
  hearing.range = hearing.range * 2;
  hearing.advantage = true;
  hearing.because = "doubled by keen hearing";
}

void keen_smell_finds_creatures(ScentRange& scent) {
  if (!scent.creature->traits.contains("keen-smell")) return;
  scent.range = 60_ft;
  scent.upwind = 5280_ft;
}

}  // namespace

Option keen_senses() {
  return {
      {.name = "keen-senses",
       .label = "Keen senses",
       .description = "Keen hearing doubles earshot, and keen smell finds creatures within 60 ft."},
      [](Rules& rules, const OptionValue& on) {
        if (!std::get<bool>(on)) return;
        rules.on<HearingRange>(keen_hearing_doubles_the_range);
        rules.on<ScentRange>(keen_smell_finds_creatures);
      }};
}

}  // namespace earshot::rulesets
