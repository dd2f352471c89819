#include "rulesets/ruleset_file.hpp"

#include <cmath>
#include <limits>
#include <sstream>

#include <boost/algorithm/string/case_conv.hpp>
#include <toml++/toml.h>

#include "engine/commands/checks.hpp"
#include "engine/sheet/derived.hpp"
#include "protocol/from_json.hpp"
#include "protocol/to_json.hpp"
#include "rulesets/content/reading.hpp"
#include "rulesets/spelling.hpp"

namespace earshot::rulesets {
namespace {

using Json = nlohmann::json;

int line_of(const toml::node& node) {
  return static_cast<int>(node.source().begin.line);
}

bool nests_too_deep(const toml::node& node, int depth = 0) {
  if (depth > limits::frame_depth) return true;
  if (const auto* list = node.as_array())
    return std::ranges::any_of(
        *list, [&](const toml::node& part) { return nests_too_deep(part, depth + 1); });
  if (const auto* table = node.as_table()) {
    for (const auto& [key, part] : *table) {
      if (nests_too_deep(part, depth + 1)) return true;
    }
  }
  return false;
}

/// toml++ converts a float to an integer before it checks the range, which is undefined.
std::optional<int> whole_number_in(const toml::node& node) {
  const bool fits = std::abs(node.value_or(0.0)) <= std::numeric_limits<int>::max();
  return fits ? node.value<int>() : std::nullopt;
}

Json json_from(const toml::node& node) {
  std::stringstream text;
  text << toml::json_formatter{node};
  return Json::parse(text, nullptr, /*allow_exceptions=*/false);
}

/// The line of the deepest part of the path that the node has.
int line_at(const toml::node& start, const std::vector<std::string>& path) {
  const toml::node* node = &start;
  for (const std::string& step : path) {
    const toml::node* next = nullptr;
    if (const auto* table = node->as_table()) next = table->get(step);
    if (const auto* list = node->as_array()) next = list->get(std::stoul(step));
    if (next == nullptr) break;
    node = next;
  }
  return line_of(*node);
}

// What an entry may leave out.

void complete(Item& item) {
  if (item.weapon && item.weapon->on_hit && item.weapon->on_hit->name.empty())
    item.weapon->on_hit->name = item.name;
  if (item.worn && item.worn->name.empty()) item.worn->name = item.name;
  const auto name = [&](Power& power) {
    if (power.name.empty()) power.name = item.name;
    if (power.id.empty()) power.id = id_from(power.name);
    content::name_influences(power, item.name);
  };
  if (item.power) name(*item.power);
  std::ranges::for_each(item.powers, name);
}

void complete(Article& article) {
  if (article.label.empty()) article.label = in_words(article.id);
  if (article.group.empty()) article.group = "This table";
}

template <class Entry>
void complete(Entry& entry) {
  if (entry.label.empty()) entry.label = in_words(entry.id);
}

class Reader {
 public:
  RulesetFile read(const toml::table& table) && {
    for (const auto& [key, node] : table)
      read_key(boost::to_lower_copy(std::string{key.str()}), node);
    return std::move(file_);
  }

 private:
  /// Notes its line. TOML itself takes two keys that differ only in case.
  bool is_new(const std::string& key, const toml::node& node) {
    if (file_.lines.try_emplace(key, line_of(node)).second) return true;
    fail(line_of(node), fmt::format("\"{}\" is given twice.", key));
    return false;
  }

  void read_key(const std::string& key, const toml::node& node) {
    if (!is_new(key, node)) return;
    if (nests_too_deep(node))
      return fail(line_of(node),
                  fmt::format("It nests deeper than {} levels.", limits::frame_depth));
    if (key == "options") return read_options(node);
    if (key == "extends") return read_member(key, node, file_.extends);
    std::vector<std::string> keys{"extends", "options"};
    protocol::for_each_member<Supplement>([&](const char* name, auto member) {
      keys.emplace_back(name);
      if (key == name) read_member(key, node, file_.own.*member);
    });
    if (std::ranges::count(keys, key) > 0) return;
    const std::string suggestion = suggestion_for(key, keys);
    fail(line_of(node),
         fmt::format("\"{}\" is not a known key.{}", key,
                     suggestion.empty() ? " An option goes under [options]." : suggestion));
  }

