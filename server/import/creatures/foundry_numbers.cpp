#include "server/import/creatures/foundry_numbers.hpp"

#include "rulesets/content/prose/pattern.hpp"
#include "rulesets/content/prose/wording.hpp"

namespace earshot::import::foundry {
namespace {

using namespace prose;

constexpr std::size_t longest_formula = 200;

}  // namespace

Numbers::Numbers(const JsonNode& actor) : actor_{actor}, system_{actor["system"]} {
  for (const JsonNode& each : items_of_type(actor, "class")) {
    level_ = std::clamp(level_ + each["system.levels"].whole().value_or(1), 1, 20);
    if (class_ability_.empty()) class_ability_ = each["system.spellcasting.ability"].text();
  }
  const int standing = std::max({1, level_, system_["details.cr"].whole().value_or(0)});
  proficiency_ = 2 + ((std::min(standing, 30) - 1) / 4);
}

int Numbers::modifier(std::string_view ability) const {
  return (std::clamp(system_["abilities"][ability]["value"].whole().value_or(10), 1, 30) / 2) - 5;
}

std::string Numbers::casting_ability() const {
  const std::string own = system_["attributes.spellcasting"].text();
  return class_ability_.empty() ? own : class_ability_;
}

std::string Numbers::filled_in(std::string_view formula, int mod) const {
  if (formula.size() > longest_formula) return "?";
  std::string text{formula};
  while (const auto variable =
             R"(@(?:abilities\.(\w+)\.mod|(mod)|(?:attributes\.)?prof)\b)"_re.find(text)) {
    const int other = variable->has(2) ? mod : proficiency_;
    text.replace(variable->start, variable->end - variable->start,
                 std::to_string(variable->has(1) ? modifier((*variable)[1]) : other));
  }
  return R"(\+(?=[+-]))"_re.replace(R"(\s|\[[^\]]*\])"_re.replace(text, ""), "");
}

std::optional<int> Numbers::total(std::string_view formula, int mod) const {
  const std::string sum = filled_in(formula, mod);
  if (!R"(^(?:[+-]?\d{1,3}\b)*$)"_re.is_in(sum)) return {};
  int total = 0;
  for (const Match& term : R"([+-]?\d+)"_re.find_all(sum)) total += term.number(0);
  return total;
}

std::vector<std::string> Numbers::changes_to(std::string_view key) const {
  std::vector<std::string> values;
  for (const JsonNode& effect : effects_of(actor_)) {
    for (const JsonNode& change : effect["changes"].items()) {
      if (change["key"].text() == key) values.push_back(change["value"].text());
    }
  }
  return values;
}

std::optional<int> Numbers::total_at(std::string_view key) const {
  return total(joined({actor_[key].text(), joined(changes_to(key), "+")}, "+"));
}

std::vector<JsonNode> effects_of(const JsonNode& actor) {
  std::vector<JsonNode> effects = actor["effects"].items();
  for (const JsonNode& item : actor["items"].items()) {
    const JsonNode system = item["system"];
    const bool put_away = system["equipped"] && !system["equipped"].is_true();
    const bool unattuned =
        system["attunement"].text() == "required" && !system["attuned"].is_true();
    for (const JsonNode& effect : item["effects"].items()) {
      if (effect["transfer"].is_true() && !put_away && !unattuned) effects.push_back(effect);
    }
  }
  std::erase_if(effects, [](const JsonNode& effect) { return effect["disabled"].is_true(); });
  return effects;
}

std::vector<JsonNode> items_of_type(const JsonNode& actor, std::string_view type) {
  std::vector<JsonNode> items = actor["items"].items();
  std::erase_if(items, [&](const JsonNode& item) { return item["type"].text() != type; });
  return items;
}

std::vector<JsonNode> classes_of(const JsonNode& actor) {
  std::vector<JsonNode> classes = items_of_type(actor, "class");
  const auto levels = [](const JsonNode& each) { return each["system.levels"].whole(); };
  std::ranges::stable_sort(classes, std::greater{}, levels);
  return classes;
}

bool is_character(const JsonNode& actor) {
  return actor["type"].text() == "character";
}

bool has_property(const JsonNode& item, std::string_view property) {
  return std::ranges::count(item["system.properties"].texts(), property) > 0;
}

}  // namespace earshot::import::foundry
