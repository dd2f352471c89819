#include "server/import/creatures/foundry_spells.hpp"

#include "protocol/limits.hpp"
#include "rulesets/content/prose/pattern.hpp"
#include "rulesets/content/prose/spellcasting.hpp"
#include "rulesets/content/prose/wording.hpp"
#include "server/import/creatures/foundry_entries.hpp"

namespace earshot::import::foundry {
namespace {

using namespace prose;

/// From the first level up to the highest that has any.
std::vector<int> slots_of(const JsonNode& actor) {
  std::vector<int> slots;
  for (int level = 1; level <= 9; ++level) {
    const JsonNode stored = actor["system.spells"][fmt::format("spell{}", level)];
    slots.push_back(
        std::clamp(stored["override"].whole().value_or(stored["value"].whole().value_or(0)), 0, 9));
  }
  while (!slots.empty() && slots.back() == 0) slots.pop_back();
  return slots;
}

}  // namespace

void add_spells(Statistics& statistics, const JsonNode& actor, const Numbers& numbers,
                std::vector<std::string>& warnings) {
  const auto spells = items_of_type(actor, "spell");
  if (spells.empty()) return;
  if (!statistics.casting_ability)
    statistics.casting_ability = ability_named(numbers.casting_ability());
  for (const JsonNode& spell : spells) {
    const std::string name = short_text(spell["name"]);
    const auto id = spell_named(name);
    if (!id) warnings.push_back(name + ": left out, as the SRD does not have this spell.");
    if (!id || std::ranges::count(statistics.spells, *id, &KnownSpell::id) > 0) continue;
    KnownSpell known{.id = *id};
    if ("atwill|innate"_re.is_in(spell["system.preparation.mode"].text() +
                                 spell["system.method"].text())) {
      const int uses = spell["system.uses.max"].whole().value_or(0);
      known.at_will = uses <= 0;
      if (uses > 0) known.per_day = std::min(uses, 9);
    }
    if (statistics.spells.size() < limits::entries_of_sheet) statistics.spells.push_back(known);
  }

  auto& slots = statistics.overrides->slots;
  if (!statistics.character_class && !slots) slots = slots_of(actor);
}

}  // namespace earshot::import::foundry
