#include "engine/play/hiding.hpp"

#include <fmt/format.h>

#include "engine/combat/rolls.hpp"
#include "engine/movement/stride.hpp"
#include "engine/rules/moments.hpp"
#include "engine/view/known_ground.hpp"

namespace earshot {
namespace {

int roll_stealth(Play& play, const Creature& creature) {
  const protocol::Test test{.skill = Skill::stealth};
  const Odds odds =
      play.rules()
          .ask(RollsToHide{&play, creature.id, odds_of({play.game(), creature.id}, test)})
          .odds;
  Rolled rolled = roll_test(play, creature, test, odds);
  if (!rolled.reasons.empty())
    rolled.result.comment = fmt::format("Stealth; {}", fmt::join(rolled.reasons, "; "));
  play.tell_roll(creature, rolled.result);
  return rolled.total;
}

Result<> take_hide_action(Play& play, CreatureId hider, Hiding hiding) {
  const std::optional<Hiding> kept = play.rules().ask(TakesCover{&play, hider, hiding}).hiding;
  play.edit(hider, [&](Creature& creature) { creature.hiding = kept; });
  play.perceive({.hider = hider});
  return {};
}

Result<> report(Play& play, const Creature& creature, std::string_view deed) {
  play.report(fmt::format("{} {}.", creature.name, deed));
  return {};
}

}  // namespace

Result<> hide(Play& play, const Creature& creature, const protocol::Act& /*act*/) {
  const Hiding hiding{roll_stealth(play, creature)};
  return take_hide_action(play, creature.id, hiding);
}

Result<> hide_from_all(Play& play, const Creature& creature, const protocol::Act& /*act*/) {
  const Hiding hiding{roll_stealth(play, creature), /*from_own_side=*/true};
  return take_hide_action(play, creature.id, hiding);
}

Result<> allow_hiding(Play& play, const Creature& creature, const protocol::Act& /*act*/) {
  const Hiding hiding = creature.hiding
                            ? Hiding{creature.hiding->total, creature.hiding->from_own_side}
                            : Hiding{roll_stealth(play, creature)};
  play.tell([&](const Seat& seat) { return is_dm(seat) || creature.holder == seat.id; },
            protocol::Narration{fmt::format("{} may hide here.", creature.name)});
  play.edit(creature.id, [](Creature& hider) { hider.stance.sheltered = true; });
  return take_hide_action(play, creature.id, hiding);
}

Result<> stop_hiding(Play& play, const Creature& creature, const protocol::Act& /*act*/) {
  play.edit(creature.id, [](Creature& one) { one.hiding.reset(); });
  return report(play, creature, "stops hiding");
}

Result<> peek(Play& play, const Creature& creature, const protocol::Act& act) {
  const Space space = creature.space();
  const Squares around =
      squares_touching(space.squares().box(), play.stage(creature.scene).scene.size);
  if (!act.square ||
      !can_lean(*known_walls(play.actor(), creature.scene, around), space, *act.square)) {
    return refuse("{} can lean only toward an open square at its side.", creature.name);
  }
  play.edit(creature.id, [&](Creature& one) {
    one.stance.peek = act.square;
    one.stir();
  });
  return report(play, creature, "peeks");
}

Result<> lean_back(Play& play, const Creature& creature, const protocol::Act& /*act*/) {
  play.edit(creature.id, [](Creature& one) { one.stance.peek.reset(); });
  return report(play, creature, "leans back");
}

Result<> switch_silence(Play& play, const Creature& creature, const protocol::Act& /*act*/) {
  play.edit(creature.id, [](Creature& one) { one.silent = !one.silent; });
  return report(play, creature, creature.silent ? "can be heard again" : "falls silent");
}

}  // namespace earshot
