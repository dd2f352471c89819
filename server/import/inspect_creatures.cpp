#include "server/import/inspect_creatures.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "engine/sheet/weapons.hpp"
#include "rulesets/content/content.hpp"
#include "rulesets/content/prose/wording.hpp"

namespace earshot::import {
namespace {

using Json = nlohmann::ordered_json;
using prose::joined;
using protocol::name_of;

Derived derived_of(const Statistics& statistics) {
  return derive(statistics,
                content::find(content::classes(), statistics.character_class.value_or("")));
}

/// Each attack once, without its copies for the off hand and for legendary actions.
std::vector<Power> attacks_of(const Statistics& statistics, const Derived& derived) {
  std::vector<Power> attacks;
  for (WeaponAttack& attack : weapon_attacks(statistics, derived))
    attacks.push_back(std::move(attack.power));
  attacks.insert(attacks.end(), statistics.powers.begin(), statistics.powers.end());
  std::erase_if(attacks, [](const Power& power) {
    return !power.attack || power.cost == Cost::legendary || power.id.ends_with(off_hand);
  });
  return attacks;
}

/// Those in which it is more than its ability alone.
std::map<std::string, int> skills_of(const Statistics& statistics, const Derived& derived) {
  std::map<std::string, int> skills;
  for (auto [skill, name] : protocol::names_of<Skill>()) {
    std::ranges::replace(name, '-', ' ');
    if (statistics.skills.contains(skill) || statistics.expertise.contains(skill) ||
        (statistics.overrides && statistics.overrides->skills.contains(skill))) {
      skills[name] = derived.skills.at(skill);
    }
  }
  return skills;
}

Json json_of(const Power& attack) {
  Json damage = Json::array();
  for (const Damage& part : attack.impact.value().damage)
    damage.push_back(
        {{"formula", part.formula}, {"type", part.type ? Json(name_of(*part.type)) : Json()}});
  return {{"name", attack.name}, {"bonus", attack.attack->bonus}, {"damage", damage}};
}

Json json_of(const protocol::ImportedCreature& creature) {
  const Statistics& statistics = creature.block.statistics;
  const Derived derived = derived_of(statistics);
  Json abilities;
  for (const auto& [ability, name] : protocol::names_of<Ability>())
    abilities[name.substr(0, 3)] = score_of(statistics, ability);
  Json senses = Json::object();
  for (const auto& [sense, range] : creature.block.senses) senses[name_of(sense)] = count(range);
  Json attacks = Json::array();
  for (const Power& attack : attacks_of(statistics, derived)) attacks.push_back(json_of(attack));

  return {{"name", creature.block.name},
          {"size", name_of(creature.block.size)},
          {"ac", derived.armour_class},
          {"hp", derived.max_hit_points},
          {"speed", count(derived.speeds.at(Gait::walk))},
          {"abilities", abilities},
          {"skills", skills_of(statistics, derived)},
          {"senses", senses},
          {"attacks", attacks},
          {"warnings", creature.warnings}};
}

std::string summary_of(const Power& attack) {
  std::vector<std::string> parts;
  for (const Damage& part : attack.impact.value().damage)
    parts.push_back(part.formula + (part.type ? ' ' + name_of(*part.type) : ""));
  return joined(
      {fmt::format("{} {:+}", attack.name, attack.attack->bonus), joined(parts, " plus ")}, ", ");
}

std::string summary_of(const protocol::ImportedCreature& creature) {
  const StatBlock& block = creature.block;
  const Derived derived = derived_of(block.statistics);
  std::string summary = block.name;
  const auto add = [&](std::string_view label, const std::string& text) {
    if (!text.empty()) summary += fmt::format("\n  {:<10} {}", label, text);
  };
  const auto listed = [](const auto& entries, const auto& describe) {
    std::vector<std::string> parts;
    parts.reserve(entries.size());
    for (const auto& [key, value] : entries) parts.push_back(describe(key, value));
    return joined(parts, ", ");
  };
  const auto in_feet = [](auto key, Feet feet) {
    return fmt::format("{} {} ft", name_of(key), count(feet));
  };

  add("type", name_of(block.size) + ' ' + protocol::kind_of(block.statistics));
  add("AC", std::to_string(derived.armour_class));
  add("hit points", std::to_string(derived.max_hit_points));
  add("speed", listed(derived.speeds, in_feet));
  add("abilities",
      listed(protocol::names_of<Ability>(), [&](Ability ability, const std::string& name) {
        return fmt::format("{:.3} {}", name, score_of(block.statistics, ability));
      }));
  add("skills",
      listed(skills_of(block.statistics, derived), [](const std::string& name, int bonus) {
        return fmt::format("{} {:+}", name, bonus);
      }));
  add("senses", listed(block.senses, in_feet));
  for (const Power& attack : attacks_of(block.statistics, derived))
    add("attack", summary_of(attack));
  for (const std::string& warning : creature.warnings) summary += "\nWarning: " + warning;
  return summary;
}

}  // namespace

std::string creatures_summary(std::span<const protocol::ImportedCreature> creatures) {
  std::vector<std::string> summaries;
  for (const auto& creature : creatures) summaries.push_back(summary_of(creature));
  return joined(summaries, "\n\n");
}

std::string creatures_json(std::span<const protocol::ImportedCreature> creatures) {
  Json all = Json::array();
  for (const auto& creature : creatures) all.push_back(json_of(creature));
  return all.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace earshot::import
