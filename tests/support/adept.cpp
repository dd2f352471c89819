#include "tests/support/adept.hpp"

namespace earshot::test {
namespace {

const std::vector<std::string> spells{"aid",
                                      "bless",
                                      "cure-wounds",
                                      "darkness",
                                      "faerie-fire",
                                      "find-familiar",
                                      "fire-bolt",
                                      "fireball",
                                      "fog-cloud",
                                      "haste",
                                      "hellish-rebuke",
                                      "hold-person",
                                      "hunters-mark",
                                      "invisibility",
                                      "light",
                                      "mage-hand",
                                      "magic-missile",
                                      "misty-step",
                                      "polymorph",
                                      "see-invisibility",
                                      "shield",
                                      "silence",
                                      "silent-image",
                                      "sleep",
                                      "spike-growth",
                                      "spirit-guardians",
                                      "thunderwave",
                                      "web"};

Power weapon(const char* id, const char* name, DamageType type) {
  return {.id = id,
          .name = name,
          .cost = Cost::attack,
          .attack = AttackRoll{.bonus = 4},
          .impact = Impact{.damage = {{"1d8+2", type}}}};
}

}  // namespace

StatBlock soldier() {
  Power sword = weapon("sword", "Sword", DamageType::slashing);
  sword.reach = 5_ft;
  Power bow = weapon("bow", "Bow", DamageType::piercing);
  bow.range = 80_ft;
  bow.long_range = 320_ft;
  return {.name = "Soldier",
          .languages = {"common"},
          .statistics = {.powers = {sword, bow},
                         .overrides = Overrides{.armour_class = 12, .max_hit_points = 20}}};
}

StatBlock adept() {
  StatBlock block = soldier();
  Statistics& statistics = block.statistics;
  statistics.powers.push_back({.id = "breath",
                               .name = "Breath",
                               .uses = Uses{1, Recharge::roll, 5},
                               .area = Template{Figure::cone, 15_ft},
                               .save = Save{.dc = 12, .halves = true},
                               .on_failure = Impact{.damage = {{"2d6", DamageType::fire}}}});
  statistics.powers.push_back({.id = "resistance",
                               .name = "Legendary Resistance",
                               .cost = Cost::free,
                               .uses = Uses{1},
                               .trigger = Occurrence::fails_save});
  for (const std::string& id : spells) statistics.spells.push_back({.id = id});
  statistics.overrides->max_hit_points = 40;
  statistics.overrides->slots = {9, 9, 9, 9};
  statistics.overrides->hit_dice = HitDice{4, 8};
  return block;
}

const std::vector<std::string>& adepts_actions() {
  static const std::vector<std::string> actions = [] {
    std::vector<std::string> all{"sword",
                                 "bow",
                                 "bow",
                                 "bow",
                                 "breath",
                                 "unarmed-strike",
                                 "dash",
                                 "disengage",
                                 "dodge",
                                 "help",
                                 "ready",
                                 "use-object",
                                 "first-aid",
                                 "escape",
                                 "grapple",
                                 "let-go",
                                 "shove",
                                 "knock-prone",
                                 "shove-aside",
                                 "disarm",
                                 "climb-onto",
                                 "dislodge",
                                 "mark",
                                 "overrun",
                                 "tumble",
                                 "stand-up",
                                 "drop-prone",
                                 "spend-hit-die",
                                 "revert",
                                 "mage-hand/marker",
                                 "end/find-familiar",
                                 "end/web"};
    all.insert(all.end(), spells.begin(), spells.end());
    return all;
  }();
  return actions;
}

}  // namespace earshot::test
