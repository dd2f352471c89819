// A creature's full sheet, and what one of its actions would do.

#include <fmt/ranges.h>

#include "engine/combat/attack_odds.hpp"
#include "engine/combat/attacking.hpp"
#include "engine/combat/exhaustion.hpp"
#include "engine/combat/hazards.hpp"
#include "engine/combat/reactions.hpp"
#include "engine/combat/supplies.hpp"
#include "engine/play/acting.hpp"
#include "engine/play/activities.hpp"
#include "engine/rules/questions.hpp"
#include "engine/sheet/derived.hpp"
#include "engine/view/fight_view.hpp"
#include "engine/view/queries.hpp"
#include "protocol/shapes.hpp"

namespace earshot {
namespace {

void add_damage(std::vector<std::string>& parts, const std::optional<Impact>& impact) {
  if (!impact) return;
  for (const auto& [formula, type] : impact->damage)
    parts.push_back(type ? fmt::format("{} {}", formula, protocol::name_of(*type)) : formula);
  if (impact->healing) parts.push_back("heals " + *impact->healing);
}

/// As in "+4 to hit, 1d6+2 slashing, reach 5 ft".
std::string hint_for(const Means& means, const Power& power) {
  if (!means.power.routine.empty()) return means.power.text.value_or("");
  std::vector<std::string> parts;
  if (power.attack) parts.push_back(fmt::format("{:+} to hit", power.attack->bonus));
  add_damage(parts, power.impact);
  if (power.save)
    parts.push_back(
        fmt::format("DC {} {}", power.save->dc, protocol::name_of(power.save->ability)));
  add_damage(parts, power.on_failure);
  if (power.area) {
    parts.push_back(
        fmt::format("{} ft {}", count(power.area->size), protocol::name_of(power.area->figure)));
  }
  if (power.reach) parts.push_back(fmt::format("reach {} ft", count(*power.reach)));
  if (power.range) {
    const std::string far = power.long_range ? fmt::format("/{}", count(*power.long_range)) : "";
    parts.push_back(fmt::format("range {}{} ft", count(*power.range), far));
  }
  if (!parts.empty()) return fmt::to_string(fmt::join(parts, ", "));
  return means.spell != nullptr ? means.spell->summary : power.text.value_or("");
}

protocol::Offer offer_of(const Viewpoint& seat, const Combatant& self, const Means& means) {
  const Intent intent = intent_of(self, means, std::nullopt);
  const Power& power = intent.power;
  protocol::Offer offer{
      .action = means.power.id,
      .label = means.power.name,
      .hint = hint_for(means, power),
      .kind = means.kind,
      .cost = intent.cost,
      .barred = reason_of(check_affordable(self, intent, seat.is_dm()).and_then([&] {
        return check_item(self, power, power.attack && power.reach ? 0 : 1);
      })),
      .aim = aim_of(means, power),
      .targets = power.targets.value_or(1),
      .darts = power.darts,
      .forms = power.summons ? power.summons : power.transforms};
  if (!offer.aim && is_aimed_by_name(seat.world(), self.creature(), power))
    offer.aim = protocol::Aim::point;
  if (means.spell != nullptr) offer.spell = means.spell->id;
  for (const int level : intent.is_readied ? std::vector<int>{} : slots_for(self, means))
    offer.slots.push_back({level, at_level(self, means, level).targets.value_or(1)});
  offer.uses = power.uses ? uses_left(self, power) : charges_left(means);
  if (power.spills) offer.span = spill_at(power, {}).span;
  return offer;
}

/// Rounds that count an unknown creature's turns would tell when those come.
protocol::InfluenceInfo info_of(const Viewpoint& seat, const Combatant& self,
                                const Influenced& one) {
  protocol::InfluenceInfo info{one.number, one.influence,
                               std::ranges::count(self.influences(), &one) > 0};
  const auto* source = one.source ? seat.world().find<Creature>(*one.source) : nullptr;
  const bool is_friendly = source != nullptr && (seat.commands(*source) || source->is_with_party());
  if (one.source && !is_friendly && !seat.is_dm()) {
    info.influence.rounds.reset();
    if (info.influence.escape_dc) info.influence.escape_dc = 0;
  }
  return info;
}

protocol::Prospect prospect_of(const Viewpoint& seat, const Combatant& self, const Power& power,
                               const Mark& mark, const protocol::Ruling& ruling) {
  protocol::Prospect prospect{.cover =
                                  ruling.cover.value_or(cover_of(seat, self.creature(), mark))};
  if (mark.creature != nullptr)
    prospect.target = seat.handle_of(Thing::of(ThingKind::creature, mark.creature->id));
  const bool is_dodged =
      power.save && power.save->ability == Ability::dexterity && !power.save->ignores_cover;
  if (!power.attack && !is_dodged && prospect.cover != Cover::total) prospect.cover = Cover::none;
  if (!power.attack) return prospect;

  auto [odds, cover, cover_dc, armour_class] =
      chances_of(seat, {.attacker = &self,
                        .power = &power,
                        .target = mark.creature,
                        .space = mark.space,
                        .cover = prospect.cover,
                        .cover_is_ruled = ruling.cover.has_value()});
  prospect.cover = cover;
  if (cover_dc > 0) prospect.cover_dc = cover_dc;
  if (ruling.mode) odds.overrule(*ruling.mode);
  prospect.bonus = odds.bonus;
  prospect.mode = odds.mode();
  prospect.reasons = odds.in_words();
  if (mark.creature != nullptr && knows_numbers_of(seat, *mark.creature)) {
    prospect.armour_class = Combatant{seat.game(), *mark.creature}.derived().armour_class +
                            armour_class + bonus_of(seat.game().rules(), prospect.cover);
  }
  return prospect;
}

protocol::Forecast forecast_of(const Viewpoint& seat, const Combatant& self, const Intent& intent,
                               const protocol::Act& act) {
  protocol::Forecast forecast;
  if (!is_regardless(act)) forecast.barred = reason_of(check_intent(seat, self, intent));
  for (const Mark& mark : intent.aiming.marks) {
    forecast.prospects.push_back(
        prospect_of(seat, self, intent.power, mark, act.ruling.value_or(protocol::Ruling{})));
  }
  if (intent.aiming.square && intent.power.spills)
    std::ranges::copy(spill_at(intent.power, *intent.aiming.square).squares(),
                      std::back_inserter(forecast.squares));
  if (!intent.aiming.point) return forecast;
  const Covered covered = area_of(seat, self.creature(), intent.power, *intent.aiming.point);
  forecast.squares = covered.squares;
  for (const Creature* caught : caught_in(seat, self.creature(), intent.power, covered))
    forecast.prospects.push_back({seat.handle_of(Thing::of(ThingKind::creature, caught->id))});
  std::ranges::sort(forecast.prospects, {}, &protocol::Prospect::target);
  return forecast;
}

}  // namespace

Result<protocol::Finding> answer(const Viewpoint& seat, const protocol::ReadSheet& query) {
  const auto found = seat.own_creature(query.creature);
  if (!found) return refusal_of(found);
  const Creature& creature = **found;
  const Combatant self{seat.game(), creature};
  protocol::FullSheet sheet{.statistics = self.statistics(),
                            .derived = self.derived(),
                            .vitals = creature.vitals,
                            .life = life_of(creature),
                            .habits = habits_of(self),
                            .notes = seat.game().rules().ask(SheetNotes{&seat, &self}).notes};
  sheet.vitals.exhaustion = exhaustion_of(seat.game().rules(), creature);
  for (const Grant* grant : grants_of(self.statistics(), self.its_class())) {
    if (grant->feature) sheet.class_features.push_back(*grant->feature);
  }
  for (const Influenced& one : creature.influences)
    sheet.influences.push_back(info_of(seat, self, one));
  for (const Means& means : means_of(self)) {
    const auto trigger = means.power.trigger;
    if (trigger != Occurrence::hits && trigger != Occurrence::fails_save)
      sheet.offers.push_back(offer_of(seat, self, means));
  }
  std::ranges::move(activities_for(seat, self), std::back_inserter(sheet.offers));
  return sheet;
}

Result<protocol::Finding> answer(const Viewpoint& seat, const protocol::Preview& query) {
  const protocol::Act& act = query.act;
  const auto found = seat.own_creature(act.creature);
  if (!found) return refusal_of(found);
  if (auto allowed = check_ruling(seat, **found, act); !allowed) return refusal_of(allowed);
  const Combatant self{seat.game(), **found};
  auto means = means_called(self, act.action);
  if (!means) return protocol::Forecast{reason_of(check_activity(seat, self, act))};
  const auto intent = read_intent(seat, self, *std::move(means), act);
  return intent ? forecast_of(seat, self, *intent, act) : protocol::Forecast{reason_of(intent)};
}

Result<protocol::Finding> answer(const Viewpoint& seat, const protocol::ReadBlock& query) {
  return entry_named(seat, query.entry).map([&](const Entry* entry) {
    const Statistics& statistics = entry->block.statistics;
    return protocol::FoundBlock{entry->block,
                                derive(statistics, class_of(seat.game().rules(), statistics))};
  });
}

}  // namespace earshot
