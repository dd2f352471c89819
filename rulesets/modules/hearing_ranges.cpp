#include <array>

#include "engine/rules/senses.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

struct RolledRange {
  Volume volume;
  const char* roll;
  const char* formula;
};

constexpr std::array rolled_ranges{RolledRange{Volume::quiet, "quiet-range", "2d6 * 5"},
                                   RolledRange{Volume::normal, "normal-range", "2d6 * 10"},
                                   RolledRange{Volume::loud, "loud-range", "2d6 * 50"}};

void use_the_scenes_roll(HearingRange& hearing) {
  for (const RolledRange& rolled : rolled_ranges) {
    const auto feet = hearing.scene->rolls.find(rolled.roll);
    if (rolled.volume != hearing.volume || feet == hearing.scene->rolls.end()) continue;
    hearing.range = Feet{feet->second};
    hearing.because = "rolled for this scene";
  }
}

}  // namespace

Option hearing_ranges() {
  return a_choice(
      {.name = "hearing-ranges",
       .label = "Hearing ranges",
       .group = groups::senses,
       .description = "How far quiet, normal and loud sounds carry."},
      {{"fixed", "Each volume of sound always carries the same distance."},
       {"rolled", "Sounds carry 2d6 times 5, 10 and 50 ft, rolled in secret for each scene.",
        [](Rules& rules) {
          for (const RolledRange& rolled : rolled_ranges)
            rules.scene_rolls[rolled.roll] = rolled.formula;
          rules.on(use_the_scenes_roll);
        }}});
}

}  // namespace earshot::rulesets
