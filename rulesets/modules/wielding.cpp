#include <fmt/format.h>

#include "engine/combat/forms.hpp"
#include "engine/combat/using.hpp"
#include "engine/play/belongings.hpp"
#include "engine/rules/extensions.hpp"
#include "engine/rules/moments.hpp"
#include "engine/rules/questions.hpp"
#include "engine/sheet/derived.hpp"
#include "engine/sheet/weapons.hpp"
#include "rulesets/modules/hands.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

bool is_shield(const Item& item) {
  return item.armour && item.armour->shield;
}

int count_in_hand(const Combatant& self, const Item& item) {
  if (is_shield(item)) return item.equipped ? 1 : 0;
  return is_wielded(item) ? recorded(weapons_held(self), id_from(item.name)) : 0;
}

std::vector<protocol::Term> things_in_hand(const Viewpoint& /*seat*/, const Combatant& self) {
  std::vector<protocol::Term> things;
  for (const Item& item : self.statistics().inventory) {
    if (count_in_hand(self, item) > 0) things.push_back({id_from(item.name), item.name});
  }
  return things;
}

std::vector<protocol::Term> things_to_draw(const Viewpoint& /*seat*/, const Combatant& self) {
  std::vector<protocol::Term> things;
  if (free_hands(self) == 0) return things;
  for (const Item& item : self.statistics().inventory) {
    const bool is_spare =
        is_shield(item) ? shield_of(self.statistics()) == 0 : item.weapon.has_value();
    if (is_spare && count_in_hand(self, item) < item.count)
      things.push_back({id_from(item.name), item.name});
  }
  return things;
}

enum class Handling : std::uint8_t { draws, stows, drops };

template <Handling handling>
Result<> handle_item(Play& play, const Creature& creature, const protocol::Act& act) {
  constexpr std::array verbs{"draws", "stows", "drops"};
  const Combatant self{play.game(), creature.id};
  Statistics statistics = self.statistics();
  Held held = weapons_held(self);
  Item& item = *std::ranges::find(statistics.inventory, act.choice.value(),
                                  [](const Item& one) { return id_from(one.name); });
  held[*act.choice] += handling == Handling::draws ? 1 : -1;
  if (is_shield(item)) held.erase(*act.choice);
  if (handling != Handling::drops) item.equipped = handling == Handling::draws || !is_shield(item);
  play.recount(Doing{
      .subject = &creature,
      .predicate = fmt::format("{} {}", verbs.at(static_cast<std::size_t>(handling)), item.name),
      .plain_predicate = fmt::format("{} {}", verbs.at(static_cast<std::size_t>(handling)),
                                     item.weapon ? "a weapon" : "a shield")});
  hold(play, creature.id, held);
  if (handling == Handling::drops) {
    let_drop(play, creature.id, item.name);
  } else {
    put_statistics(play.world(), creature.id, std::move(statistics));
  }
  return {};
}

constexpr std::array handlings{Activity{.id = "draw",
                                        .label = "Draw",
                                        .hint = "Take a weapon or a shield in a free hand.",
                                        .perform = handle_item<Handling::draws>,
                                        .choices = things_to_draw},
                               Activity{.id = "stow",
                                        .label = "Stow",
                                        .hint = "Put away what you hold.",
                                        .perform = handle_item<Handling::stows>,
                                        .choices = things_in_hand},
                               Activity{.id = "drop",
                                        .label = "Drop",
                                        .hint = "Let go of what you hold. It costs nothing.",
                                        .perform = handle_item<Handling::drops>,
                                        .kind = protocol::OfferKind::stance,
                                        .cost = Cost::free,
                                        .choices = things_in_hand}};

const Item* weapon_of(const Intent& intent) {
  return intent.means.kind == protocol::OfferKind::attack ? intent.means.item : nullptr;
}

/// A bow or a greatsword leaves a hand for gestures, but none for another weapon.
bool holds_for_two(const Combatant& self) {
  return std::ranges::any_of(self.statistics().inventory, [&](const Item& item) {
    return item.weapon && item.weapon->properties.contains(Property::two_handed) &&
           count_in_hand(self, item) > 0;
  });
}

void a_weapon_must_be_in_hand(MayUse& use) {
  const Item* weapon = weapon_of(*use.intent);
  if (weapon == nullptr || !use.verdict) return;
  const Combatant& self = *use.self;
  const int in_hand = std::min(1, count_in_hand(self, *weapon));
  const bool takes_two = weapon->weapon.value().properties.contains(Property::two_handed);
  const bool is_second = use.intent->power.id.ends_with(off_hand);
  if ((in_hand == 0 && use.intent->cost != Cost::attack && !use.intent->is_readied) ||
      (is_second && free_hands(self) > 0)) {
    use.verdict = refuse("At this table, {} must draw {} first.", self.creature().name,
                         in_hand == 0 ? weapon->name : "a second weapon");
  } else if (in_hand + free_hands(self) < (takes_two ? 2 : 1) ||
             (in_hand == 0 && holds_for_two(self))) {
    use.verdict = refuse("{} has no hand free for {}. Drop or stow something first.",
                         self.creature().name, weapon->name);
  }
}

void the_attack_draws_it(Attempting& attempt) {
  const Item* weapon = attempt.intent != nullptr ? weapon_of(*attempt.intent) : nullptr;
  if (weapon == nullptr) return;
  const Combatant self{attempt.play->game(), attempt.creature};
  Held held = weapons_held(self);
  if (free_hands(self) > 0 && held.emplace(id_from(weapon->name), 1).second)
    hold(*attempt.play, attempt.creature, held);
}

void note_the_hands(SheetNotes& sheet) {
  if (sheet.self->statistics().inventory.empty()) return;
  std::vector<std::string> names;
  for (const Item& item : sheet.self->statistics().inventory)
    names.insert(names.end(), count_in_hand(*sheet.self, item), item.name);
  sheet.notes.push_back(
      {"In hand", names.empty() ? "Nothing" : fmt::to_string(fmt::join(names, " and "))});
}

void count_hands(Rules& rules) {
  for (const Activity& handling : handlings) rules.activities.push_back(&handling);
  rules.on(a_weapon_must_be_in_hand);
  rules.on(the_attack_draws_it);
  rules.on(note_the_hands);
}

}  // namespace

Option wielding() {
  return a_switch(
      {.name = "wielding",
       .label = "Wielding",
       .group = groups::gear,
       .description = "Hands are counted. Dropping is free, drawing or stowing is an action, and "
                      "the Attack action draws its weapon into a free hand.",
       .on_change = "A creature that has not drawn anything yet holds its first equipped weapon."},
      count_hands);
}

}  // namespace earshot::rulesets
