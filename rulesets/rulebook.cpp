#include "rulesets/rulebook.hpp"

#include <fmt/format.h>

#include "engine/commands/tampering.hpp"
#include "rulesets/checks.hpp"
#include "rulesets/content/content.hpp"
#include "rulesets/loading.hpp"
#include "rulesets/option.hpp"
#include "rulesets/shipped.hpp"
#include "rulesets/spelling.hpp"

namespace earshot::rulesets {
namespace {

void take_in(Rules& rules, const Supplement& supplement) {
  lay_over(rules.conditions, supplement.conditions);
  lay_over(rules.traits, supplement.traits);
  lay_over(rules.light_sources, supplement.lights);
  lay_over(rules.tables, supplement.tables);
  lay_over(rules.terrains, supplement.terrains);
  lay_over(rules.traps, supplement.traps);
  lay_over(rules.objects, supplement.objects);
  lay_over(rules.articles, supplement.articles);
}

void add(Rules& rules, const Supplement& supplement) {
  take_in(rules, supplement);
  lay_over(rules.additions, supplement);
}

std::span<const protocol::OptionInfo> option_infos() {
  static const auto infos = [] {
    std::vector<protocol::OptionInfo> all;
    for (const Option& option : all_options()) all.push_back(option.info);
    return all;
  }();
  return infos;
}

std::string meaning_of(const protocol::OptionInfo& option, const OptionValue& value) {
  if (const auto* choice = std::get_if<std::string>(&value))
    return option.meanings.at(std::ranges::find(option.choices, *choice) - option.choices.begin());
  if (const auto* number = std::get_if<int>(&value))
    return fmt::format("{} Here it is {}.", option.description, *number);
  return std::get<bool>(value) ? option.description
                               : "This does not hold here: " + option.description;
}

Ruleset tidied(Ruleset ruleset) {
  const Options& usual = shipped_ruleset(ruleset.extends)->options;
  ruleset.options = options_of(ruleset).value();
  std::erase_if(ruleset.options,
                [&](const auto& option) { return usual.at(option.first) == option.second; });
  return ruleset;
}

}  // namespace

void adopt_data(Rules& rules, std::string_view file) {
  add(rules, shipped_data(file));
}

Result<Options> options_of(const Ruleset& ruleset) {
  const Ruleset* base = shipped_ruleset(ruleset.extends);
  if (base == nullptr)
    return refuse("There is no ruleset called \"{}\".{}", ruleset.extends,
                  suggestion_for(ruleset.extends, shipped_names()));
  Options options = base->options;
  for (const auto& [name, value] : ruleset.options) {
    auto valid = checked_option(name, value);
    if (!valid) return refusal_of(valid);
    options[name] = *std::move(valid);
  }
  return options;
}

Result<Rules> rules_of(const Ruleset& ruleset) {
  auto options = options_of(ruleset);
  if (!options) return refusal_of(options);
  if (const auto conflicts = conflicts_in(*options); !conflicts.empty())
    return refuse("{}", conflicts.front().reason);

  const Supplement& shipped = shipped_ruleset(ruleset.extends)->own;
  Rules rules;
  rules.name = ruleset.own.name.value_or(shipped.name.value());
  rules.description = ruleset.own.description.value_or(shipped.description.value());
  rules.options = *std::move(options);
  rules.option_infos = option_infos();
  rules.content = {[](std::string_view id) { return content::find(content::spells(), id); },
                   [](std::string_view id) { return content::find(content::classes(), id); },
                   [](std::string_view id) { return content::find(content::monsters(), id); },
                   [](std::string_view id) { return content::find(content::items(), id); }};
  for (const char* file :
       {"tables", "terrains", "traps", "objects", "articles-of-play", "articles-of-the-world"})
    take_in(rules, shipped_data(file));
  take_in(rules, shipped);
  add_traits(rules);
  add_afflictions(rules);
  add_willingness(rules);
  add_mounts(rules);
  add_gear(rules);
  add_flight(rules);
  add_brooms(rules);
  add_fuel(rules);
  add_breath(rules);
  add_provisions(rules);
  add_charges(rules);
  rules.consultations.push_back(&looking_inside);
  for (const Option& option : all_options()) {
    const protocol::OptionInfo& info = option.info;
    const OptionValue& value = rules.options.at(info.name);
    option.apply(rules, value);
    if (value != shipped_ruleset(standard)->options.at(info.name))
      rules.house_rules.push_back({info.name, info.group, info.label, meaning_of(info, value)});
  }
  add(rules, ruleset.own);
  return rules;
}

Rulebook rulebook() {
  return {rules_of, tidied, read_upload, write_ruleset};
}

protocol::Catalogue catalogue() {
  protocol::Catalogue all{.options = {option_infos().begin(), option_infos().end()}};
  for (const std::string& id : shipped_names()) {
    const Ruleset& ruleset = *shipped_ruleset(id);
    all.rulesets.push_back(
        {id, ruleset.own.name.value(), ruleset.own.description.value(), ruleset.options});
  }
  return all;
}

}  // namespace earshot::rulesets
