#include "rulesets/content/five_e_bits.hpp"

#include "rulesets/content/prose/pattern.hpp"
#include "rulesets/content/prose/wording.hpp"

namespace earshot::content {
namespace {

using namespace prose;

std::string usage_of(const JsonNode& usage) {
  const std::string type = usage["type"].text();
  if (type == "per day") return fmt::format(" ({}/Day)", usage["times"].text());
  if (type == "recharge on roll") {
    const std::string least = usage["min_value"].text();
    return fmt::format(" (Recharge {}{})", least, least == "6" ? "" : "-6");
  }
  if (type != "recharge after rest") return "";
  const bool short_will_do = std::ranges::count(usage["rest_types"].texts(), "short") > 0;
  return fmt::format(" (Recharges after a {}Long Rest)", short_will_do ? "Short or " : "");
}

/// Each is text, or an object with a name.
std::string names_in(const JsonNode& list) {
  if (!list.is_list()) return list.text();
  std::vector<std::string> names;
  for (const JsonNode& item : list.items()) names.push_back(item.text() + item["name"].text());
  return joined(names, "; ");
}

std::string armour_class_of(const JsonNode& armour) {
  const auto choices = armour.items();
  return choices.empty() ? armour.text() : choices.front().text() + choices.front()["value"].text();
}

void add_proficiencies(const JsonNode& monster, Printed& printed) {
  for (const JsonNode& proficiency : monster["proficiencies"].items()) {
    std::string name = proficiency["name"].text() + proficiency["proficiency.name"].text();
    const bool is_save = name.starts_with("Saving Throw");
    name.erase(0, name.find(':') + 1);
    (is_save ? printed.saves : printed.skills) +=
        fmt::format("{} {},", name, proficiency["value"].text());
  }
}

}  // namespace

Printed printed_from_5e_bits(const JsonNode& monster) {
  const auto text = [&](std::string_view key) { return monster[key].text(); };
  const auto bracketed = [&](std::string_view key) {
    return text(key).empty() ? "" : fmt::format(" ({})", text(key));
  };
  Printed printed{
      .name = text("name"),
      .type = joined({text("size") + ' ' + text("type") + bracketed("subtype"), text("alignment")},
                     ", "),
      .armour_class = armour_class_of(monster["armor_class"]) + bracketed("armor_desc"),
      .hit_points = text("hit_points") + bracketed("hit_dice"),
      .speed = line_from(monster["speed"]),
      .vulnerabilities = names_in(monster["damage_vulnerabilities"]),
      .resistances = names_in(monster["damage_resistances"]),
      .immunities = joined(
          {names_in(monster["damage_immunities"]), names_in(monster["condition_immunities"])},
          "; "),
      .senses = line_from(monster["senses"]),
      .languages = joined(monster["languages"].texts(), ", "),
      .challenge = text("challenge_rating"),
      .legendary_rule = text("legendary_desc")};
  for (const auto& [ability, name] : protocol::names_of<Ability>()) {
    if (monster[name]) printed.abilities[ability] = text(name);
  }
  add_proficiencies(monster, printed);
  add_entries(monster["special_abilities"], Section::traits, printed);
  add_entries(monster["actions"], Section::actions, printed);
  add_entries(monster["bonus_actions"], Section::bonus_actions, printed);
  add_entries(monster["reactions"], Section::reactions, printed);
  add_entries(monster["legendary_actions"], Section::legendary, printed);
  return printed;
}

void add_entries(const JsonNode& list, Section section, Printed& printed) {
  for (const JsonNode& entry : list.items()) {
    std::string name = entry["name"].text();
    if (!R"(\((?:recharge|\d+/day))"_re.is_in(name)) name += usage_of(entry["usage"]);
    printed.entries.push_back({section, name, entry.text() + joined(entry["desc"].texts(), "\n")});
  }
}

std::string line_from(const JsonNode& values) {
  std::vector<std::string> parts{values.text()};
  for (auto [key, value] : values.members()) {
    std::ranges::replace(key, '_', ' ');
    if (value.is_true()) parts.push_back('(' + key + ')');
    if (!value.text().empty()) parts.push_back(key + ' ' + value.text());
  }
  return joined(parts, ", ");
}

}  // namespace earshot::content
