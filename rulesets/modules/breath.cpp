// Holding one's breath, and running out of it.

#include <algorithm>
#include <array>

#include "engine/combat/combatant.hpp"
#include "engine/combat/harm.hpp"
#include "engine/combat/influences.hpp"
#include "engine/rules/extensions.hpp"
#include "engine/rules/moments.hpp"
#include "engine/rules/questions.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

constexpr const char* breath_held = "rounds-without-air";

bool is_airless(const Influenced& one) {
  return one.influence.kind == InfluenceKind::airless;
}
bool holds_breath(const Combatant& self) {
  return self.creature().under(InfluenceKind::airless) != nullptr;
}
bool breathes(const Combatant& self) {
  return !holds_breath(self);
}

/// The rounds for which its breath lasts, and those for which it lasts after that.
std::pair<int, int> lungs_of(const Combatant& self) {
  const int constitution = self.derived().modifiers.at(Ability::constitution);
  return {std::max(rounds_per_minute / 2, (1 + constitution) * rounds_per_minute),
          std::max(1, constitution)};
}

void go_without_air(Play& play, CreatureId id, int rounds) {
  if (play.world().get<Creature>(id).under(InfluenceKind::airless) == nullptr) return;
  const Combatant self{play.game(), id};
  const auto [breath, choking] = lungs_of(self);
  const int before = recorded(self.creature().records, breath_held);
  const int after = std::min(before + rounds, breath + choking + 1);
  play.record_on(id, breath_held, after);
  if (before < breath && after >= breath)
    play.recount(Doing{.subject = &self.creature(), .predicate = "is out of breath"});
  if (after <= breath + choking || before == after) return;
  play.recount(Doing{.subject = &self.creature(), .predicate = "suffocates"});
  play.edit(id, [](Creature& one) {
    std::ranges::find_if(one.influences, is_airless)->influence.modifiers =
        Modifiers{.effects = {Effect::no_healing}};
  });
  set_hit_points(play, id, 0);
}

void a_turn_takes_a_round_of_air(TurnStarts& turn) {
  go_without_air(*turn.play, turn.creature, 1);
}

void time_takes_the_air(TimePasses& time) {
  go_without_air(*time.play, time.creature, time.minutes * rounds_per_minute);
}

Result<> hold_breath(Play& play, const Creature& creature, const protocol::Act& /*act*/) {
  play.record_on(creature.id, breath_held, 0);
  bestow(play, creature.id, {.influence = {.name = "Held breath", .kind = InfluenceKind::airless}});
  return {};
}

Result<> breathe(Play& play, const Creature& creature, const protocol::Act& /*act*/) {
  play.record_on(creature.id, breath_held, 0);
  end_influences(play, creature.id, is_airless);
  return {};
}

constexpr std::array breathing{
    Activity{.id = "hold-breath",
             .label = "Hold breath",
             .hint = "For under water, or bad air. The rounds are counted.",
             .perform = hold_breath,
             .kind = protocol::OfferKind::stance,
             .cost = Cost::free,
             .suits = breathes},
    Activity{.id = "breathe",
             .label = "Breathe",
             .hint = "There is air again.",
             .perform = breathe,
             .kind = protocol::OfferKind::stance,
             .cost = Cost::free,
             .suits = holds_breath}};

void note_the_breath(SheetNotes& sheet) {
  const Creature& creature = sheet.self->creature();
  if (holds_breath(*sheet.self)) {
    const int left = lungs_of(*sheet.self).first - recorded(creature.records, breath_held);
    sheet.notes.push_back(
        {"Breath",
         left > 0 ? fmt::format("{} more round{}", left, left == 1 ? "" : "s") : "None left"});
  }
}

}  // namespace

void add_breath(Rules& rules) {
  for (const Activity& activity : breathing) rules.activities.push_back(&activity);
  rules.on(a_turn_takes_a_round_of_air);
  rules.on(time_takes_the_air);
  rules.on(note_the_breath);
}

}  // namespace earshot::rulesets
