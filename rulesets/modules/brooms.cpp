// Items that fly, and carry a rider.

#include <algorithm>
#include <array>

#include "engine/combat/influences.hpp"
#include "engine/combat/marching.hpp"
#include "engine/play/belongings.hpp"
#include "engine/rules/extensions.hpp"
#include "engine/rules/moments.hpp"
#include "engine/sheet/derived.hpp"
#include "engine/sheet/goods.hpp"
#include "engine/view/known_ground.hpp"
#include "rulesets/modules/flight.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

using protocol::OfferKind;

constexpr Feet mile = 5'280_ft;
constexpr std::string_view rode = "rode/";

/// Null if it has none that works for it.
const Item* broom_of(const Combatant& self) {
  const std::vector<Item>& inventory = self.statistics().inventory;
  const auto found = std::ranges::find_if(inventory, [&](const Item& item) {
    return item.flight && item.count > 0 && works_for(self.creature(), item);
  });
  return found == inventory.end() ? nullptr : &*found;
}

bool is_borne(const Influenced& one) {
  return one.influence.kind == InfluenceKind::borne;
}

bool rides_broom(const Combatant& self) {
  return self.creature().under(InfluenceKind::borne) != nullptr;
}

bool holds_broom(const Combatant& self) {
  return broom_of(self) != nullptr && !rides_broom(self) && !self.creature().mount &&
         !self.creature().rider;
}

bool has_ridden(const Combatant& self) {
  return broom_of(self) == nullptr &&
         std::ranges::any_of(self.creature().records,
                             [](const auto& entry) { return entry.first.starts_with(rode); });
}

double load_on(const Item& broom, const Combatant& rider) {
  return weight_of(rider.statistics(), rider.creature().size) - broom.weight.value_or(0);
}

Speeds speeds_of(const Item& broom, const Combatant& rider) {
  const Flight& flight = broom.flight.value();
  return {
      {Gait::fly, load_on(broom, rider) > flight.light_load ? flight.laden_speed : flight.speed}};
}

Result<> ride(Play& play, const Creature& creature, const protocol::Act& act) {
  const Combatant self{play.game(), creature};
  const Item& broom = *broom_of(self);
  if (creature.size > Size::medium)
    return refuse("{} cannot carry a creature as large as {}.", broom.name, creature.name);
  if (const int most = broom.flight.value().most_load; load_on(broom, self) > most)
    return refuse("{} carries at most {} lb, and {} weighs {:g} with its gear.", broom.name, most,
                  creature.name, load_on(broom, self));
  const Feet cost = play.rules().brooms_are_difficult ? half_speed_of(self) : 0_ft;
  return spend_movement(play, creature, cost, act, "Mounting it").map([&] {
    // It answers only whoever rode it last.
    const std::string key = std::string{rode} + id_from(broom.name);
    for (const Creature& other : play.world().all<Creature>()) {
      if (other.records.contains(key) &&
          !carries(statistics_of(play.world(), other.id), id_from(broom.name)))
        play.record_on(other.id, key, 0);
    }
    play.edit(creature.id, [&](Creature& rider) {
      record(rider.records, key, 1);
      rider.stance = {rider.stance.at, std::max(rider.stance.elevation, square_side)};
      rider.aloft = true;
    });
    bestow(play, creature.id,
           {.influence = {.name = "Riding in the air",
                          .kind = InfluenceKind::borne,
                          .shows = true,
                          .speeds = speeds_of(broom, self)}});
  });
}

Result<> land(Play& play, const Creature& creature, const protocol::Act& act) {
  return fly_to(play, creature, 0_ft, act);
}

