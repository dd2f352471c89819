#include "rulesets/modules/flight.hpp"

#include <algorithm>
#include <array>

#include "engine/combat/falling.hpp"
#include "engine/combat/hazards.hpp"
#include "engine/combat/influences.hpp"
#include "engine/combat/marching.hpp"
#include "engine/combat/pushing.hpp"
#include "engine/combat/riding.hpp"
#include "engine/commands/checks.hpp"
#include "engine/movement/stride.hpp"
#include "engine/play/activities.hpp"
#include "engine/rules/questions.hpp"
#include "engine/sheet/derived.hpp"
#include "rulesets/option.hpp"

namespace earshot::rulesets {
namespace {

using protocol::Term;

/// A rider flies by its mount.
Creature flier_of(const World& world, const Creature& creature) {
  const Creature& steed = steed_or_self(world, creature);
  return steed.id == creature.id ? creature : as_steered(steed, creature);
}

bool can_fly(const Combatant& self) {
  const World& world = self.game().world();
  const Creature& flier = steed_or_self(world, self.creature());
  if (flier.mount || is_on_stage(world, flier)) return false;
  const auto has_wings = [](const Combatant& one) {
    return one.derived().speeds.contains(Gait::fly);
  };
  return flier.id == self.creature().id ? has_wings(self) : has_wings({self.game(), flier});
}

bool is_up(const Combatant& self) {
  return self.creature().stance.elevation > 0_ft;
}
bool can_descend(const Combatant& self) {
  return is_up(self) && can_fly(self);
}
bool can_fall(const Combatant& self) {
  return is_up(self) && !self.creature().mount;
}

std::vector<Term> heights(const Viewpoint& /*seat*/, const Combatant& /*self*/) {
  return {{"5", "5 ft"}, {"10", "10 ft"}, {"20", "20 ft"}, {"30", "30 ft"}, {"60", "60 ft"}};
}

template <int direction>
Result<> fly(Play& play, const Creature& creature, const protocol::Act& act) {
  return fly_to(play, creature,
                Feet{std::max(0, count(creature.stance.elevation) +
                                     (direction * std::stoi(act.choice.value())))},
                act);
}

Result<> fall(Play& play, const Creature& creature, const protocol::Act& /*act*/) {
  end_influences(play, creature.id, InfluenceKind::borne);
  fall_down(play, creature.id);
  return {};
}

constexpr std::array flying{
    with_choices(stance("rise", "Fly up", "Each foot takes one of your movement.", fly<1>, can_fly,
                        Effect::immobile),
                 heights),
    with_choices(stance("descend", "Fly down", "Each foot takes one of your movement.", fly<-1>,
                        can_descend, Effect::immobile),
                 heights),
    stance("fall", "Fall", "Drop to the ground: a d6 for each 10 ft.", fall, can_fall)};

void note_the_leaps(SheetNotes& sheet) {
  if (sheet.self->its_class() == nullptr) return;
  const int far = score_of(sheet.self->statistics(), Ability::strength);
  const int high = std::max(0, 3 + sheet.self->derived().modifiers.at(Ability::strength));
  sheet.notes.push_back(
      {"Jumps",
       fmt::format("{} ft far or {} ft high after a 10 ft run, and half without", far, high)});
}

}  // namespace

Result<> fly_to(Play& play, const Creature& creature, Feet elevation, const protocol::Act& act) {
  const Creature flier = flier_of(play.world(), creature);
  const Feet way{std::abs(count(elevation) - count(flier.stance.elevation))};
  return check_range(elevation, "Elevation")
      .and_then([&] { return spend_movement(play, flier, way, act, "That"); })
      .map([&] {
        Creature moved = play.world().get<Creature>(flier.id);
        moved.stance = {moved.stance.at, elevation, moved.stance.squeezed};
        moved.aloft = true;
        moved.stir();
        const Creature* obstacle = obstacle_to(play.world(), moved);
        if (obstacle != nullptr) play.perceive({.found = {{creature.id, obstacle->id}}});
        if (obstacle != nullptr || !can_stand(play.stage(moved.scene).walls, moved.space()))
          return play.tell_setback("Something is in the way.");
        play.report(fmt::format("{} flies to {} ft.", creature.name, count(elevation)));
        play.world().put(moved);
        carry_rider(play.world(), moved);
        if (elevation > 0_ft) return;
        end_influences(play, creature.id, InfluenceKind::borne);
        play.perceive();
        enter_hazards(play, flier.id, flier.space(), /*slow=*/false);
      });
}

void add_flight(Rules& rules) {
  for (const Activity& activity : flying) rules.activities.push_back(&activity);
  rules.on(note_the_leaps);
}

}  // namespace earshot::rulesets
