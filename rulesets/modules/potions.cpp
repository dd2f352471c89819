#include "engine/rules/moments.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

void a_potion_heals_one(Mending& mending) {
  if (mending.power->id.find("potion") == std::string::npos || mending.healing <= 1) return;
  mending.temporary = std::max(mending.temporary, mending.healing - 1);
  mending.healing = 1;
  mending.play->recount(Doing{.subject = &mending.play->world().get<Creature>(mending.patient),
                              .predicate = "gets all but 1 of the potion as temporary hit points",
                              .audience = Audience::holder,
                              .reasons = {by_house_rule("potions")}});
}

}  // namespace

Option potions() {
  return a_choice(
      {.name = "potions",
       .label = "Healing potions",
       .group = groups::harm,
       .description = "What a healing potion gives."},
      {{"healing", "A potion heals what it rolls."},
       {"temporary",
        "A healing potion heals 1 hit point, and the rest of its roll is temporary hit points.",
        [](Rules& rules) { rules.on(a_potion_heals_one); }}});
}

}  // namespace earshot::rulesets