  void read_options(const toml::node& node) {
    if (!node.is_table())
      return fail(line_of(node), "\"options\" must be a table, as under [options].");
    for (const auto& [key, value] : *node.as_table()) {
      const std::string name = boost::to_lower_copy(std::string{key.str()});
      if (!is_new("options." + name, value)) continue;
      if (const auto on = value.value_exact<bool>()) {
        file_.options[name] = *on;
      } else if (const auto number = whole_number_in(value)) {
        file_.options[name] = *number;
      } else if (const auto text = value.value_exact<std::string>()) {
        file_.options[name] = boost::to_lower_copy(*text);
      } else {
        fail(line_of(value),
             fmt::format("\"{}\" must be true, false, a whole number or text.", name));
      }
    }
  }

  void read_member(const std::string& key, const toml::node& node,
                   std::optional<std::string>& text) {
    text = node.value_exact<std::string>();
    if (!text) fail(line_of(node), fmt::format("\"{}\" must be text.", key));
  }

  template <class Entry>
  void read_member(const std::string& key, const toml::node& node, std::vector<Entry>& entries) {
    const auto* list = node.as_array();
    if (list == nullptr || (!list->empty() && !list->is_array_of_tables()))
      return fail(line_of(node),
                  fmt::format("\"{0}\" must be a list of tables, each under [[{0}]].", key));
    for (const toml::node& part : *list) {
      protocol::JsonReader reader{protocol::Missing::defaulted};
      auto entry = reader.operator()<Entry>(json_from(part));
      if (!entry) {
        const std::string suggestion =
            reader.path().empty() ? "" : suggestion_for(reader.path().back(), reader.known_keys());
        fail(line_at(part, reader.path()), entry.error().reason + suggestion);
        continue;
      }
      complete(*entry);
      file_.lines[fmt::format("{}.{}", key, entries.size())] = line_of(part);
      entries.push_back(*std::move(entry));
    }
  }

  void fail(int line, std::string text) { file_.mistakes.push_back({line, std::move(text)}); }

  RulesetFile file_;
};

/// Calls `add` with the value as TOML.
template <class Add>
void convert(const Json& json, Add add);

toml::table table_from(const Json& object) {
  toml::table table;
  for (const auto& entry : object.items())
    convert(entry.value(), [&](auto value) { table.insert(entry.key(), std::move(value)); });
  return table;
}

toml::array list_from(const Json& parts) {
  toml::array list;
  for (const Json& part : parts)
    convert(part, [&](auto value) { list.push_back(std::move(value)); });
  return list;
}

template <class Add>
void convert(const Json& json, Add add) {
  if (json.is_object()) return add(table_from(json));
  if (json.is_array()) return add(list_from(json));
  if (json.is_boolean()) return add(json.get<bool>());
  if (json.is_number_float()) return add(json.get<double>());
  if (json.is_number()) return add(json.get<std::int64_t>());
  add(json.get<std::string>());
}

}  // namespace

RulesetFile parse_ruleset(std::string_view toml) {
  try {
    return Reader{}.read(toml::parse(toml));
  } catch (const toml::parse_error& error) {
    return {.mistakes = {{static_cast<int>(error.source().begin.line),
                          fmt::format("{}.", error.description())}}};
  }
}

std::string write_ruleset(const Ruleset& ruleset) {
  Json json = protocol::json_of(ruleset.own);
  json["extends"] = ruleset.extends;
  json["options"] = protocol::json_of(ruleset.options);
  const toml::table table = table_from(json);
  std::stringstream text;
  text << toml::toml_formatter{table, toml::format_flags::allow_unicode_strings |
                                          toml::format_flags::relaxed_float_precision}
       << '\n';
  return text.str();
}

}  // namespace earshot::rulesets
