#include "engine/combat/powers.hpp"

#include "engine/combat/castings.hpp"
#include "engine/combat/forms.hpp"
#include "engine/combat/summoning.hpp"
#include "engine/play/activities.hpp"
#include "engine/rules/questions.hpp"
#include "engine/sheet/derived.hpp"
#include "engine/sheet/sums.hpp"
#include "engine/sheet/weapons.hpp"

namespace earshot {
namespace {

using protocol::OfferKind;

constexpr Feet usual_marker_range = 30_ft;
/// A feature that takes a slot, as Divine Smite does, grows no further.
constexpr int best_slot_for_feature = 4;

std::string pool_of(const Power& power) {
  return power.uses.value().pool.value_or(power.id);
}

int slots_left(const Combatant& self, int level) {
  const auto at = [index = static_cast<std::size_t>(level - 1)](const std::vector<int>& counts) {
    return index < counts.size() ? counts[index] : 0;
  };
  return at(self.derived().slots) - at(self.creature().vitals.slots_spent);
}

/// A scroll has a DC and an attack bonus of its own.
Derived as_scribed(Derived derived, int level) {
  constexpr std::array dcs{13, 13, 13, 15, 15, 17, 17, 18, 18, 19};
  derived.spell_dc = dcs.at(level);
  derived.spell_attack = derived.spell_dc - 8;
  return derived;
}

int least_level(const Means& means) {
  return means.spell != nullptr ? means.spell->level : 1;
}

Numbers own_numbers(const Combatant& self) {
  return {.level = self.statistics().level.value_or(1), .mod = self.derived().spell_modifier};
}

void add_feature(std::vector<Means>& all, const Combatant& self, const Power& power) {
  const bool is_attack =
      (power.attack || !power.routine.empty()) && !power.trigger && power.cost != Cost::legendary;
  all.push_back({.power = power.takes_slot ? power : worked_out(power, own_numbers(self)),
                 .kind = is_attack ? OfferKind::attack : OfferKind::feature,
                 .needs_slot = power.takes_slot});
  std::optional<Save>& save = all.back().power.save;
  if (save && save->dc == 0) save->dc = self.derived().spell_dc;
}

void add_spell(std::vector<Means>& all, const Spell& spell, const KnownSpell& known) {
  for (const Power& power : spell.powers) {
    if (power.follows_up) continue;
    Means& means = all.emplace_back(Means{power, OfferKind::spell, &spell});
    means.needs_slot = spell.level > 0 && !known.at_will && !known.per_day;
    if (known.per_day) means.power.uses = Uses{.count = *known.per_day, .pool = spell.id};
  }
}

/// What may still be summoned. The weaker those that have come, the more a spell brings.
std::optional<Forms> room_to_summon(const Combatant& self, const Spell& spell,
                                    const Casting& casting) {
  const auto rating_of = [](const std::optional<std::string>& challenge) {
    return challenge_rating(challenge.value_or("0"));
  };
  std::optional<Power> best;
  for (const Power& way : spell.powers) {
    if (!way.summons) continue;
    Power cast = cast_at(spell, way, casting.level, self.statistics(), self.derived());
    const auto fits = [&](CreatureId summoned) {
      return rating_of(statistics_of(self.game().world(), summoned).challenge) <=
             rating_of(cast.summons->challenge);
    };
    if (!best || (!casting.summoned.empty() && cast.targets > best->targets &&
                  std::ranges::all_of(casting.summoned, fits))) {
      best = std::move(cast);
    }
  }
  return best && std::cmp_less(casting.summoned.size(), best->targets.value_or(1)) ? best->summons
                                                                                   : std::nullopt;
}

/// While a spell lasts its caster has its follow-ups, and may summon more or put down a marker.
void add_follow_ups(std::vector<Means>& all, const Combatant& self, const Spell& spell,
                    const Casting& casting) {
  const Power& first = spell.powers.front();
  for (const Power& power : spell.powers) {
    if (power.follows_up) all.push_back({power, OfferKind::spell, &spell, &casting});
  }
  const auto more = first.summons ? room_to_summon(self, spell, casting) : std::nullopt;
  const bool is_floating_weapon = first.attack && first.reach > square_side;
  if (spell.automated && !more && !is_floating_weapon) return;
  Power placing{
      .id = spell.id + (more ? "/more" : "/marker"),
      .name = spell.name + (more ? ": one more" : ": marker"),
      .cost = Cost::free,
      .follows_up = true,
      .range = is_floating_weapon ? first.reach : first.range.value_or(usual_marker_range),
      .summons = more};
  all.push_back({std::move(placing), OfferKind::spell, &spell, &casting, false, !more});
}

void add_item(std::vector<Means>& all, const Combatant& self, const Item& item) {
  if (item.count == 0) return;
  if (item.power) all.emplace_back(means_for(self, *item.power, &item)).power.uses_up = item.name;
  if (item.worn && !item.equipped) return;
  for (const Power& power : item.powers) all.push_back(means_for(self, power, &item));
  for (const StoredSpell& stored : item.spells) {
    const Spell* spell = self.game().rules().content.spell(stored.id);
    if (spell == nullptr) continue;
    for (Power power : spell->powers) {
      if (power.follows_up) continue;
      power.id = fmt::format("{}/{}", id_from(item.name), power.id);
      power.name += fmt::format(" ({})", item.name);
      power.charges = stored.charges;
      all.push_back({.power = std::move(power),
                     .kind = OfferKind::item,
                     .spell = spell,
                     .item = &item,
                     .needs_components = false});
    }
  }
}

void make_ids_unique(std::vector<Means>& all, const Rules& rules) {
  Ids taken;
  for (Means& means : all) {
    const std::string id = means.power.id;
    for (int copy = 2; is_activity(rules, means.power.id) || !taken.insert(means.power.id).second;
         ++copy)
      means.power.id = fmt::format("{}-{}", id, copy);
  }
}

template <class Items>
auto* item_called(Items& inventory, const std::string& name) {
  const auto found = std::ranges::find_if(
      inventory, [&](const Item& item) { return item.name == name && item.count > 0; });
  return found == inventory.end() ? nullptr : &*found;
}

}  // namespace

Means means_for(const Combatant& self, const Power& power, const Item* item) {
  Numbers numbers = own_numbers(self);
  const bool is_improvised = power.attack && power.attack->improvised;
  if (is_improvised)
    numbers.mod = self.derived().modifiers.at(power.attack->by_strength ? Ability::strength
                                                                        : Ability::dexterity);
  Means means{.power = worked_out(power, numbers), .kind = OfferKind::item, .item = item};
  if (means.power.id.empty()) means.power.id = id_from(power.name);
  if (is_improvised)
    means.power.attack.value().bonus +=
        numbers.mod + (self.has_trait("improvised-weapons") ? self.derived().proficiency : 0);
  return means;
}

std::vector<Means> means_of(const Combatant& self) {
  const Statistics& statistics = self.statistics();
  const Content& content = self.game().rules().content;
  std::vector<Means> all;
  if (is_figment(self.creature())) return all;
  for (auto& [item, attack] :
       weapon_attacks(statistics, self.derived(), !self.is(Effect::one_handed)))
    all.push_back({.power = std::move(attack), .kind = OfferKind::attack, .item = item});
  for (const Power& power : statistics.powers) add_feature(all, self, power);
  const bool is_armed = std::ranges::find(all, OfferKind::attack, &Means::kind) != all.end();
  if (!is_armed || self.its_class() != nullptr)
    all.push_back({unarmed_strike(self.derived()), OfferKind::attack});
  for (const Grant* grant : grants_of(statistics, self.its_class())) {
    if (grant->power) add_feature(all, self, *grant->power);
  }
  for (const KnownSpell& known : statistics.spells) {
    if (const Spell* spell = content.spell(known.id)) add_spell(all, *spell, known);
  }
  for (const Casting* casting : castings_of(self.game().world(), self.creature().id)) {
    const Spell* spell = content.spell(casting->spell);
    if (spell != nullptr && !casting->readied) add_follow_ups(all, self, *spell, *casting);
  }
  for (const Item& item : statistics.inventory) add_item(all, self, item);
  self.game().rules().ask(MeansOnOffer{&self, &all});
  make_ids_unique(all, self.game().rules());
  return all;
}

std::optional<Means> means_called(const Combatant& self, std::string_view id) {
  for (Means& means : means_of(self)) {
    if (means.power.id == id) return std::move(means);
  }
  return {};
}

Feet longest_reach(const Combatant& self) {
  Feet reach = square_side;
  for (const Means& means : means_of(self))
    reach = std::max(reach, means.power.reach.value_or(0_ft));
  return reach;
}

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

Power at_level(const Combatant& self, const Means& means, int level) {
  if (means.spell != nullptr) {
    return cast_at(*means.spell, means.power, level, self.statistics(),
                   means.item != nullptr ? as_scribed(self.derived(), level) : self.derived());
  }
  if (!means.needs_slot) return means.power;
  Numbers numbers = own_numbers(self);
  numbers.level = std::min(level, best_slot_for_feature);
  return worked_out(means.power, numbers);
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
