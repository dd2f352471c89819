#include "rulesets/checks.hpp"

#include <fmt/format.h>

#include "engine/commands/checks.hpp"
#include "engine/commands/map_checks.hpp"
#include "engine/commands/sheet_checks.hpp"
#include "engine/play/activities.hpp"
#include "engine/sheet/derived.hpp"
#include "protocol/limits.hpp"
#include "protocol/shapes.hpp"
#include "rulesets/option.hpp"
#include "rulesets/shipped.hpp"
#include "rulesets/spelling.hpp"

namespace earshot::rulesets {
namespace {

Result<OptionValue> checked_choice(const protocol::OptionInfo& option, OptionValue value) {
  if (const int* number = std::get_if<int>(&value)) value = std::to_string(*number);
  if (value == OptionValue{false}) value = "off";
  const auto* choice = std::get_if<std::string>(&value);
  if (choice != nullptr && std::ranges::count(option.choices, *choice) > 0) return value;
  return refuse("\"{}\" is one of {}.{}", option.name, fmt::join(option.choices, ", "),
                choice != nullptr ? suggestion_for(*choice, option.choices) : "");
}

Result<OptionValue> checked_number(const protocol::OptionInfo& option, OptionValue value) {
  const auto [least, most] = option.bounds.value();
  if (value == OptionValue{false}) value = 0;
  const int* number = std::get_if<int>(&value);
  if (number != nullptr && *number >= least && *number <= most) return value;
  return refuse("\"{}\" is a whole number from {} to {}.", option.name, least, most);
}

template <class Entry>
Result<> check_names(const Entry& entry) {
  if (entry.id.empty() || id_from(entry.id) != entry.id)
    return refuse("It needs an \"id\" in lower case, with hyphens between its words.");
  return check_length(entry.id, limits::name_characters, "Its id").and_then([&] {
    return checked_name(entry.label, "Its label").map([](const std::string&) {});
  });
}

Result<> check_impact(const Impact& impact, const Rules& rules) {
  return check_power({.name = "It", .impact = impact}, rules);
}

/// Nothing works out sums in braces for these.
Result<> check_modifiers(const Modifiers& modifiers, const Rules& rules) {
  for (const auto& [matter, bonus] : modifiers.bonuses) {
    if (bonus.find('{') != std::string::npos)
      return refuse("The bonus \"{}\" cannot have braces.", bonus);
  }
  return check_impact({.influence = Influence{.name = "It",
                                              .conditions = modifiers.condition_immunities,
                                              .modifiers = modifiers}},
                      rules);
}

Result<> check(const Condition& condition, const Rules& rules) {
  const auto levels = static_cast<int>(condition.levels.size());
  // Falling and dying rest on these two.
  if (condition.id == "dead" || condition.id == "unconscious") {
    for (const Effect effect : {Effect::unaware, Effect::incapacitated}) {
      if (!condition.modifiers.effects.contains(effect))
        return refuse("It must keep the effect \"{}\".", protocol::name_of(effect));
    }
  }
  if (levels > limits::levels_of_condition)
    return refuse("A condition can have at most {} levels.", limits::levels_of_condition);
  if (levels > 0 && condition.modifiers != Modifiers{})
    return refuse(
        R"(With "levels", each level has all its modifiers, and "modifiers" is not used.)");
  if (levels == 0 && (condition.stacks || condition.usual_level))
    return refuse(R"("stacks" and "usual_level" need "levels".)");
  for (const Modifiers& level : condition.levels) {
    if (auto valid = check_modifiers(level, rules); !valid) return valid;
  }
  return check_all(
      {check_names(condition),
       check_length(condition.text.value_or(""), limits::chat_characters, "Its text"),
       check_within(condition.usual_level.value_or(1), 1, std::max(1, levels), "Its usual level"),
       check_modifiers(condition.modifiers, rules)});
}

Result<> check(const Trait& trait, const Rules& rules) {
  for (const std::string& action : trait.quickens) {
    if (!is_activity(rules, action)) return refuse("There is no action called \"{}\".", action);
  }
  return check_all({check_names(trait), check_modifiers(trait.modifiers, rules)});
}

Result<> check(const LightSource& light, const Rules& /*rules*/) {
  if (light.bright == 0_ft && light.dim == 0_ft)
    return refuse(R"(It needs a "bright" or a "dim" radius.)");
  return check_all(
      {check_names(light),
       check_within(light.minutes.value_or(1), 1, limits::sheet_number, "Its \"minutes\""),
       check_length(light.fuel.value_or(""), limits::name_characters, "Its fuel"),
       check_light({{}, light.bright, light.dim, light.color, Cone{0, light.cone.value_or(360)}},
                   {1, 1})});
}

Result<> check(const Item& item, const Rules& rules) {
  if (id_from(item.name).empty())
    return refuse("It needs a \"name\" with a letter or a digit in it.");
  return checked_name(item.name, "An item's name").and_then([&](const std::string&) {
    return check_item(item, rules);
  });
}

Result<> check(const RandomTable& table, const Rules& rules) {
  if (auto valid =
          check_all({check_names(table),
                     check_length(table.group.value_or(""), limits::name_characters, "Its group"),
                     check_within(table.die, 2, limits::sides_of_table, "Its \"die\"")});
      !valid)
    return valid;
  std::vector<int> rows_of_face(table.die);
  for (const TableRow& row : table.rows) {
    const int last = row.to.value_or(row.from);
    if (row.text.empty()) return refuse("The row from {} needs a \"text\".", row.from);
    auto valid = check_all({check_within(row.from, 1, table.die, "A row's \"from\""),
                            check_within(last, row.from, table.die, "A row's \"to\""),
                            check_length(row.text, limits::chat_characters, "A row's text"),
                            check_impact(row.impact.value_or(Impact{}), rules)});
    if (!valid) return valid;
    for (int face = row.from; face <= last; ++face) ++rows_of_face[face - 1];
  }
  const auto odd = std::ranges::find_if(rows_of_face, [](int rows) { return rows != 1; });
  if (odd == rows_of_face.end()) return {};
  return refuse("{} row has the {} of its d{}.", *odd == 0 ? "No" : "More than one",
                odd - rows_of_face.begin() + 1, table.die);
}

Result<> check(const Terrain& terrain, const Rules& rules) {
  if (terrain.encounter_distance.find('{') != std::string::npos)
    return refuse("An encounter's distance cannot have braces.");
  return check_all({check_names(terrain), check_dc(terrain.navigation_dc.value_or(0)),
                    check_dc(terrain.foraging_dc),
                    terrain.encounter_distance.empty()
                        ? refuse(R"(It needs an "encounter_distance".)")
                        : check_impact({.healing = terrain.encounter_distance}, rules)});
}

Result<> check(const TrapKind& kind, const Rules& rules) {
  return check_all({check_names(kind), check_trap(kind.trap, rules)});
}

Result<> check(const ObjectKind& kind, const Rules& /*rules*/) {
  return check_all({check_names(kind), check_sturdiness(kind.sturdiness)});
}

Result<> check(const Article& article, const Rules& rules) {
  for (const std::string& option : article.options) {
    if (!rules.options.contains(option)) return refuse("There is no option called \"{}\".", option);
  }
  if (article.text.empty()) return refuse(R"(It needs a "text".)");
  return check_all({check_names(article),
                    check_length(article.group, limits::name_characters, "Its group"),
                    check_length(article.text, limits::text_characters, "Its text")});
}

template <class Entry>
void check_each(std::vector<Mistake>& mistakes, const RulesetFile& file, const char* key,
                const std::vector<Entry>& entries, const Rules& rules) {
  if (entries.size() > limits::entries_of_ruleset)
    return mistakes.push_back(
        {file.lines.at(key),
         fmt::format("\"{}\" can have at most {} entries.", key, limits::entries_of_ruleset)});
  Ids taken;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const std::string id = id_of(entries[i]);
    Result<> valid = check(entries[i], rules);
    if (valid && !taken.insert(id).second) valid = refuse("It is defined twice.");
    if (!valid)
      mistakes.push_back({file.lines.at(fmt::format("{}.{}", key, i)),
                          fmt::format("In {}{}: {}", key, id.empty() ? "" : ", \"" + id + '"',
                                      valid.error().reason)});
  }
}

}  // namespace

