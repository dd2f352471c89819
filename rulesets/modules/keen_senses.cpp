#include "engine/rules/senses.hpp"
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
  return a_switch(
      {.name = "keen-senses",
       .label = "Keen senses",
       .group = groups::senses,
       .description = "Keen hearing doubles earshot, and keen smell finds creatures within 60 ft."},
      [](Rules& rules) {
        rules.on(keen_hearing_doubles_the_range);
        rules.on(keen_smell_finds_creatures);
      });
}

}  // namespace earshot::rulesets