Result<> send(Play& play, const Creature& creature, const protocol::Act& act) {
  World& world = play.world();
  const Scene& scene = play.stage(creature.scene).scene;
  if (scene.is_stage()) return refuse("A stage has no map.");
  if (!act.square || !squares_of(scene.size).contains(*act.square) ||
      !is_explored(play.actor(), scene.id, *act.square))
    return refuse("It flies only to a place that {} has seen.", creature.name);
  if (range_between(play.rules(), creature.space(), Space{*act.square}) > mile)
    return refuse("It flies at most a mile.");
  const Combatant self{play.game(), creature};
  Goods kept = listed_goods_of(self.statistics());
  Creature there = creature;
  there.stance = {*act.square};
  if (!lay_down(world, there, take_item(kept, broom_of(self)->name, 1)))
    return refuse("There is no room for it on this map.");
  play.recount(Doing{.subject = &creature,
                     .predicate = "sends off " + broom_of(self)->name,
                     .plain_predicate = "sends something flying off"});
  put_goods(world, creature.id, std::move(kept));
  return {};
}

Result<> recall(Play& play, const Creature& creature, const protocol::Act& /*act*/) {
  World& world = play.world();
  const auto answers = [&](const Item& item) {
    return item.flight && creature.records.contains(std::string{rode} + id_from(item.name));
  };
  for (Fixture& pile : world.copies_in<Fixture>(creature.scene)) {
    const auto* look = std::get_if<Container>(&pile.look);
    const auto broom = std::ranges::find_if(pile.goods.items, answers);
    if (broom == pile.goods.items.end() || look->kind != ContainerKind::pile || pile.veiled ||
        distance_between(creature.space().centre(), pile.at, 0_ft) > reach_of(mile))
      continue;
    play.recount(Doing{.subject = &creature,
                       .predicate = "calls back " + broom->name,
                       .plain_predicate = "catches something that flies to it"});
    const Statistics& statistics = statistics_of(world, creature.id);
    Goods own = listed_goods_of(statistics);
    Goods left = pile.goods;
    add(own, take_item(left, broom->name, 1));
    put_goods(world, creature.id, std::move(own));
    put_goods(world, std::move(pile), std::move(left));
    return {};
  }
  play.tell_setback("Nothing answers the word.");
  return {};
}

constexpr std::array words_of_command{
    Activity{.id = "ride-item",
             .label = "Word of flight",
             .hint = "Ride your flying item.",
             .perform = ride,
             .kind = OfferKind::item,
             .cost = Cost::free,
             .suits = holds_broom,
             .barred_by = Effect::mute},
    Activity{.id = "land",
             .label = "Land",
             .hint = "Come down, and get off.",
             .perform = land,
             .kind = OfferKind::item,
             .cost = Cost::free,
             .suits = rides_broom,
             .barred_by = Effect::immobile},
    Activity{.id = "send-item",
             .label = "Word of travel",
             .hint = "Send your flying item to a place that you have seen.",
             .perform = send,
             .kind = OfferKind::item,
             .cost = Cost::free,
             .aim = protocol::Aim::square,
             .suits = holds_broom,
             .barred_by = Effect::mute},
    Activity{.id = "recall-item",
             .label = "Word of recall",
             .hint = "Call back the flying item that you rode last.",
             .perform = recall,
             .kind = OfferKind::item,
             .cost = Cost::free,
             .suits = has_ridden,
             .barred_by = Effect::mute}};

/// Whatever changes a rider's load changes its speed, or brings it down.
void the_load_tells(GearChanged& change) {
  Play& play = *change.play;
  const Combatant self{play.game(), change.creature};
  if (!rides_broom(self)) return;
  const Item* broom = broom_of(self);
  if (broom == nullptr || load_on(*broom, self) > broom->flight.value().most_load)
    return end_influences(play, change.creature, InfluenceKind::borne);
  play.edit(change.creature, [&](Creature& rider) {
    std::ranges::find_if(rider.influences, is_borne)->influence.speeds = speeds_of(*broom, self);
  });
}

}  // namespace

void add_brooms(Rules& rules) {
  for (const Activity& activity : words_of_command) rules.activities.push_back(&activity);
  rules.on(the_load_tells);
}

Option difficult_brooms() {
  return a_switch(
      {.name = "difficult-brooms",
       .label = "Difficult brooms",
       .group = groups::gear,
       .description = "Mounting a broom takes half of your movement. Pushed or knocked prone, you "
                      "need a DC 10 Dexterity save to stay on, and unconscious you fall."},
      [](Rules& rules) { rules.brooms_are_difficult = true; });
}

}  // namespace earshot::rulesets
