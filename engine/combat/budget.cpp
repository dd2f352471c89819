#include "engine/combat/budget.hpp"

#include "engine/combat/order.hpp"
#include "engine/combat/riding.hpp"
#include "engine/sheet/weapons.hpp"

namespace earshot {
namespace {

bool has_property(const Price& price, Property property) {
  return price.power != nullptr && price.power->attack &&
         price.power->attack->properties.contains(property);
}

bool has_hasted_action(const Combatant& self) {
  return self.is(Effect::hasted) && !self.creature().spent.hasted_action;
}

/// Haste's action is good for one attack, and for these.
bool suits_haste(const Price& price) {
  constexpr std::array<std::string_view, 5> actions{"dash", "disengage", "hide", "hide-from-all",
                                                    "use-object"};
  return price.cost == Cost::attack || std::ranges::find(actions, price.action) != actions.end();
}

int legendary_cost(const Price& price) {
  return price.power != nullptr ? price.power->legendary_actions.value_or(1) : 1;
}

int legendary_actions_left(const Combatant& self) {
  return self.statistics().legendary_actions.value_or(0) - self.creature().spent.legendary_actions;
}

Result<> check_action(const Combatant& self, const Price& price) {
  const Spent& spent = self.creature().spent;
  const std::string& name = self.creature().name;
  const bool is_loaded = !spent.fired.contains(std::string{price.action});
  if (price.cost == Cost::attack && spent.attacks_left > 0 && is_loaded) return {};
  if (spent.bonus_spell && price.spell_level > 0)
    return refuse("After a spell as a bonus action, {} can cast only a cantrip.", name);
  if (self.is(Effect::slowed) && spent.bonus_action)
    return refuse("{} is slowed, and has used its bonus action.", name);
  if (self.is(Effect::staggered) && spent.movement > 0_ft)
    return refuse("{} is staggered, and has moved.", name);
  if (spent.actions < 1 || (has_hasted_action(self) && suits_haste(price))) return {};
  if (!is_loaded) return refuse("That weapon takes a whole action to load.");
  return refuse("{} has used its action.", name);
}

Result<> check_bonus_action(const Combatant& self, const Price& price) {
  const Spent& spent = self.creature().spent;
  const std::string& name = self.creature().name;
  if (spent.bonus_action) return refuse("{} has used its bonus action.", name);
  if (self.is(Effect::slowed) && spent.actions > 0)
    return refuse("{} is slowed, and has used its action.", name);
  if (price.spell_level && spent.levelled_spell)
    return refuse("{} has already cast a spell other than a cantrip this turn.", name);
  if (price.action.ends_with(off_hand) && !spent.light_weapon)
    return refuse("{} must first attack with a light weapon.", name);
  return {};
}

Result<> check_unhindered(const Combatant& self, const Price& price) {
  if (price.cost == Cost::attack || (price.power != nullptr && price.power->attack)) {
    if (auto free = check_free_of(Effect::no_attacks, self, "attack"); !free) return free;
  }
  const bool is_a_mounts =
      price.action == "dash" || price.action == "disengage" || price.action == "dodge";
  if (self.creature().reined && price.cost <= Cost::bonus_action && !is_a_mounts)
    return refuse("{} is a controlled mount, and can only Dash, Disengage or Dodge.",
                  self.creature().name);
  const bool gets_away = price.action == "dash" || price.action == "escape";
  return gets_away || price.cost > Cost::bonus_action
             ? Result<>{}
             : check_free_of(Effect::panics, self, "do more than flee");
}

void pay_action(Spent& spent, const Combatant& self, const Price& price) {
  const bool is_attack = price.cost == Cost::attack;
  if (is_attack && spent.attacks_left > 0 && !spent.fired.contains(std::string{price.action})) {
    --spent.attacks_left;
  } else if (has_hasted_action(self) && suits_haste(price) &&
             (!is_attack || spent.actions > 0 || self.derived().attacks == 1)) {
    spent.hasted_action = true;
  } else {
    ++spent.actions;
    spent.fired.clear();
    spent.attacks_left = is_attack && !self.is(Effect::slowed) ? self.derived().attacks - 1 : 0;
  }
  if (has_property(price, Property::loading)) spent.fired.emplace(price.action);
  if (has_property(price, Property::light) && price.power->reach) spent.light_weapon = true;
  if (price.spell_level > 0) spent.levelled_spell = true;
}

}  // namespace

Cost cost_now(const Combatant& self, const Price& price) {
  const auto quickens = [&](const Trait* trait) {
    return trait->quickens.contains(std::string{price.action});
  };
  const bool quick = price.power == nullptr && price.cost == Cost::action &&
                     !self.creature().spent.bonus_action &&
                     std::ranges::any_of(self.traits(), quickens);
  return quick ? Cost::bonus_action : price.cost;
}

Result<> check_able(const Combatant& self, Cost cost) {
  if (cost == Cost::free) return {};
  return check_free_of(Effect::incapacitated, self, "do that").and_then([&] {
    return cost == Cost::reaction ? check_free_of(Effect::no_reactions, self, "react")
                                  : check_free_of(Effect::no_actions, self, "act");
  });
}

Result<> check_price(const Combatant& self, const Price& price, bool by_dm) {
  const Creature& creature = self.creature();
  const World& world = self.game().world();
  const Cost cost = cost_now(self, price);
  if (auto able = check_able(self, cost).and_then([&] { return check_unhindered(self, price); });
      !able)
    return able;
  if (!self.game().rules().turns_are_enforced || fight_of(world, creature) == nullptr) return {};

  const auto in_turn = [&] { return check_turn(world, creature, by_dm); };
  switch (cost) {
    case Cost::action:
    case Cost::attack: return in_turn().and_then([&] { return check_action(self, price); });
    case Cost::bonus_action:
      return in_turn().and_then([&] { return check_bonus_action(self, price); });
    case Cost::reaction:
      if (creature.spent.reaction) return refuse("{} has used its reaction.", creature.name);
      return {};
    case Cost::legendary:
      if (is_in_its_turn(world, creature))
        return refuse("A legendary action comes after another creature's turn.");
      if (legendary_actions_left(self) < legendary_cost(price))
        return refuse("{} has too few legendary actions left.", creature.name);
      return {};
    case Cost::time: return refuse("That takes longer than a turn.");
    case Cost::free: break;
  }
  return price.power != nullptr && !price.power->trigger ? in_turn() : Result<>{};
}

Spent after_paying(const Combatant& self, const Price& price) {
  Spent spent = self.creature().spent;
  if (fight_of(self.game().world(), self.creature()) == nullptr) return spent;
  switch (cost_now(self, price)) {
    case Cost::action:
    case Cost::attack: pay_action(spent, self, price); break;
    case Cost::bonus_action:
      spent.bonus_action = true;
      spent.bonus_spell = price.spell_level.has_value();
      break;
    case Cost::reaction: spent.reaction = true; break;
    case Cost::legendary: spent.legendary_actions += legendary_cost(price); break;
    case Cost::free:
    case Cost::time: break;
  }
  return spent;
}

bool takes_action(const Combatant& self, const Price& price) {
  if (fight_of(self.game().world(), self.creature()) == nullptr) return price.cost <= Cost::attack;
  return after_paying(self, price).actions > self.creature().spent.actions;
}

Feet movement_left(const Combatant& self) {
  const Spent& spent = self.creature().spent;
  if (self.is(Effect::staggered) && spent.actions > 0) return 0_ft;
  return Feet{std::max(0, (count(self.speed()) * (1 + spent.dashes)) - count(spent.movement))};
}

std::optional<protocol::Budget> budget_of(const Combatant& self) {
  if (fight_of(self.game().world(), self.creature()) == nullptr) return {};
  const Spent& spent = self.creature().spent;
  return protocol::Budget{
      .movement =
          self.creature().mount
              ? movement_left({self.game(), steed_or_self(self.game().world(), self.creature())})
              : movement_left(self),
      .actions = std::max(0, 1 - spent.actions) + (has_hasted_action(self) ? 1 : 0),
      .attacks = spent.attacks_left,
      .bonus_action = !spent.bonus_action,
      .reaction = !spent.reaction,
      .legendary_actions = std::max(0, legendary_actions_left(self))};
}

}  // namespace earshot
