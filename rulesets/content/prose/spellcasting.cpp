#include "rulesets/content/prose/spellcasting.hpp"

#include "protocol/limits.hpp"
#include "rulesets/content/content.hpp"
#include "rulesets/content/prose/pattern.hpp"
#include "rulesets/content/prose/wording.hpp"

namespace earshot::prose {
namespace {

/// `how` says how each of them is paid for.
void learn(std::string_view list, KnownSpell how, Statistics& statistics, SpellsRead& read) {
  for (const std::string& name : R"([,;\n]|•|(?<!\w)-(?!\w))"_re.split(without_brackets(list))) {
    const auto id = spell_named(name);
    if (!id) {
      // Anything longer is a remark under the list.
      if (name.size() < 40) read.unknown.push_back(name);
      continue;
    }
    read.any = true;
    how.id = *id;
    if (std::ranges::count(statistics.spells, *id, &KnownSpell::id) == 0)
      statistics.spells.push_back(how);
  }
}

void add_slots(int level, int slots, Overrides& overrides) {
  if (!overrides.slots) overrides.slots.emplace();
  if (std::ssize(*overrides.slots) < level) overrides.slots->resize(level);
  overrides.slots->at(level - 1) = slots;
}

void read_numbers(std::string_view text, Statistics& statistics) {
  if (const auto ability =
          R"(ability is (<ability>)|us(?:ing|es) (<ability>) as \w+ spell)"_re.find(text)) {
    statistics.casting_ability = ability_named((*ability)[1] + (*ability)[2]);
  }
  if (const auto level = R"(\b(1?[1-9]|[12]0)\w\w[- ]level spellcaster)"_re.find(text))
    statistics.level = level->number(1);
  if (const auto dc = R"(save DC ([1-4]?\d)\b)"_re.find(text))
    statistics.overrides->spell_dc = dc->number(1);
  if (const auto bonus = R"(([+-][1-4]?\d) to hit with spell)"_re.find(text))
    statistics.overrides->spell_attack = bonus->number(1);
}

}  // namespace

std::optional<std::string> spell_named(std::string_view name) {
  static const std::map<std::string, std::string> renamed{
      {"bigbys-hand", "arcane-hand"},
      {"mordenkainens-sword", "arcane-sword"},
      {"nystuls-magic-aura", "arcanists-magic-aura"}};
  if (const auto other = renamed.find(id_from(name)); other != renamed.end()) return other->second;
  for (const std::string& id : {id_from(name), id_from(R"(^\w+'s )"_re.replace(name, ""))}) {
    if (content::spells().contains(id)) return id;
  }
  return {};
}

SpellsRead read_spellcasting(std::string_view text, std::optional<int> per_day,
                             Statistics& statistics) {
  if (!statistics.overrides) statistics.overrides.emplace();
  SpellsRead read;
  const auto headings =
      R"(\b(?:cantrips?(?: \(at will\):?|:)|(at[- ]will|constant):|([1-9])/day(?: each)?:|)"
      R"((?:\d\w\w-)?([1-9])\w\w[- ]level \((\d) (?:([1-9])\w\w[- ]level )?slots?\):?))"_re
          .find_all(text);
  for (std::size_t i = 0; i < headings.size(); ++i) {
    const Match& heading = headings[i];
    const std::size_t end = i + 1 < headings.size() ? headings[i + 1].start : text.size();
    const std::string list{text.substr(heading.end, end - heading.end)};
    KnownSpell how{.at_will = heading.has(1)};
    if (heading.has(2)) how.per_day = heading.number(2);
    if (heading.has(4))
      add_slots(heading.number(heading.has(5) ? 5 : 3), heading.number(4), *statistics.overrides);
    learn(R"(\n[^\n,]{40}.*|\..*|(?-i)\bThe \w+ casts.*)"_re.replace(list, ""), how, statistics,
          read);
  }

  const auto in_passing =
      R"(\bcasts? (?:the )?(?!(?:the )?following|one of|its |a spell|a cantrip)([\w'/, ]{3,80}?))"
      R"((?: spell)?(?: at will|,? (?:requiring|using|in response|on itself)| ?\(|\.))"_re.find(
          text.substr(0, headings.empty() ? text.size() : headings.front().start));
  if (in_passing) {
    std::string list = (*in_passing)[1];
    if (!spell_named(list)) list = R"(,? (?:and|or) )"_re.replace(list, ",");
    learn(list, {.at_will = !per_day, .per_day = per_day}, statistics, read);
  }
  if (read.any) read_numbers(text, statistics);
  return read;
}

}  // namespace earshot::prose
