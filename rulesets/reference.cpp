#include "rulesets/reference.hpp"

#include <fmt/format.h>

#include "rulesets/checks.hpp"
#include "rulesets/option.hpp"
#include "rulesets/shipped.hpp"

namespace earshot::rulesets {
namespace {

std::string rulesets_with(const std::string& option, const OptionValue& value) {
  std::vector<std::string> names;
  for (const std::string& name : shipped_names()) {
    if (shipped_ruleset(name)->options.at(option) == value) names.push_back(name);
  }
  return names.size() == shipped_files().size() ? "all" : fmt::to_string(fmt::join(names, ", "));
}

std::string rows_of(const protocol::OptionInfo& option) {
  const auto row = [&](const std::string& value, const std::string& meaning,
                       const std::string& rulesets) {
    return fmt::format("| `{}` | {} | {} | {} |\n", option.name, value, meaning, rulesets);
  };
  if (option.bounds) {
    std::set<OptionValue> values;
    for (const std::string& name : shipped_names())
      values.insert(shipped_ruleset(name)->options.at(option.name));
    std::vector<std::string> uses;
    uses.reserve(values.size());
    for (const OptionValue& value : values)
      uses.push_back(fmt::format("{} in {}", text_of(value), rulesets_with(option.name, value)));
    return row(fmt::format("{} to {}", option.bounds->least, option.bounds->most),
               option.description, fmt::to_string(fmt::join(uses, "; ")));
  }
  if (option.choices.empty())
    return row("`true`", option.description, rulesets_with(option.name, true));
  std::string rows;
  for (std::size_t i = 0; i < option.choices.size(); ++i)
    rows += row(fmt::format("`\"{}\"`", option.choices[i]), option.meanings[i],
                rulesets_with(option.name, option.choices[i]));
  return rows;
}

std::string conditions_of(const Supplement& supplement) {
  std::string rows = "| condition | what it does |\n| --- | --- |\n";
  for (const Condition& condition : supplement.conditions)
    rows += fmt::format("| `{}` | {} |\n", condition.id, condition.text.value_or(""));
  return rows;
}

}  // namespace

std::string options_reference() {
  std::string text =
      "# Options\n\n`earshot ruleset reference` writes this page. [Rulesets](rulesets.md) says how "
      "to set an option, and\n"
      "[House rules](house-rules.md) has the exact rulings. A switch is `true` or `false`.\n";
  std::string group;
  std::string clashes;
  for (const Option& option : all_options()) {
    if (std::exchange(group, option.info.group) != option.info.group)
      text += fmt::format(
          "\n## {}\n\n| option | value | meaning | rulesets |\n| --- | --- | --- | --- |\n", group);
    text += rows_of(option.info);
    for (const Clash& clash : option.clashes)
      clashes += fmt::format("| `{}` | `{}` | {} |\n", option.info.name, clash.other, clash.why);
  }
  text += "\n## Pairs that are refused\n\n| option | with | why |\n| --- | --- | --- |\n" + clashes;
  return text + "\n## Graded conditions\n\n" + conditions_of(shipped_data("graded-conditions"));
}

}  // namespace earshot::rulesets
