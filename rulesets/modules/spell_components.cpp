#include "engine/combat/forms.hpp"
#include "engine/combat/using.hpp"
#include "engine/rules/moments.hpp"
#include "engine/rules/questions.hpp"
#include "rulesets/modules/hands.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

constexpr Feet heard_within = 120_ft;
constexpr Feet understood_within = 60_ft;
constexpr int copper_per_gold = 100;

/// In the order in which they are spent, with their worth in copper.
constexpr std::array<std::pair<Coin, int>, 5> worths{
    {{Coin::gp, copper_per_gold}, {Coin::pp, 1000}, {Coin::ep, 50}, {Coin::sp, 10}, {Coin::cp, 1}}};

/// The purse after paying, with change. Nothing if it has too little.
std::optional<std::map<Coin, int>> after_paying(std::map<Coin, int> purse, int gold) {
  int owed = gold * copper_per_gold;
  for (const auto& [coin, worth] : worths) {
    if (owed <= 0 || !purse.contains(coin)) continue;
    const int spent = std::clamp(purse[coin], 0, (owed + worth - 1) / worth);
    purse[coin] -= spent;
    owed -= spent * worth;
  }
  if (owed > 0) return {};
  if (-owed >= copper_per_gold) purse[Coin::gp] += -owed / copper_per_gold;
  if (-owed % copper_per_gold > 0) purse[Coin::cp] += -owed % copper_per_gold;
  return purse;
}

/// A scroll, an innate spell and a monster's need no materials. A readied spell has had its own.
const Costly* materials_for(const Combatant& self, const Intent& intent) {
  const Means& means = intent.means;
  const bool keeps_gear = self.its_class() != nullptr || self.creature().side == Side::party;
  return means.is_cast() && means.needs_slot && !intent.is_readied && keeps_gear &&
                 means.spell->costly
             ? &*means.spell->costly
             : nullptr;
}

template <class Items>
auto* component_in(Items& inventory, const Spell& spell) {
  const auto found = std::ranges::find_if(
      inventory, [&](const Item& item) { return item.component == spell.id && item.count > 0; });
  return found == inventory.end() ? nullptr : &*found;
}

void components_must_be_at_hand(MayUse& use) {
  const Combatant& self = *use.self;
  const Means& means = use.intent->means;
  const std::string& name = self.creature().name;
  if (!use.verdict || use.intent->is_readied) return;
  const Costly* costly = materials_for(self, *use.intent);
  if (means.is_gestured() && free_hands(self) == 0 && !self.has_trait("war-caster")) {
    use.verdict =
        refuse("At this table, {} needs a free hand to cast {}.", name, means.spell->name);
  } else if (costly == nullptr ||
             component_in(self.statistics().inventory, *means.spell) != nullptr) {
    return;
  } else if (!costly->consumed) {
    use.verdict = refuse("At this table, {} must own the {} gp component of {}.", name,
                         costly->gold, means.spell->name);
  } else if (!after_paying(self.statistics().coins, costly->gold)) {
    use.verdict = refuse("{} has neither the component of {} nor its {} gp.", name,
                         means.spell->name, costly->gold);
  }
}

void the_spell_consumes_them(Attempting& attempt) {
  if (attempt.intent == nullptr || attempt.fails) return;
  Play& play = *attempt.play;
  const Combatant self{play.game(), attempt.creature};
  const Costly* costly = materials_for(self, *attempt.intent);
  if (costly == nullptr || !costly->consumed) return;
  Statistics statistics = self.statistics();
  if (Item* component = component_in(statistics.inventory, *attempt.intent->means.spell)) {
    --component->count;
  } else if (auto purse = after_paying(statistics.coins, costly->gold)) {
    statistics.coins = *std::move(purse);
    play.recount(Doing{.subject = &self.creature(),
                       .predicate = fmt::format("pays {} gp for the materials", costly->gold),
                       .audience = Audience::holder,
                       .reasons = {by_house_rule("spell components")}});
  }
  put_statistics(play.world(), attempt.creature, std::move(statistics));
}

bool has_on_its_list(const Combatant& listener, const Spell& spell) {
  const Statistics& statistics = listener.statistics();
  return spell.classes.contains(statistics.character_class.value_or("")) ||
         std::ranges::count(statistics.spells, spell.id, &KnownSpell::id) > 0;
}

void the_words_carry(Incanting& casting) {
  Play& play = *casting.play;
  const auto& caster = play.world().get<Creature>(casting.caster);
  if (caster.veiled) return;
  for (const auto& [id, watcher] : play.game().perception().in(caster.scene).watchers()) {
    const Creature& listener = watcher.creature();
    if (id == caster.id || listener.overruling_of(caster.id).audible == false ||
        !watcher.hears_within(caster.space(), reach_of(heard_within)))
      continue;
    casting.found.insert({id, caster.id});
    // The party is told what its own members cast anyway.
    const bool is_news = listener.is_with_party() != caster.is_with_party();
    if (is_news && watcher.hears_within(caster.space(), reach_of(understood_within)) &&
        has_on_its_list({play.game(), listener}, *casting.spell)) {
      play.recount(Doing{.subject = &listener,
                         .predicate = "knows the words of " + casting.spell->name,
                         .audience = Audience::holder,
                         .reasons = {by_house_rule("spell components")}});
    }
  }
}

}  // namespace

Option spell_components() {
  return a_switch(
      {.name = "spell-components",
       .label = "Spell components",
       .group = groups::gear,
       .description = "Gestures need a free hand. A costly material must be owned, or paid for in "
                      "gold if the spell consumes it. The words are heard at 120 ft, and known at "
                      "60 ft to whoever has the spell on their list."},
      [](Rules& rules) {
        adopt_data(rules, "components");
        rules.on(components_must_be_at_hand);
        rules.on(the_spell_consumes_them);
        rules.on(the_words_carry);
      });
}

}  // namespace earshot::rulesets
