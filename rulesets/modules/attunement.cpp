#include <fmt/format.h>

#include "engine/combat/powers.hpp"
#include "engine/play/belongings.hpp"
#include "engine/play/consulting.hpp"
#include "engine/rules/extensions.hpp"
#include "engine/rules/moments.hpp"
#include "engine/rules/questions.hpp"
#include "engine/sheet/derived.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

constexpr const char* waiver = "waive-attunement";
constexpr const char* waive = "Waive it";
constexpr std::size_t most_attuned = 3;

template <bool attuned>
std::vector<protocol::Term> items_that_are(const Viewpoint& /*seat*/, const Combatant& self) {
  std::vector<protocol::Term> items;
  for (const Item& item : self.statistics().inventory) {
    if (item.attunement && works_for(self.creature(), item) == attuned)
      items.push_back({id_from(item.name), item.name});
  }
  return items;
}

/// Null if it has no such item.
const Item* item_called(const Combatant& self, const std::string& id) {
  const std::vector<Item>& inventory = self.statistics().inventory;
  const auto found = std::ranges::find_if(
      inventory, [&](const Item& item) { return item.attunement && id_from(item.name) == id; });
  return found == inventory.end() ? nullptr : &*found;
}

bool has_room(const Combatant& self) {
  return items_that_are<true>(Viewpoint::of_dm(self.game()), self).size() < most_attuned;
}

void attune_to(Play& play, const Creature& creature, const Item& item,
               std::vector<std::string> reasons = {}) {
  play.record_on(creature.id, attunement_to(item.name), 1);
  play.recount(Doing{.subject = &creature,
                     .predicate = "attunes to " + item.name,
                     .audience = Audience::holder,
                     .reasons = std::move(reasons)});
}

std::optional<Question> ask_for_a_waiver(Play& play, const Consulting& request, Choice choice) {
  const Combatant self{play.game(), request.creature};
  const Creature& creature = self.creature();
  const Item* item = item_called(self, request.text);
  if (item == nullptr || works_for(creature, *item) || !has_room(self)) return {};
  if (!choice) {
    return Question{
        .creature = creature.id,
        .text = fmt::format("{} wants to attune to {}, which needs a {}.", creature.name,
                            item->name, fmt::join(item->attunement.value(), " or ")),
        .choices = {waive, "Refuse"},
        .for_dm = true};
  }
  if (choice == waive) {
    attune_to(play, creature, *item, {by_house_rule("the DM waives its requirement")});
  } else {
    play.recount(Doing{.subject = &creature,
                       .predicate = "cannot attune to " + item->name,
                       .audience = Audience::holder});
  }
  return {};
}

constexpr Consultation waiving{waiver, ask_for_a_waiver};

Result<> attune(Play& play, const Creature& creature, const protocol::Act& act) {
  const Combatant self{play.game(), creature.id};
  const Item& item = *item_called(self, act.choice.value());
  const Ids& classes = item.attunement.value();
  if (!has_room(self))
    return refuse("{} is attuned to {} items already.", creature.name, most_attuned);
  if (classes.empty() || classes.contains(self.statistics().character_class.value_or(""))) {
    attune_to(play, creature, item);
  } else if (std::get<bool>(play.rules().options.at(waiver))) {
    consult(play, {.rule = waiver, .creature = creature.id, .text = *act.choice});
    play.recount(Doing{.subject = &creature,
                       .predicate = "asks the DM for leave to attune to " + item.name,
                       .audience = Audience::holder});
  } else {
    return refuse("Only a {} can attune to {}.", fmt::join(classes, " or "), item.name);
  }
  return {};
}

Result<> end_attunement(Play& play, const Creature& creature, const protocol::Act& act) {
  play.record_on(creature.id, attunement_to(act.choice.value()), 0);
  return {};
}

constexpr std::array attuning{
    Activity{.id = "attune",
             .label = "Attune",
             .hint = "Spend a short rest with a magic item, to use its magic.",
             .perform = attune,
             .kind = protocol::OfferKind::item,
             .cost = Cost::time,
             .choices = items_that_are<false>},
    Activity{.id = "end-attunement",
             .label = "End attunement",
             .hint = "Make room for another item.",
             .perform = end_attunement,
             .kind = protocol::OfferKind::item,
             .cost = Cost::time,
             .choices = items_that_are<true>}};

/// A weapon is a plain one until then.
void magic_waits_for_attunement(MeansOnOffer& offer) {
  const auto is_dormant = [&](const Means& means) {
    return means.item != nullptr && !works_for(offer.self->creature(), *means.item);
  };
  std::erase_if(*offer.all, [&](const Means& means) {
    return is_dormant(means) && means.kind != protocol::OfferKind::attack;
  });
  for (Means& means : *offer.all) {
    if (!is_dormant(means)) continue;
    const int magic = means.item->weapon.value().magic.value_or(0);
    Impact& impact = means.power.impact.value();
    means.power.attack.value().bonus -= magic;
    means.power.magical = false;
    impact.influence.reset();
    if (magic != 0 && !impact.damage.empty())
      impact.damage.front().formula += fmt::format("{:+}", -magic);
  }
}

/// What a creature has in another form is beside the point.
void parting_ends_it(GearChanged& change) {
  const auto* profile = change.play->world().find<Profile>(change.creature);
  if (profile == nullptr || profile->beneath) return;
  const auto is_gone = [&](const auto& entry) {
    const auto is_its = [&](const Item& item) { return attunement_to(item.name) == entry.first; };
    return entry.first.starts_with(attunement_to("")) &&
           std::ranges::none_of(profile->statistics.inventory, is_its);
  };
  change.play->edit(change.creature,
                    [&](Creature& creature) { std::erase_if(creature.records, is_gone); });
}

void note_attunement(SheetNotes& sheet) {
  for (const protocol::Term& item : items_that_are<true>(*sheet.seat, *sheet.self))
    sheet.notes.push_back({"Attuned", item.label});
}

void need_attunement(Rules& rules) {
  for (const Activity& activity : attuning) rules.activities.push_back(&activity);
  rules.consultations.push_back(&waiving);
  rules.on(magic_waits_for_attunement);
  rules.on(parting_ends_it);
  rules.on(note_attunement);
}

}  // namespace

Option waive_attunement() {
  return a_switch({.name = "waive-attunement",
                   .label = "Waiving attunement",
                   .group = groups::gear,
                   .description = "When an item's requirement keeps you from attuning to it, the "
                                  "DM is asked whether to waive that.",
                   .on_change = "Whoever is attuned to an item stays so."},
                  [](Rules& /*rules*/) {})
      .always(need_attunement);
}

}  // namespace earshot::rulesets
