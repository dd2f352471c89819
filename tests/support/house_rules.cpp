#include "tests/support/house_rules.hpp"

#include "rulesets/content/content.hpp"
#include "rulesets/rulebook.hpp"
#include "tests/support/adept.hpp"

namespace earshot::test {

OptionValue random_value(Chance& chance, const protocol::OptionInfo& option) {
  if (option.bounds)
    return chance.between(option.bounds->least,
                          std::min(option.bounds->most, option.bounds->least + 100));
  return option.choices.empty() ? OptionValue{chance.one_in(2)}
                                : OptionValue{chance.pick(option.choices)};
}

Options random_options(Chance& chance) {
  const protocol::Catalogue catalogue = rulesets::catalogue();
  for (;;) {
    Options options;
    for (const protocol::OptionInfo& option : catalogue.options) {
      if (!option.bounds || chance.one_in(3)) options[option.name] = random_value(chance, option);
    }
    if (rulesets::rules_of({catalogue.rulesets.front().id, options})) return options;
  }
}

StatBlock veteran() {
  StatBlock block = adept();
  Statistics& statistics = block.statistics;
  statistics.character_class = "wizard";
  statistics.level = 3;
  statistics.abilities[Ability::dexterity] = 14;
  statistics.overrides->max_hit_points = 16;
  statistics.coins = {{Coin::gp, 15}, {Coin::pp, 2}};
  for (const char* id :
       {"longsword", "longbow", "arrow", "dagger", "shield", "potion-of-greater-healing", "acid",
        "oil", "caltrops", "ball-bearings", "thieves-tools"}) {
    Item& item = statistics.inventory.emplace_back(content::items().at(id));
    item.equipped = item.weapon.has_value();
  }
  statistics.inventory.push_back({.name = "Scroll", .count = 3, .scroll = "cure-wounds"});
  statistics.inventory.push_back({.name = "Holy mace",
                                  .equipped = true,
                                  .weapon = Weapon{.damage = Damage{"1d6"}, .magic = 1},
                                  .attunement = Ids{"cleric"}});
  return block;
}

}  // namespace earshot::test
