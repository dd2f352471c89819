#include "rulesets/rulebook.hpp"

#include <fmt/format.h>

#include "rulesets/content/content.hpp"
#include "rulesets/option.hpp"
#include "rulesets/ruleset_file.hpp"

namespace earshot::rulesets {
namespace {

/// A shipped ruleset, with all that it takes from those that it extends.
Result<RulesetFile> resolve(std::string_view id) {
  const auto files = shipped_files();
  const auto shipped = std::ranges::find(files, id, &ShippedFile::id);
  if (shipped == files.end()) return refuse("There is no ruleset called \"{}\".", id);
  auto file = read_ruleset(shipped->toml);
  if (!file || !file->extends) return file;

  auto base = resolve(*file->extends);
  if (!base) return base;
  file->options.merge(base->options);
  const auto inherit = [](auto& own, const auto& inherited) {
    own.insert(own.begin(), inherited.begin(), inherited.end());
  };
  inherit(file->light_sources, base->light_sources);
  inherit(file->conditions, base->conditions);
  inherit(file->traits, base->traits);
  return file;
}

Result<OptionValue> checked(const std::string& name, OptionValue value) {
  const auto options = all_options();
  const auto option =
      std::ranges::find_if(options, [&](const Option& one) { return one.info.name == name; });
  if (option == options.end()) return refuse("There is no option called \"{}\".", name);

  const auto& choices = option->info.choices;
  if (choices.empty()) {
    if (!std::holds_alternative<bool>(value)) return refuse("\"{}\" is true or false.", name);
    return value;
  }
  if (const int* number = std::get_if<int>(&value)) value = std::to_string(*number);
  const auto* choice = std::get_if<std::string>(&value);
  if (choice == nullptr || std::ranges::find(choices, *choice) == choices.end()) {
    return refuse("\"{}\" is one of {}.", name, fmt::join(choices, ", "));
  }
  return value;
}

}  // namespace

Result<Rules> rules_of(const std::string& ruleset, const Options& options) {
  auto file = resolve(ruleset);
  if (!file) return refusal_of(file);

  Rules rules;
  rules.light_sources = std::move(file->light_sources);
  rules.conditions = std::move(file->conditions);
  rules.traits = std::move(file->traits);
  rules.content = {[](std::string_view id) { return content::find(content::spells(), id); },
                   [](std::string_view id) { return content::find(content::classes(), id); },
                   [](std::string_view id) { return content::find(content::monsters(), id); }};
  add_traits(rules);
  rules.options = options;
  rules.options.merge(file->options);
  for (auto& [name, value] : rules.options) {
    auto valid = checked(name, value);
    if (!valid) return refusal_of(valid);
    value = std::move(*valid);
  }
  for (const Option& option : all_options())
    option.apply(rules, rules.options.at(option.info.name));
  return rules;
}

protocol::Catalogue catalogue() {
  protocol::Catalogue all;
  for (const ShippedFile& shipped : shipped_files()) {
    const RulesetFile file = resolve(shipped.id).value();
    all.rulesets.push_back({std::string{shipped.id}, file.name, file.description, file.options});
  }
  for (const Option& option : all_options()) all.options.push_back(option.info);
  return all;
}

}  // namespace earshot::rulesets
