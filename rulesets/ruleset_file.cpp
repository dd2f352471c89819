#include "rulesets/ruleset_file.hpp"

#include <algorithm>

#include <toml++/toml.h>

#include "protocol/shapes.hpp"

namespace earshot::rulesets {
namespace {

[[noreturn]] void fail(const toml::node& node, const std::string& mistake) {
  throw toml::parse_error{mistake.c_str(), node.source()};
}

template <class T>
const auto& as(const toml::node& node, std::string_view key, std::string_view shape) {
  const auto* typed = node.as<T>();
  if (typed == nullptr) fail(node, fmt::format("\"{}\" must be {}", key, shape));
  return *typed;
}

template <class T>
std::optional<T> optional_value(const toml::table& table, std::string_view key) {
  const toml::node* node = table.get(key);
  if (node == nullptr) return {};
  const auto value = node->value<T>();
  if (!value)
    fail(*node,
         fmt::format("\"{}\" must be {}", key, std::integral<T> ? "a whole number" : "text"));
  return value;
}

template <class T>
T required_value(const toml::table& table, std::string_view key) {
  auto value = optional_value<T>(table, key);
  if (!value) fail(table, fmt::format("\"{}\" is missing", key));
  return *std::move(value);
}

void check_keys(const toml::table& table, std::initializer_list<std::string_view> known) {
  for (const auto& [key, node] : table) {
    if (std::ranges::find(known, key.str()) == known.end()) {
      fail(node, fmt::format("\"{}\" is not a known key", key.str()));
    }
  }
}

OptionValue option_value(std::string_view name, const toml::node& node) {
  if (const auto on = node.value_exact<bool>()) return *on;
  if (const auto number = node.value<int>()) return *number;
  return as<std::string>(node, name, "true, false, a whole number or text").get();
}

protocol::LightSource light_source(const toml::table& table) {
  check_keys(table, {"id", "label", "bright", "dim", "color", "cone"});
  return {required_value<std::string>(table, "id"),    required_value<std::string>(table, "label"),
          Feet{required_value<int>(table, "bright")},  Feet{required_value<int>(table, "dim")},
          required_value<std::string>(table, "color"), optional_value<int>(table, "cone")};
}

protocol::Term term(const toml::table& table) {
  return {required_value<std::string>(table, "id"), required_value<std::string>(table, "label")};
}

/// A list of texts, or of the names of an enum's values.
template <class Value>
std::set<Value> set_of(const toml::table& table, std::string_view key, std::string_view what) {
  std::set<Value> values;
  const toml::node* list = table.get(key);
  if (list == nullptr) return values;
  for (const toml::node& node : as<toml::array>(*list, key, "a list")) {
    const std::string& name = as<std::string>(node, key, "a list of text").get();
    if constexpr (protocol::NamedEnum<Value>) {
      const auto& names = protocol::names_of<Value>();
      const auto found = std::ranges::find(names, name, &std::pair<Value, std::string>::second);
      if (found == names.end()) fail(node, fmt::format("\"{}\" is not a known {}", name, what));
      values.insert(found->first);
    } else {
      values.insert(name);
    }
  }
  return values;
}

Modifiers modifiers(const toml::table& table) {
  return {.effects = set_of<Effect>(table, "effects", "effect"),
          .advantage = set_of<Matter>(table, "advantage", "roll"),
          .disadvantage = set_of<Matter>(table, "disadvantage", "roll"),
          .fails = set_of<Matter>(table, "fails", "roll")};
}

Trait trait(const toml::table& table) {
  check_keys(table, {"id", "label", "advantage", "disadvantage", "quickens"});
  return {term(table), modifiers(table), set_of<std::string>(table, "quickens", "action")};
}

Condition condition(const toml::table& table) {
  check_keys(table, {"id", "label", "shows", "effects", "advantage", "disadvantage", "fails"});
  const toml::node* shows = table.get("shows");
  return {term(table), shows != nullptr && as<bool>(*shows, "shows", "true or false").get(),
          modifiers(table)};
}

template <class Entry>
std::vector<Entry> entries(const toml::table& table, std::string_view key,
                           Entry (*read)(const toml::table&)) {
  std::vector<Entry> all;
  if (const toml::node* list = table.get(key)) {
    for (const toml::node& node : as<toml::array>(*list, key, "a list")) {
      all.push_back(read(as<toml::table>(node, key, "a list of tables")));
    }
  }
  return all;
}

RulesetFile ruleset(const toml::table& table) {
  check_keys(table, {"name", "description", "extends", "options", "light-sources", "conditions",
                     "traits"});
  RulesetFile file{optional_value<std::string>(table, "name").value_or("House rules"),
                   optional_value<std::string>(table, "description").value_or(""),
                   optional_value<std::string>(table, "extends")};
  if (const toml::node* options = table.get("options")) {
    for (const auto& [name, value] : as<toml::table>(*options, "options", "a table")) {
      file.options.emplace(name.str(), option_value(name.str(), value));
    }
  }
  file.light_sources = entries(table, "light-sources", light_source);
  file.conditions = entries(table, "conditions", condition);
  file.traits = entries(table, "traits", trait);
  return file;
}

}  // namespace

Result<RulesetFile> read_ruleset(std::string_view toml) {
  try {
    return ruleset(toml::parse(toml));
  } catch (const toml::parse_error& error) {
    return refuse("Line {}: {}.", error.source().begin.line, error.description());
  }
}

}  // namespace earshot::rulesets
