// Improvised weapons, burning oil and alchemist's fire. The items themselves are data.

#include <algorithm>
#include <array>

#include "engine/combat/actions.hpp"
#include "engine/combat/harm.hpp"
#include "engine/combat/influences.hpp"
#include "engine/combat/order.hpp"
#include "engine/combat/powers.hpp"
#include "engine/combat/rolls.hpp"
#include "engine/play/activities.hpp"
#include "engine/rules/extensions.hpp"
#include "engine/rules/moments.hpp"
#include "engine/rules/questions.hpp"
#include "protocol/compendium.hpp"
#include "rulesets/option.hpp"
#include "rulesets/shipped.hpp"

namespace earshot::rulesets {
namespace {

constexpr int dousing_dc = 10;
constexpr int oils_fire = 5;

const Item& from_data(std::string_view name) {
  const std::vector<Item>& items = shipped_data("gear").items;
  return *std::ranges::find(items, name, &Item::name);
}

void anything_can_be_a_weapon(MeansOnOffer& offer) {
  const Combatant& self = *offer.self;
  const auto add = [&](std::string_view name) {
    for (const Power& power : from_data(name).powers)
      offer.all->emplace_back(means_for(self, power, nullptr)).kind =
          protocol::OfferKind::manoeuvre;
  };
  if (protocol::kind_of(self.statistics()) == "humanoid") add("Improvised weapon");
  if (self.creature().light == "torch") add("Burning torch");
}

/// Each power of the item takes the place of the one with its id.
void use_variant(MeansOnOffer& offer, const Item& variant) {
  for (Means& means : *offer.all) {
    const auto other = std::ranges::find(variant.powers, means.power.id, &Power::id);
    if (means.item == nullptr || other == variant.powers.end()) continue;
    means = means_for(*offer.self, *other, means.item);
    means.power.uses_up = means.item->name;
  }
}

void the_fire_is_simpler(MeansOnOffer& offer) {
  use_variant(offer, from_data("Alternate fire"));
}
void the_oil_is_simpler(MeansOnOffer& offer) {
  use_variant(offer, from_data("Alternate oil"));
}

template <InfluenceKind kind>
bool is_of(const Influenced& one) {
  return one.influence.kind == kind;
}

bool meets_oil(const Harming& harming) {
  const auto is_fire = [](const Wound& wound) {
    return wound.type == DamageType::fire && wound.amount > 0;
  };
  return harming.play->world().get<Creature>(harming.victim).under(InfluenceKind::oiled) !=
             nullptr &&
         std::ranges::any_of(harming.harm->wounds, is_fire);
}

void oil_feeds_each_fire(Harming& harming) {
  if (meets_oil(harming)) harming.harm->wounds.push_back({oils_fire, DamageType::fire});
}

void oil_catches_fire(Harming& harming) {
  if (!meets_oil(harming)) return;
  Play& play = *harming.play;
  const auto& victim = play.world().get<Creature>(harming.victim);
  const Influence& burning = *from_data("Burning oil").worn;
  const auto roll =
      play.roll(burning.lingering_damage.value().formula + " # Damage", victim.name, "oil").value();
  play.recount(Dealing{nullptr, &victim, roll});
  harming.harm->wounds.push_back({static_cast<int>(roll.total), DamageType::fire});
  end_influences(play, victim.id, is_of<InfluenceKind::oiled>);
  bestow(play, victim.id, {.influence = burning});
}

Result<> douse(Play& play, const Creature& creature, const protocol::Act& act) {
  const Creature& burning = act.action == "douse" ? creature : target_of(play, act);
  const bool is_other = burning.id != creature.id;
  play.recount(Doing{.subject = &creature,
                     .predicate = "beats at the flames",
                     .object = is_other ? &burning : nullptr,
                     .link = " on "});
  if (passes(play, creature, {.ability = Ability::dexterity}, dousing_dc, {"to put out a fire"}))
    end_influences(play, burning.id, is_of<InfluenceKind::aflame>);
  return {};
}

bool is_aflame(const Combatant& self) {
  return self.creature().under(InfluenceKind::aflame) != nullptr;
}

constexpr std::array dousing{
    Activity{.id = "douse",
             .label = "Douse",
             .hint = "Put out the flames on you, with a Dexterity check.",
             .perform = douse,
             .suits = is_aflame},
    Activity{.id = "douse-other",
             .label = "Douse another",
             .hint = "Put out the flames on a creature beside you, with a Dexterity check.",
             .perform = douse,
             .kind = protocol::OfferKind::manoeuvre,
             .aim = protocol::Aim::target,
             .suits = is_in_fight}};

}  // namespace

void add_gear(Rules& rules) {
  for (const Activity& activity : dousing) rules.activities.push_back(&activity);
  rules.on(anything_can_be_a_weapon);
}

Option alternate_fire() {
  return a_switch({.name = "alternate-fire",
                   .label = "Simpler alchemist's fire",
                   .group = groups::gear,
                   .description = "The flask hits as an improvised weapon does, and its fire deals "
                                  "2d4 a turn for at most a minute."},
                  [](Rules& rules) { rules.on(the_fire_is_simpler); });
}

Option alternate_oil() {
  Option option = a_switch(
      {.name = "alternate-oil",
       .label = "Simpler oil",
       .group = groups::gear,
       .description = "The flask hits as an improvised weapon does. Oil on a creature burns twice "
                      "for 2d4, and on the ground it deals 2d4 and dries in a minute."},
      [](Rules& rules) { rules.on(the_oil_is_simpler); });
  return std::move(option).always([](Rules& rules) {
    rules.on(std::get<bool>(rules.options.at("alternate-oil")) ? oil_catches_fire
                                                               : oil_feeds_each_fire);
  });
}

}  // namespace earshot::rulesets