Result<OptionValue> checked_option(const std::string& name, OptionValue value) {
  std::vector<std::string> names;
  for (const Option& option : all_options()) {
    names.push_back(option.info.name);
    if (option.info.name != name) continue;
    if (!option.info.choices.empty()) return checked_choice(option.info, std::move(value));
    if (option.info.bounds) return checked_number(option.info, std::move(value));
    if (std::holds_alternative<bool>(value)) return value;
    return refuse("\"{}\" is true or false.", name);
  }
  return refuse("There is no option called \"{}\".{}", name, suggestion_for(name, names));
}

std::vector<Conflict> conflicts_in(const Options& options) {
  std::vector<Conflict> conflicts;
  for (const Option& option : all_options()) {
    const std::string& name = option.info.name;
    for (const auto& [other, arises, why] : option.clashes) {
      if (!arises(options.at(name), options.at(other))) continue;
      conflicts.push_back(
          {name, other,
           fmt::format("{} = {} cannot go with {} = {}: {}.", name, text_of(options.at(name)),
                       other, text_of(options.at(other)), why)});
    }
  }
  return conflicts;
}

std::vector<Mistake> check_additions(const RulesetFile& file, const Rules& rules) {
  std::vector<Mistake> mistakes;
  protocol::for_each_member<Supplement>(
      [&]<class Member>(const char* key, Member Supplement::* member) {
        if constexpr (protocol::List<Member>)
          check_each(mistakes, file, key, file.own.*member, rules);
      });
  if (const auto valid = checked_name(file.own.name.value_or("None"), "A ruleset's name"); !valid)
    mistakes.push_back({file.lines.at("name"), valid.error().reason});
  if (const auto valid =
          check_length(file.own.description.value_or(""), limits::chat_characters, "A description");
      !valid)
    mistakes.push_back({file.lines.at("description"), valid.error().reason});
  return mistakes;
}

std::string text_of(const OptionValue& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return '"' + *text + '"';
  return std::visit([](const auto& typed) { return fmt::to_string(typed); }, value);
}

}  // namespace earshot::rulesets
