// The party eats and drinks as each day ends. What is left of an item stays in the eater's records.

#include <algorithm>
#include <cmath>

#include "engine/combat/exhaustion.hpp"
#include "engine/combat/forms.hpp"
#include "engine/combat/influences.hpp"
#include "engine/combat/rolls.hpp"
#include "engine/rules/moments.hpp"
#include "engine/rules/questions.hpp"
#include "engine/view/party_view.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

constexpr int thirst_dc = 15;
constexpr const char* half_days_unfed = "half-days-without-food";

/// Takes whole items for up to `wanted`, and gives what they held.
double consume(std::vector<Item>& items, std::optional<double> Item::* measure, double wanted) {
  double got = 0;
  for (Item& item : items) {
    const double each = (item.*measure).value_or(0);
    if (each <= 0 || got >= wanted) continue;
    const int taken =
        static_cast<int>(std::min<double>(item.count, std::ceil((wanted - got) / each)));
    item.count -= taken;
    got += taken * each;
  }
  return got;
}

/// From what it has left over, then from its own pack, then from the stash. Gives what it got.
double partake(Play& play, CreatureId id, std::optional<double> Item::* measure,
               const std::string& left_over, double wanted) {
  constexpr double hundredths = 100;
  World& world = play.world();
  double got = recorded(world.get<Creature>(id).records, left_over) / hundredths;
  Statistics statistics = statistics_of(world, id);
  got += consume(statistics.inventory, measure, wanted - got);
  put_statistics(world, id, std::move(statistics));
  if (world.size<Stash>() > 0) {
    Stash stash = world.get<Stash>();
    got += consume(stash.goods.items, measure, wanted - got);
    std::erase_if(stash.goods.items, [](const Item& item) { return item.count == 0; });
    world.put(std::move(stash));
  }
  play.record_on(id, left_over,
                 static_cast<int>(std::lround(std::max(0.0, got - wanted) * hundredths)));
  return std::min(got, wanted);
}

/// Returns whether it has had its fill.
bool eat(Play& play, const Combatant& self, Fare fare) {
  const Creature& creature = self.creature();
  const double eaten = fare == Fare::provided
                           ? 1
                           : partake(play, creature.id, &Item::food, "food-left-over",
                                     fare == Fare::half_rations ? 0.5 : 1);
  const int unfed =
      eaten >= 1 ? 0 : recorded(creature.records, half_days_unfed) + (eaten >= 0.5 ? 1 : 2);
  play.record_on(creature.id, half_days_unfed, unfed);
  if (eaten < 0.5)
    play.recount(Doing{
        .subject = &creature, .predicate = "goes without food", .audience = Audience::friends});
  if (unfed > 2 * std::max(1, 3 + self.derived().modifiers.at(Ability::constitution)))
    add_exhaustion(play, creature.id, play.rules().exhaustion.per_level, {"starvation"});
  return unfed == 0;
}

bool drink(Play& play, const Combatant& self, const Calendar& calendar) {
  const Creature& creature = self.creature();
  const double need = calendar.hot ? 2 : 1;
  const double drunk = calendar.fare == Fare::provided
                           ? need
                           : partake(play, creature.id, &Item::water, "water-left-over", need);
  if (drunk >= need) return true;
  play.recount(Doing{
      .subject = &creature, .predicate = "goes short of water", .audience = Audience::friends});
  if (drunk < need / 2 || !passes(play, creature, {.ability = Ability::constitution, .save = true},
                                  thirst_dc, {"thirst"}))
    add_exhaustion(play, creature.id,
                   play.rules().exhaustion.per_level * (creature.vitals.exhaustion > 0 ? 2 : 1),
                   {"thirst"});
  return false;
}

void the_day_ends(ClockRuns& clock) {
  Play& play = *clock.play;
  const World& world = play.world();
  const Calendar calendar = world.only<Clock>().calendar;
  const int days = calendar.fare == Fare::provided ? std::min(1, clock.passes(0)) : clock.passes(0);
  for (int day = 0; day < days; ++day) {
    for (const Creature* member : adventurers(world)) {
      if (world.find<Creature>(member->id) == nullptr) continue;
      const bool has_drunk = drink(play, {play.game(), member->id}, calendar);
      const bool has_eaten = eat(play, {play.game(), member->id}, calendar.fare);
      const auto& creature = world.get<Creature>(member->id);
      if (has_drunk && has_eaten) {
        end_influences(play, member->id, InfluenceKind::deprived);
      } else if (creature.under(InfluenceKind::deprived) == nullptr &&
                 life_of(creature) != Life::dead) {
        bestow(play, member->id,
               {.influence = {.name = "Short of food or water", .kind = InfluenceKind::deprived}});
      }
    }
  }
}

void note_the_hunger(SheetNotes& sheet) {
  const Creature& creature = sheet.self->creature();
  if (const int unfed = recorded(creature.records, half_days_unfed); unfed > 0)
    sheet.notes.push_back(
        {"Without food", fmt::format("{:g} day{}", unfed / 2.0, unfed == 2 ? "" : "s")});
}

}  // namespace

void add_provisions(Rules& rules) {
  rules.on(the_day_ends);
  rules.on(note_the_hunger);
}

}  // namespace earshot::rulesets
