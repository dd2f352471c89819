#include "engine/combat/marching.hpp"

#include <utility>

#include "engine/combat/actions.hpp"
#include "engine/combat/ageing.hpp"
#include "engine/combat/budget.hpp"
#include "engine/combat/manoeuvres.hpp"
#include "engine/combat/order.hpp"
#include "engine/combat/pushing.hpp"
#include "engine/combat/riding.hpp"
#include "engine/combat/summoning.hpp"
#include "engine/combat/zones.hpp"
#include "engine/movement/stride.hpp"
#include "engine/play/activities.hpp"
#include "engine/rules/senses.hpp"
#include "engine/sheet/derived.hpp"
#include "engine/view/fight_view.hpp"

namespace earshot {
namespace {

/// Whether its fear of the source binds it now.
bool is_daunted(const Combatant& walker, const std::set<Effect>& effects, const Creature& source) {
  const Creature& self = walker.creature();
  if (effects.contains(Effect::afraid)) return sees(walker.game(), self, source);
  return (effects.contains(Effect::shies) || effects.contains(Effect::flees)) &&
         track_of(walker.game().world(), {self.id, source.id}) != nullptr;
}

Result<> check_courage(const Combatant& walker, const protocol::Route& route) {
  const Creature& self = walker.creature();
  for (const Cause& cause : walker.causes()) {
    const auto* source =
        cause.source ? walker.game().world().find<Creature>(*cause.source) : nullptr;
    if (source == nullptr || !is_daunted(walker, cause.modifiers->effects, *source)) continue;
    const auto distance_from = [&](Square square) {
      return steps_between(Stance{square, self.stance.elevation}.space(self.size), source->space());
    };
    const int start = steps_between(self.space(), source->space());
    int before = start;
    const auto is_nearer = [&](Square square) {
      const int after = distance_from(square);
      return after < std::exchange(before, after);
    };
    if (std::ranges::any_of(route.squares, is_nearer))
      return refuse("{} is frightened, and cannot move toward what it fears.", self.name);
    if (cause.modifiers->effects.contains(Effect::flees) && before == start)
      return refuse("{} is frightened, and must move away from what it fears.", self.name);
  }
  return {};
}

/// Or it could feel its way along walls that nobody has seen.
Result<> check_in_sight(const Viewpoint& seat, const Creature& figment,
                        const protocol::Route& route) {
  const auto is_seen = [&](Square square) { return is_in_sight(seat, figment.scene, square); };
  if (std::ranges::all_of(route.squares, is_seen)) return {};
  return refuse("{} must stay in sight.", figment.name);
}

/// Overrun and Tumble each open a space once.
void use_up_passes(const World& world, Creature& moved, Square from) {
  Space before = moved.space();
  before.at = from;
  std::erase_if(moved.spent.passes, [&](CreatureId id) {
    const auto* foe = world.find<Creature>(id);
    return foe != nullptr && foe->space().overlaps(before) && !foe->space().overlaps(moved.space());
  });
}

/// But for whom it drags.
Burden own_burden_of(const Combatant& walker, bool slow) {
  const Speeds& speeds = walker.derived().speeds;
  return {.crawls = walker.is(Effect::lying),
          .slow = slow,
          .swims = speeds.contains(Gait::swim),
          .climbs = speeds.contains(Gait::climb),
          .leap = Feet{score_of(walker.statistics(), Ability::strength)}};
}

bool holds_anyone_heavy(const World& world, const Creature& walker) {
  return std::ranges::any_of(bound_to(world, walker, Effect::held), [&](const Creature* held) {
    return static_cast<int>(walker.size) - static_cast<int>(held->size) < 2;
  });
}

/// It follows only when it would be left behind, by the most direct step that is open.
void drag(Play& play, Creature held, const Creature& before, const Creature& moved) {
  if (steps_between(held.space(), moved.space()) <= steps_between(held.space(), before.space()))
    return;
  if (held.rides_with(moved.id)) return;
  const Stance start{held.stance.at, held.stance.elevation, held.stance.squeezed};
  for (const Square way : {direction_toward(held.space().centre(), before.space().centre()),
                           moved.stance.at - before.stance.at}) {
    const auto step = stride(play.stage(held.scene).walls, held.size, start, start.at + way);
    if (!step) continue;
    held.stance = step->stance;
    if (obstacle_to(play.world(), held) != nullptr) continue;
    force_to(play, held);
    return;
  }
}

}  // namespace

Burden burden_of(const Combatant& walker, bool slow) {
  Burden burden = own_burden_of(walker, slow);
  burden.drags = holds_anyone_heavy(walker.game().world(), walker.creature());
  return burden;
}

Result<> check_march(const Viewpoint& seat, const Creature& walker, const protocol::Route& route) {
  if (is_figment(walker) && !seat.is_dm()) return check_in_sight(seat, walker, route);
  const World& world = seat.world();
  const Combatant self{seat.game(), walker};
  if (auto able = check_free_of(Effect::no_actions, self, "move"); !able && self.speed() == 0_ft)
    return able;
  if (self.speed() == 0_ft) return refuse("{} has a speed of 0.", walker.name);
  if (auto brave = check_courage(self, route); !brave) return brave;
  if (fight_of(world, walker) == nullptr || !seat.game().rules().turns_are_enforced) return {};

  const bool is_readied = has_readied(world, walker, readied_move);
  auto in_turn = is_readied ? check_price(self, {Cost::reaction}, seat.is_dm())
                            : check_turn(world, walker, seat.is_dm());
  const Feet left = is_readied ? self.speed() : movement_left(self);
  if (!in_turn || route.length <= left) return in_turn;
  return refuse("That is {} ft, and {} has {} ft left.", count(route.length), walker.name,
                count(left));
}

void begin_march(Play& play, const Creature& walker) {
  if (fight_of(play.world(), walker) == nullptr) return end_the_fleeting(play, walker.id);
  if (!has_readied(play.world(), walker, readied_move)) return;
  play.edit(walker.id, [](Creature& creature) {
    creature.readied.reset();
    creature.spent.reaction = true;
    creature.spent.movement = 0_ft;
    creature.spent.dashes = creature.spent.diagonals = 0;
  });
}

Effort effort_of(const Game& game, const Creature& before, const Creature& moved, Feet extra,
                 const Walking& walk) {
  const bool diagonal = is_diagonal(moved.stance.at - before.stance.at);
  const Feet length =
      diagonal ? game.rules().ask(DiagonalStep{moved.spent.diagonals}).length : square_side;
  Footing footing = footing_under(game, moved);
  Burden burden = own_burden_of({game, moved}, walk.slow);
  // Each of these looks at every creature of the table, and changes only the cost.
  if (fight_of(game.world(), moved) != nullptr) {
    // Another creature's space is difficult terrain.
    footing.difficult = footing.difficult || obstacle_to(game.world(), moved) != nullptr;
    burden.drags = holds_anyone_heavy(game.world(), moved);
  }
  return effort_of(length, extra, footing_under(game, before), footing, burden, walk.momentum);
}

bool pay_for_step(const Game& game, Creature& moved, Square from, Feet cost) {
  use_up_passes(game.world(), moved, from);
  if (fight_of(game.world(), moved) == nullptr) return true;
  if (game.rules().turns_are_enforced && cost > movement_left({game, moved})) return false;
  moved.spent.movement = moved.spent.movement + cost;
  moved.spent.diagonals += is_diagonal(moved.stance.at - from) ? 1 : 0;
  return true;
}

Result<> spend_movement(Play& play, const Creature& creature, Feet cost, const protocol::Act& act,
                        std::string_view what) {
  if (fight_of(play.world(), creature) == nullptr || is_regardless(act)) return {};
  if (play.rules().turns_are_enforced) {
    if (auto turn = check_turn(play.world(), creature, play.actor().is_dm()); !turn) return turn;
    if (movement_left({play.game(), creature.id}) < cost)
      return refuse("{} takes {} ft of movement.", what, count(cost));
  }
  play.edit(creature.id, [&](Creature& one) { one.spent.movement = one.spent.movement + cost; });
  return {};
}

void bring_along(Play& play, const Creature& before, const Creature& moved) {
  carry_rider(play.world(), moved);
  const auto comes_along = [&](const Creature& other) {
    return is_bound_to(other, moved.id, Effect::held) ||
           is_bound_to(other, moved.id, Effect::clinging);
  };
  if (std::ranges::none_of(play.world().all<Creature>(), comes_along)) return;
  for (const Creature* held : bound_to(play.world(), moved, Effect::held))
    drag(play, *held, before, moved);
  for (const Creature* climber : bound_to(play.world(), moved, Effect::clinging)) {
    play.edit(climber->id, [&](Creature& one) {
      const Square at =
          moved.space().nearest_to(one.stance.at + moved.stance.at - before.stance.at);
      if (Stance{at}.space(one.size).fits(play.stage(one.scene).scene.size))
        one.stance = {at, moved.stance.elevation};
    });
  }
}

}  // namespace earshot
