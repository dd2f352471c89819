#include "server/import/creatures/improved_initiative.hpp"

#include "rulesets/content/prose/wording.hpp"

namespace earshot::import {
namespace {

using content::JsonNode;
using prose::joined;
using prose::Section;

std::string with_notes(const JsonNode& value) {
  return joined({value.text() + value["Value"].text(), value["Notes"].text()}, " ");
}

std::string bonuses_in(const JsonNode& list) {
  std::vector<std::string> bonuses;
  for (const JsonNode& bonus : list.items())
    bonuses.push_back(bonus["Name"].text() + ' ' + bonus["Modifier"].text());
  return joined(bonuses, ", ");
}

void add_entries(const JsonNode& list, Section section, prose::Printed& printed) {
  for (const JsonNode& entry : list.items()) {
    std::string name = entry["Name"].text();
    const std::string usage = entry["Usage"].text();
    if (!usage.empty()) name += usage.starts_with('(') ? ' ' + usage : " (" + usage + ')';
    printed.entries.push_back({section, name, entry["Content"].text()});
  }
}

}  // namespace

prose::Printed printed_from_improved_initiative(const JsonNode& block) {
  // Its lists are printed lines that were cut at each comma.
  const auto line = [&](std::string_view key) { return joined(block[key].texts(), ", "); };
  prose::Printed printed{
      .name = block["Name"].text(),
      .type = block["Type"].text(),
      .armour_class = with_notes(block["AC"]),
      .hit_points = with_notes(block["HP"]),
      .speed = line("Speed"),
      .saves = bonuses_in(block["Saves"]),
      .skills = bonuses_in(block["Skills"]),
      .vulnerabilities = line("DamageVulnerabilities"),
      .resistances = line("DamageResistances"),
      .immunities = joined({line("DamageImmunities"), line("ConditionImmunities")}, "; "),
      .senses = line("Senses"),
      .languages = line("Languages"),
      .challenge = block["Challenge"].text()};
  for (const auto& [name, score] : block["Abilities"].members()) {
    if (const auto ability = prose::ability_named(name)) printed.abilities[*ability] = score.text();
  }
  // It adds to the Dexterity modifier.
  if (const int bonus = block["InitiativeModifier"].whole().value_or(0); bonus != 0) {
    const int dexterity = block["Abilities.Dex"].whole().value_or(10);
    printed.initiative = std::to_string(bonus + (dexterity / 2) - 5);
  }
  add_entries(block["Traits"], Section::traits, printed);
  add_entries(block["Actions"], Section::actions, printed);
  add_entries(block["BonusActions"], Section::bonus_actions, printed);
  add_entries(block["Reactions"], Section::reactions, printed);
  add_entries(block["LegendaryActions"], Section::legendary, printed);
  add_entries(block["MythicActions"], Section::lair, printed);
  return printed;
}

}  // namespace earshot::import
