#include "server/scenario/stat_blocks.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "rulesets/content/content.hpp"
#include "server/scenario/mistake.hpp"

namespace earshot::scenario {
namespace {

constexpr int usual_hit_points = 20;
constexpr int usual_armour_class = 12;
constexpr int usual_attack_bonus = 4;
constexpr const char* usual_damage = "1d8+2";

Power sword() {
  return {.id = "sword",
          .name = "Sword",
          .cost = Cost::attack,
          .reach = 5_ft,
          .attack = AttackRoll{.bonus = usual_attack_bonus, .by_strength = true},
          .impact = Impact{.damage = {{usual_damage, DamageType::slashing}}}};
}

Power bow() {
  return {.id = "bow",
          .name = "Bow",
          .cost = Cost::attack,
          .range = 80_ft,
          .long_range = 320_ft,
          .attack = AttackRoll{.bonus = usual_attack_bonus},
          .impact = Impact{.damage = {{usual_damage, DamageType::piercing}}}};
}

template <class Part>
Part& present(std::optional<Part>& part) {
  return part ? *part : part.emplace();
}

StatBlock monster_of(const CreatureText& creature) {
  if (creature.statistics) throw Mistake{R"(It cannot have both "monster" and "statistics".)"};
  const StatBlock* monster = content::find(content::monsters(), creature.monster.value());
  if (monster == nullptr) throw Mistake{R"("monster" names no monster: "{}".)", *creature.monster};
  return *monster;
}

/// One with a class works out its own hit points and AC.
StatBlock person_of(const CreatureText& creature) {
  StatBlock block{.languages = {"common"},
                  .statistics = creature.statistics.value_or(Statistics{})};
  Statistics& statistics = block.statistics;
  statistics.powers.insert(statistics.powers.begin(), {sword(), bow()});
  if (statistics.character_class) return block;
  Overrides& overrides = present(statistics.overrides);
  overrides.max_hit_points = overrides.max_hit_points.value_or(usual_hit_points);
  overrides.armour_class = overrides.armour_class.value_or(usual_armour_class);
  return block;
}

void set_scores(Statistics& statistics, const CreatureText& creature) {
  for (const auto& [key, score] : creature.abilities.value_or(Counts{})) {
    const auto* known = std::ranges::find(ability_keys, key);
    if (known == ability_keys.end())
      throw Mistake{"\"abilities.{}\" must be one of {}.", key, fmt::join(ability_keys, ", ")};
    statistics.abilities[static_cast<Ability>(known - ability_keys.begin())] = score;
  }
  Overrides& overrides = present(statistics.overrides);
  for (const auto& [skill, bonus] : creature.skills.value_or(std::map<Skill, int>{}))
    overrides.skills[skill] = bonus;
  if (creature.hp > 0) overrides.max_hit_points = creature.hp;
  if (creature.max_hp) overrides.max_hit_points = creature.max_hp;
  if (creature.ac) overrides.armour_class = creature.ac;
  if (creature.speed) statistics.speeds[Gait::walk] = *creature.speed;
}

}  // namespace

StatBlock block_of(const CreatureText& creature) {
  StatBlock block = creature.monster ? monster_of(creature) : person_of(creature);
  block.name = creature.id;
  Statistics& statistics = block.statistics;
  set_scores(statistics, creature);
  if (creature.resistances) present(statistics.defences).resistances = *creature.resistances;
  if (creature.immunities) present(statistics.defences).immunities = *creature.immunities;
  if (creature.vulnerabilities)
    present(statistics.defences).vulnerabilities = *creature.vulnerabilities;
  for (const std::string& spell : creature.spells.value_or(Names{}))
    statistics.spells.push_back({.id = spell});
  return block;
}

}  // namespace earshot::scenario
