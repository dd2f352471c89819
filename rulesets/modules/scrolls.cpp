#include "engine/combat/rolls.hpp"
#include "engine/combat/using.hpp"
#include "engine/rules/moments.hpp"
#include "engine/rules/questions.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

constexpr int base_dc = 10;
constexpr int levels_too_high = 3;

const Spell* scroll_of(const Means& means) {
  return means.item != nullptr && means.item->scroll && means.is_cast() ? means.spell : nullptr;
}

bool is_on_its_list(const Combatant& reader, const Spell& spell) {
  return spell.classes.contains(reader.statistics().character_class.value_or(""));
}

int levels_above(const Combatant& reader, const Spell& spell) {
  const std::vector<int>& slots = reader.derived().slots;
  const auto highest =
      std::ranges::find_if(slots.rbegin(), slots.rend(), [](int count) { return count > 0; });
  return spell.level - static_cast<int>(slots.rend() - highest);
}

void offer_scrolls(MeansOnOffer& offer) {
  for (const Item& item : offer.self->statistics().inventory) {
    const Spell* spell = item.scroll && item.count > 0
                             ? offer.self->game().rules().content.spell(*item.scroll)
                             : nullptr;
    if (spell == nullptr) continue;
    for (Power power : spell->powers) {
      if (power.follows_up) continue;
      power.id = "scroll/" + power.id;
      power.name += " (scroll)";
      power.uses_up = item.name;
      offer.all->push_back({.power = std::move(power),
                            .kind = protocol::OfferKind::item,
                            .spell = spell,
                            .item = &item});
    }
  }
}

/// The check that reading the scroll takes, if it takes any.
using CheckFor = std::optional<protocol::Test> (*)(const Combatant& reader, const Spell& spell);

template <CheckFor check_for, bool is_house_rule>
void the_reading_may_fail(Attempting& attempt) {
  const Spell* spell = attempt.intent != nullptr && !attempt.intent->is_readied
                           ? scroll_of(attempt.intent->means)
                           : nullptr;
  if (spell == nullptr || attempt.fails) return;
  Play& play = *attempt.play;
  const Combatant reader{play.game(), attempt.creature};
  const std::optional<protocol::Test> test = check_for(reader, *spell);
  const std::string reason = fmt::format("a scroll of level {}", spell->level);
  attempt.fails = test && !passes(play, reader.creature(), *test, base_dc + spell->level,
                                  {is_house_rule ? by_house_rule(reason) : reason});
  if (attempt.fails)
    play.recount(Doing{.subject = &reader.creature(),
                       .predicate = "loses the scroll's spell",
                       .audience = Audience::holder});
}

std::optional<protocol::Test> casting_check(const Combatant& reader, const Spell& spell) {
  if (levels_above(reader, spell) <= 0) return {};
  const std::optional<Ability> by_class =
      reader.its_class() != nullptr ? reader.its_class()->casting_ability : std::nullopt;
  return protocol::Test{.ability = reader.statistics().casting_ability.value_or(
                            by_class.value_or(Ability::intelligence))};
}

void only_its_class_can_read_it(MayUse& use) {
  const Spell* spell = scroll_of(use.intent->means);
  if (spell != nullptr && !is_on_its_list(*use.self, *spell))
    use.verdict = refuse("{} is not on {}'s class list.", spell->name, use.self->creature().name);
}

std::optional<protocol::Test> arcana_check(const Combatant& reader, const Spell& spell) {
  if (is_on_its_list(reader, spell) && levels_above(reader, spell) < levels_too_high) return {};
  return protocol::Test{.skill = Skill::arcana};
}

void a_familiar_spell_needs_nothing(MeansOnOffer& offer) {
  for (Means& means : *offer.all) {
    if (const Spell* spell = scroll_of(means))
      means.needs_components = arcana_check(*offer.self, *spell).has_value();
  }
}

}  // namespace

Option scrolls() {
  return a_choice({.name = "scrolls",
                   .label = "Spell scrolls",
                   .group = groups::gear,
                   .description = "Who can read a spell scroll."},
                  {{"class-list",
                    "Only a class that has the spell can read its scroll, with a check if the "
                    "spell is above its slots.",
                    [](Rules& rules) {
                      rules.on(only_its_class_can_read_it);
                      rules.on(the_reading_may_fail<casting_check, false>);
                    }},
                   {"arcana",
                    "Anyone can read a scroll. A spell off your class list, or three or more "
                    "levels too high, needs Arcana against 10 + its level; any other needs no "
                    "check and no components.",
                    [](Rules& rules) {
                      rules.on(a_familiar_spell_needs_nothing);
                      rules.on(the_reading_may_fail<arcana_check, true>);
                    }}})
      .always([](Rules& rules) { rules.on(offer_scrolls); });
}

}  // namespace earshot::rulesets
