// Magic items regain charges at dawn, on a sheet or in the stash.

#include <algorithm>

#include "engine/combat/combatant.hpp"
#include "engine/combat/forms.hpp"
#include "engine/combat/supplies.hpp"
#include "engine/play/clock.hpp"
#include "engine/rules/moments.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

void recharge(Play& play, Item& item, int dawns, std::string_view owner) {
  if (!item.charges || !item.charges->at_dawn) return;
  Charges& charges = *item.charges;
  for (int day = 0; day < dawns && charges.left < charges.most; ++day)
    charges.left = std::clamp(
        charges.left +
            static_cast<int>(play.roll(*charges.at_dawn, owner, "charges").value().total),
        charges.left, charges.most);
}

void items_recharge_at_dawn(ClockRuns& clock) {
  Play& play = *clock.play;
  World& world = play.world();
  const int dawns = clock.passes(dawn);
  if (dawns == 0) return;
  for (const Creature& owner : world.all<Creature>()) {
    const auto is_spent = [](const Item& item) {
      return item.charges && item.charges->left < item.charges->most;
    };
    if (std::ranges::none_of(statistics_of(world, owner.id).inventory, is_spent)) continue;
    Statistics statistics = statistics_of(world, owner.id);
    for (Item& item : statistics.inventory) {
      const std::optional<Charges> before = item.charges;
      recharge(play, item, dawns, owner.name);
      if (item.charges != before)
        play.recount(Doing{.subject = &owner,
                           .predicate = fmt::format("finds {} charges in {} at dawn",
                                                    item.charges.value().left, item.name),
                           .audience = Audience::holder});
    }
    put_statistics(world, owner.id, std::move(statistics));
  }
  if (world.size<Stash>() == 0) return;
  Stash stash = world.get<Stash>();
  for (Item& item : stash.goods.items) recharge(play, item, dawns, "the stash");
  world.put(std::move(stash));
}

}  // namespace

void add_charges(Rules& rules) {
  rules.on(items_recharge_at_dawn);
}

}  // namespace earshot::rulesets
