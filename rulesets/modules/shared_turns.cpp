#include <algorithm>

#include "engine/combat/castings.hpp"
#include "engine/rules/questions.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

void companions_share_the_turn(Followers& retinue) {
  if (retinue.leader->mount) retinue.followers.push_back(*retinue.leader->mount);
  for (const Casting* casting : castings_of(retinue.game->world(), retinue.leader->id)) {
    if (casting->spell == "find-familiar" || casting->spell == "find-steed")
      std::ranges::copy(casting->summoned, std::back_inserter(retinue.followers));
  }
}

}  // namespace

Option shared_turns() {
  return a_switch({.name = "shared-turns",
                   .label = "Shared turns",
                   .group = groups::road,
                   .description = "A familiar, a summoned steed and an independent mount take "
                                  "their turn with their character's."},
                  [](Rules& rules) { rules.on(companions_share_the_turn); });
}

}  // namespace earshot::rulesets
