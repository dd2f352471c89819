#include "rulesets/content/prose/printed.hpp"

#include "protocol/limits.hpp"
#include "rulesets/content/icons.hpp"
#include "rulesets/content/prose/entries.hpp"
#include "rulesets/content/prose/heading.hpp"
#include "rulesets/content/prose/pattern.hpp"
#include "rulesets/content/prose/wording.hpp"

namespace earshot::prose {
namespace {

constexpr std::size_t longest_line = 1'000;

/// No stat block says which animals are broken to the saddle.
void add_training(StatBlock& block) {
  if ("^(?:Camel|Draft Horse|Elephant|Mastiff|Mule|Pony|Riding Horse)$"_re.is_in(block.name))
    block.traits.insert("trained-mount");
  if (block.name.starts_with("Warhorse")) block.traits.insert("war-mount");
}

Result<> check_size(const Printed& printed) {
  for (const std::string* line :
       {&printed.name, &printed.type, &printed.armour_class, &printed.initiative,
        &printed.hit_points, &printed.speed, &printed.saves, &printed.skills,
        &printed.vulnerabilities, &printed.resistances, &printed.immunities, &printed.senses,
        &printed.languages, &printed.challenge}) {
    if (line->size() > longest_line)
      return refuse("“{}…” is over {} characters long.", cut_to(*line, 20), longest_line);
  }
  if (printed.entries.size() > limits::entries_of_sheet)
    return refuse("It has more than {} traits and actions.", limits::entries_of_sheet);
  std::size_t length = printed.legendary_rule.size();
  for (const Entry& entry : printed.entries) length += entry.name.size() + entry.text.size();
  if (length > limits::characters_of_sheet)
    return refuse("Its text is over {} characters long.", limits::characters_of_sheet);
  return {};
}

}  // namespace

Result<protocol::ImportedCreature> read_printed(const Printed& printed) {
  if (const auto fits = check_size(printed); !fits) return refusal_of(fits);
  try {
    protocol::ImportedCreature creature;
    StatBlock& block = creature.block;
    const std::string name = R"(\n)"_re.replace(plain(printed.name), " ");
    if (name.empty()) return refuse("It has no name.");
    block.name = cut_to(name, limits::name_characters);
    if (block.name != name) creature.warnings.emplace_back("Its name is too long, and was cut.");

    block.statistics.overrides.emplace();
    read_heading(printed, creature);
    read_entries(printed, creature);
    add_training(block);
    block.icon = content::icon_for(block.name, protocol::kind_of(block.statistics));
    return creature;
  } catch (const TooIntricate& trouble) {
    return refuse("{}", trouble.what());
  }
}

}  // namespace earshot::prose
