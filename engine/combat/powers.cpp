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

/// A scroll has a DC and an attack bonus of its own.
Derived as_scribed(Derived derived, int level) {
  constexpr std::array dcs{13, 13, 13, 15, 15, 17, 17, 18, 18, 19};
  derived.spell_dc = dcs.at(level);
  derived.spell_attack = derived.spell_dc - 8;
  return derived;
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

}  // namespace earshot
