#include "engine/rules/senses.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

void dim_light_doubles_the_bright(DimLight& light) {
  if (light.bright > 0_ft) light.dim = light.bright;
}

void count_increments(Rules& rules) {
  rules.on(dim_light_doubles_the_bright);
  rules.darkvision_is_clear = true;
  adopt_data(rules, "light");
}

}  // namespace

Option light() {
  return a_choice(
      {.name = "light",
       .label = "Light",
       .group = groups::senses,
       .description = "How far lights reach, and what sees in the dark."},
      {{"standard",
        "Each light has its own bright and dim radius, and darkvision sees darkness as dim light."},
       {"increments",
        "Dim light reaches twice the bright radius, low-light vision ignores it, and darkvision "
        "sees clearly.",
        count_increments}});
}

}  // namespace earshot::rulesets
