#include "engine/combat/supplies.hpp"

#include "engine/sheet/derived.hpp"

namespace earshot {
namespace {

std::string pool_of(const Power& power) {
  return power.uses.value().pool.value_or(power.id);
}

int slots_left(const Combatant& self, int level) {
  const auto at = [index = static_cast<std::size_t>(level - 1)](const std::vector<int>& counts) {
    return index < counts.size() ? counts[index] : 0;
  };
  return at(self.derived().slots) - at(self.creature().vitals.slots_spent);
}

int least_level(const Means& means) {
  return means.spell != nullptr ? means.spell->level : 1;
}

template <class Items>
auto* item_called(Items& inventory, const std::string& name) {
  const auto found = std::ranges::find_if(
      inventory, [&](const Item& item) { return item.name == name && item.count > 0; });
  return found == inventory.end() ? nullptr : &*found;
}

}  // namespace

std::vector<int> slots_for(const Combatant& self, const Means& means) {
  std::vector<int> levels;
  const auto highest = static_cast<int>(self.derived().slots.size());
  for (int level = least_level(means); means.needs_slot && level <= highest; ++level) {
    if (slots_left(self, level) > 0) levels.push_back(level);
  }
  return levels;
}

int level_for(const Combatant& self, const Means& means, std::optional<int> asked) {
  if (means.casting != nullptr) return means.casting->level;
  if (!means.needs_slot) return least_level(means);
  const std::vector<int> slots = slots_for(self, means);
  return std::clamp(asked.value_or(slots.empty() ? 0 : slots.front()), least_level(means), 9);
}

std::optional<protocol::UsesLeft> uses_left(const Combatant& self, const Power& power) {
  if (!power.uses) return {};
  const std::map<std::string, int>& spent = self.creature().vitals.uses_spent;
  const std::string pool = pool_of(power);
  const int left = power.uses->count - (spent.contains(pool) ? spent.at(pool) : 0);
  return protocol::UsesLeft{pool, std::max(0, left), power.uses->count};
}

std::optional<protocol::UsesLeft> charges_left(const Means& means) {
  if (!means.power.charges || means.item == nullptr) return {};
  const Charges charges = means.item->charges.value_or(Charges{});
  return protocol::UsesLeft{.left = charges.left, .count = charges.most};
}

Result<> check_supplies(const Combatant& self, const Means& means, int level) {
  const std::string& name = self.creature().name;
  if (means.needs_slot && slots_left(self, level) <= 0)
    return refuse("{} has no slot of level {} left.", name, level);
  if (const auto uses = uses_left(self, means.power); uses && uses->left == 0)
    return refuse("{} has no use of {} left.", name, means.power.name);
  if (const auto charges = charges_left(means); charges && charges->left < *means.power.charges)
    return refuse("{} has too few charges left.", means.item->name);
  if (!means.is_cast()) return {};
  return check_free_of(Effect::no_spells, self, "cast spells")
      .and_then([&] {
        return means.is_spoken() ? check_free_of(Effect::mute, self, "speak") : Result<>{};
      })
      .and_then([&] {
        return means.is_gestured()
                   ? check_free_of(Effect::no_gestures, self, "make a spell's gestures")
                   : Result<>{};
      });
}

Result<> check_item(const Combatant& self, const Power& power, int needed) {
  if (!power.uses_up) return {};
  const Item* item = item_called(self.statistics().inventory, *power.uses_up);
  if (item != nullptr && item->count >= needed) return {};
  return refuse("{} is out of this: {}.", self.creature().name, *power.uses_up);
}

void use_up(Play& play, const Combatant& self, const Means& means, int level) {
  const auto uses = uses_left(self, means.power);
  const bool has_slot = means.needs_slot && slots_left(self, level) > 0;
  // Outside a fight no turn would give it back.
  const bool counts = uses && uses->left > 0 &&
                      (means.power.uses->recharge > Recharge::turn || budget_of(self).has_value());
  play.edit(self.creature().id, [&](Creature& creature) {
    std::vector<int>& slots = creature.vitals.slots_spent;
    if (has_slot) {
      slots.resize(std::max<std::size_t>(slots.size(), level));
      ++slots[level - 1];
    }
    if (counts) ++creature.vitals.uses_spent[uses->pool];
  });
  if (!charges_left(means)) return;
  Statistics statistics = statistics_of(play.world(), self.creature().id);
  const auto item = std::ranges::find(statistics.inventory, *means.item);
  if (item == statistics.inventory.end() || !item->charges) return;
  item->charges->left = std::max(0, item->charges->left - means.power.charges.value());
  put_statistics(play.world(), self.creature().id, std::move(statistics));
}

void use_up_item(Play& play, CreatureId user, const Power& power, int used) {
  if (!power.uses_up || used == 0) return;
  Statistics statistics = statistics_of(play.world(), user);
  if (Item* item = item_called(statistics.inventory, *power.uses_up))
    item->count = std::max(0, item->count - used);
  put_statistics(play.world(), user, std::move(statistics));
}

void recharge(Play& play, CreatureId id, Recharge occasion) {
  const Combatant self{play.game(), id};
  if (self.creature().vitals.uses_spent.empty()) return;
  play.edit(id, [&](Creature& creature) {
    if (occasion == Recharge::long_rest) creature.vitals.uses_spent.clear();
    for (const Means& means : means_of(self)) {
      if (means.power.uses && means.power.uses->recharge <= occasion)
        creature.vitals.uses_spent.erase(pool_of(means.power));
    }
  });
}

void roll_to_recharge(Play& play, CreatureId id) {
  const Combatant self{play.game(), id};
  const Creature& creature = self.creature();
  if (creature.vitals.uses_spent.empty()) return;
  Ids rolled;
  for (const Means& means : means_of(self)) {
    const std::optional<Uses>& uses = means.power.uses;
    if (!uses || uses->recharge != Recharge::roll) continue;
    const std::string pool = pool_of(means.power);
    if (!creature.vitals.uses_spent.contains(pool) || !rolled.insert(pool).second) continue;
    const auto roll = play.roll("d6", creature.name, "recharge").value();
    const bool recharges = roll.total >= uses->least_roll.value_or(6);
    if (recharges) play.edit(id, [&](Creature& one) { one.vitals.uses_spent.erase(pool); });
    play.recount(Doing{
        .subject = &creature,
        .predicate =
            fmt::format("{} {}", recharges ? "recharges" : "does not recharge", means.power.name),
        .audience = Audience::holder,
        .roll = roll});
  }
}

}  // namespace earshot
