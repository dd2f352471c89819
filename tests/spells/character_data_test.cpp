#include <algorithm>

#include <doctest/doctest.h>

#include "engine/dice/formula.hpp"
#include "engine/sheet/derived.hpp"
#include "engine/sheet/sums.hpp"
#include "engine/sheet/weapons.hpp"
#include "rulesets/content/content.hpp"

namespace earshot {
namespace {

Derived derived_of(const Statistics& statistics) {
  return derive(statistics, &content::classes().at(statistics.character_class.value()));
}

Derived derived_of(const std::string& its_class, int level) {
  return derived_of({.character_class = its_class, .level = level});
}

Power granted(const std::string& its_class, int level, const std::string& id) {
  for (const Grant* grant : grants_of({.level = level}, &content::classes().at(its_class))) {
    if (grant->power && grant->power->id == id) return worked_out(*grant->power, {.level = level});
  }
  return {};
}

Item equipped(const std::string& id) {
  Item item = content::items().at(id);
  item.equipped = true;
  return item;
}

TEST_CASE("every weapon and armour is there, and ammunition is an item") {
  int weapons = 0;
  int armours = 0;
  for (const auto& [id, item] : content::items()) {
    INFO(item.name);
    armours += item.armour ? 1 : 0;
    if (!item.weapon) continue;
    ++weapons;
    const Weapon& weapon = *item.weapon;
    CHECK(weapon.range.has_value() ==
          (weapon.ranged || weapon.properties.contains(Property::thrown)));
    if (weapon.ammunition)
      CHECK(content::items().at(id_from(*weapon.ammunition)).name == weapon.ammunition);
  }
  CHECK(weapons == 37);
  CHECK(armours == 13);
  CHECK(content::items().at("quarterstaff").weapon->versatile == "1d8");
  CHECK(content::items().at("sling").weapon->long_range == 120_ft);
  CHECK(content::items().at("crowbar").text.value().starts_with("Using a crowbar"));
}

TEST_CASE("armour gives its AC to the nimble and to the clumsy") {
  for (const auto& [id, nimble, clumsy] : {std::tuple{"leather-armour", 15, 10},
                                           {"studded-leather-armour", 16, 11},
                                           {"chain-shirt", 15, 12},
                                           {"half-plate", 17, 14},
                                           {"plate-armour", 18, 18},
                                           {"shield", 16, 11}}) {
    INFO(std::string{id});
    Statistics wearer{.abilities = {{Ability::dexterity, 18}}, .inventory = {equipped(id)}};
    CHECK(derive(wearer, nullptr).armour_class == nimble);
    wearer.abilities[Ability::dexterity] = 8;
    CHECK(derive(wearer, nullptr).armour_class == clumsy);
  }
}

TEST_CASE("classes have their slots and attacks") {
  CHECK(content::classes().size() == 12);
  for (const auto& [id, its_class] : content::classes()) {
    INFO(its_class.name);
    CHECK(its_class.saves.size() == 2);
    CHECK(its_class.slots.size() == (its_class.casting_ability ? 20 : 0));
  }
  CHECK(derived_of("wizard", 5).slots == std::vector{4, 3, 2});
  CHECK(derived_of("bard", 20).slots == std::vector{4, 3, 3, 3, 3, 2, 2, 1, 1});
  CHECK(derived_of("paladin", 1).slots.empty());
  CHECK(derived_of("paladin", 9).slots == std::vector{4, 3, 2});
  CHECK(derived_of("warlock", 11).slots == std::vector{0, 0, 0, 0, 3});
  CHECK(derived_of("ranger", 4).attacks == 1);
  CHECK(derived_of("ranger", 5).attacks == 2);
  CHECK(derived_of("fighter", 19).attacks == 3);
  CHECK(derived_of("fighter", 20).attacks == 4);
  CHECK(derived_of("rogue", 20).attacks == 1);
}

TEST_CASE("features grow with their class") {
  for (const auto& [level, uses, damage] : {std::tuple{1, 2, "2"},
                                            {3, 3, "2"},
                                            {8, 4, "2"},
                                            {9, 4, "3"},
                                            {15, 5, "3"},
                                            {16, 5, "4"},
                                            {17, 6, "4"}}) {
    const Power rage = granted("barbarian", level, "rage");
    CHECK(rage.uses.value().count == uses);
    REQUIRE(rage.impact.value().influence);
    CHECK(rage.impact->influence->extra_damage.value().formula == damage);
  }
  CHECK(granted("rogue", 2, "sneak-attack").impact.value().damage.at(0).formula == "1d6");
  CHECK(granted("rogue", 19, "sneak-attack").impact.value().damage.at(0).formula == "10d6");
  CHECK_FALSE(granted("druid", 1, "wild-shape").transforms);
  CHECK(granted("druid", 7, "wild-shape").transforms.value().challenge == "1/2");
}

TEST_CASE("every formula of a class works out at every level") {
  for (const auto& [id, its_class] : content::classes()) {
    for (int level = 1; level <= 20; ++level) {
      for (const Grant* grant : grants_of({.level = level}, &its_class)) {
        if (!grant->power) continue;
        Power power = worked_out(*grant->power, {.level = level});
        for_each_formula(power, [](const std::string& formula) {
          CHECK(roll_formula(formula, [](int) { return 1; }));
        });
      }
    }
  }
}

TEST_CASE("other features are text, without those of subclasses") {
  Ids names;
  for (const Grant* grant : grants_of({.level = 3}, &content::classes().at("rogue"))) {
    if (grant->feature) names.insert(grant->feature->name);
  }
  CHECK(names ==
        Ids{"Cunning Action", "Expertise 1", "Roguish Archetype", "Sneak Attack", "Thieves' Cant"});
  CHECK(content::classes().at("barbarian").grants.back().feature.value().name == "Primal Champion");
}

TEST_CASE("six characters are ready to play") {
  struct Expected {
    int armour_class;
    int hit_points;
    int to_hit;
    std::string damage;
  };
  const std::map<std::string, Expected> expected{
      {"fighter", {18, 28, 5, "1d8+2+3"}},  {"rogue", {14, 24, 5, "1d6+3"}},
      {"cleric", {18, 24, 4, "1d6+2"}},     {"wizard", {13, 17, 5, "1d4+3"}},
      {"barbarian", {14, 32, 5, "1d12+3"}}, {"druid", {15, 24, 4, "1d6+2"}}};
  REQUIRE(content::characters().size() == expected.size());
  for (const StatBlock& character : content::characters()) {
    INFO(character.name);
    const Statistics& statistics = character.statistics;
    const Expected& wanted = expected.at(statistics.character_class.value());
    const Derived derived = derived_of(statistics);
    CHECK(derived.armour_class == wanted.armour_class);
    CHECK(derived.max_hit_points == wanted.hit_points);
    const Power attack = weapon_attacks(statistics, derived).at(0).power;
    CHECK(attack.attack.value().bonus == wanted.to_hit);
    CHECK(attack.impact.value().damage.at(0).formula == wanted.damage);

    for (const KnownSpell& known : statistics.spells) {
      const Spell& spell = content::spells().at(known.id);
      const bool of_her_circle = known.id == "invisibility";
      CHECK(spell.level <= 2);
      CHECK((spell.classes.contains(*statistics.character_class) || of_her_circle));
    }
    for (const Item& item : statistics.inventory) {
      if (item.weapon && item.weapon->ammunition)
        CHECK(std::ranges::count(statistics.inventory, *item.weapon->ammunition, &Item::name) == 1);
    }
  }
}

}  // namespace
}  // namespace earshot
