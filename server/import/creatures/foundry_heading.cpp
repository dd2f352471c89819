#include "server/import/creatures/foundry_heading.hpp"

#include <cmath>

#include "protocol/text.hpp"
#include "rulesets/content/prose/pattern.hpp"
#include "rulesets/content/prose/wording.hpp"
#include "server/import/creatures/foundry_gear.hpp"

namespace earshot::import::foundry {
namespace {

using namespace prose;

JsonNode race_of(const JsonNode& actor) {
  const std::vector<JsonNode> races = items_of_type(actor, "race");
  return races.empty() ? JsonNode{} : races.front()["system"];
}

/// Such as "fire; bludgeoning, piercing from nonmagical attacks".
std::string listed(const JsonNode& trait) {
  std::string line = joined(trait["value"].texts(), ", ");
  const auto bypasses = trait["bypasses"].texts();
  if (std::ranges::count(bypasses, "mgc") > 0) line += " from nonmagical attacks";
  if (std::ranges::count(bypasses, "sil") > 0) line += " that aren't silvered";
  if (std::ranges::count(bypasses, "ada") > 0) line += " that aren't adamantine";
  return joined({line, trait["custom"].text()}, "; ");
}

std::string type_of(const JsonNode& actor) {
  static const std::map<std::string, std::string> sizes{{"tiny", "Tiny"},  {"sm", "Small"},
                                                        {"med", "Medium"}, {"lg", "Large"},
                                                        {"huge", "Huge"},  {"grg", "Gargantuan"}};
  const auto size = sizes.find(actor["system.traits.size"].text());
  const JsonNode race = race_of(actor);
  const JsonNode type = race["type"] ? race["type"] : actor["system.details.type"];
  std::string kind = type.text() + type["value"].text() + ' ' + type["custom"].text();
  if (is_character(actor) && trimmed(kind).empty()) kind = "humanoid";
  return joined({joined({size == sizes.end() ? "" : size->second, std::string{trimmed(kind)}}, " "),
                 actor["system.details.alignment"].text()},
                ", ");
}

/// The actor's own, or else its race's.
std::string distances_in(const JsonNode& actor, const std::string& group,
                         std::initializer_list<std::string_view> keys) {
  const JsonNode own = actor["system.attributes"][group];
  const JsonNode of_race = race_of(actor)[group];
  std::vector<std::string> parts;
  for (const std::string_view key : keys) {
    const JsonNode from = own[key] || own["ranges"][key] ? own : of_race;
    const JsonNode value = from[key] ? from[key] : from["ranges"][key];
    const auto number = value.number();
    if (!value || (number == 0 && key != "walk")) continue;
    const bool metric = from["units"].text() == "m";
    parts.push_back(
        number ? fmt::format("{} {} ft.", key, std::lround(metric ? *number / 0.3 : *number))
               : fmt::format("{} {}", key, value.text()));
  }
  if (own["hover"].is_true()) parts.emplace_back("(hover)");
  return joined(parts, ", ");
}

std::string hit_points_of(const JsonNode& actor, const Numbers& numbers) {
  const JsonNode hp = actor["system.attributes.hp"];
  const std::vector<JsonNode> classes = classes_of(actor);
  if (hp["max"] || classes.empty())
    return fmt::format("{} ({})", (hp["max"] ? hp["max"] : hp["value"]).text(),
                       hp["formula"].text());

  const auto each_level = numbers.total_at("system.attributes.hp.bonuses.level");
  const auto overall = numbers.total_at("system.attributes.hp.bonuses.overall");
  if (!each_level || !overall) return "by a formula";
  int total = *overall;
  for (const JsonNode& each : classes) {
    const auto die =
        R"(\d{1,2})"_re.find(each["system.hitDice"].text() + each["system.hd.denomination"].text());
    if (!die) return "by a class without a hit die";
    const int sides = die->number(0);
    JsonNode rolls;
    for (const JsonNode& advancement : each["system.advancement"].items()) {
      if (advancement["type"].text() == "HitPoints") rolls = advancement["value"];
    }
    for (int level = 1; level <= std::min(each["system.levels"].whole().value_or(1), 20); ++level) {
      const JsonNode roll = rolls[std::to_string(level)];
      const bool is_whole = roll ? roll.text() == "max" : total == *overall;
      const int gained = std::min(sides, roll.whole().value_or(is_whole ? sides : (sides / 2) + 1));
      total += std::max(1, gained + numbers.modifier("con")) + *each_level;
    }
  }
  return std::to_string(total);
}

}  // namespace

Printed heading_of(const JsonNode& actor, const Numbers& numbers,
                   const std::vector<Item>& inventory) {
  const JsonNode traits = actor["system.traits"];
  const JsonNode senses = actor["system.attributes.senses"];
  Printed printed{
      .name = actor["name"].text(),
      .type = type_of(actor),
      .armour_class = armour_class_of(actor, numbers, inventory),
      .hit_points = hit_points_of(actor, numbers),
      .speed = distances_in(actor, "movement", {"walk", "fly", "swim", "climb", "burrow"}),
      .vulnerabilities = listed(traits["dv"]),
      .resistances = listed(traits["dr"]),
      .immunities = joined({listed(traits["di"]), listed(traits["ci"])}, "; "),
      .senses = joined(
          {distances_in(actor, "senses", {"darkvision", "blindsight", "tremorsense", "truesight"}),
           senses["special"].text()},
          ", "),
      .languages = R"(\bcant\b)"_re.replace(
          R"(\bdeep\b(?! ))"_re.replace(listed(traits["languages"]), "deep speech"),
          "thieves' cant"),
      .challenge = actor["system.details.cr"].text()};
  if (const int uses = actor["system.resources.legact.max"].whole().value_or(0); uses > 0)
    printed.legendary_rule = fmt::format("Legendary Action Uses: {}", uses);
  for (const auto& [key, ability] : actor["system.abilities"].members()) {
    if (const auto known = ability_named(key)) printed.abilities[*known] = ability["value"].text();
  }
  return printed;
}

}  // namespace earshot::import::foundry
