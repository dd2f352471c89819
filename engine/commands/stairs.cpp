#include "engine/combat/marching.hpp"
#include "engine/combat/riding.hpp"
#include "engine/commands/fixtures.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/commands/lifting.hpp"
#include "engine/view/tabletop_view.hpp"

namespace earshot {
namespace {

/// `stairs` are as the seat knows them.
Result<> check_may_take(const Viewpoint& seat, const Creature& creature,
                        const protocol::FixtureInfo& stairs) {
  if (seat.is_dm()) return {};
  const Square square = square_at(stairs.at, seat.world().get<Scene>(creature.scene).size);
  if (steps_between(creature.space(), Space{square}) > 1)
    return refuse("{} must be on the stairs, or next to them.", creature.name);
  const Creature* mount = mount_of(seat.world(), creature);
  if (mount != nullptr && !mount->reined && !seat.commands(*mount))
    return refuse("{} must dismount first.", creature.name);
  return check_free_of(Effect::immobile, {seat.game(), creature}, "move").and_then([&] {
    return check_march(seat, mount != nullptr ? as_steered(*mount, creature) : creature,
                       {{square}, square_side});
  });
}

}  // namespace

Result<Reply> handle(Play& play, const protocol::TakeStairs& command) {
  const Viewpoint& seat = play.actor();
  const auto group = seat.own_creatures(command.creatures);
  if (!group) return refusal_of(group);
  const FixtureId id{seat.number_of(ThingKind::fixture, command.stairs).value_or(0)};
  for (const Creature* creature : *group) {
    const auto known = fixture_of(seat, creature->scene, id);
    if (!known || !std::holds_alternative<Stairs>(known->look))
      return refuse("There are no such stairs where {} is.", creature->name);
    if (const auto allowed = check_may_take(seat, *creature, *known); !allowed)
      return refusal_of(allowed);
  }

  const auto* stairs = play.world().find<Fixture>(id);
  const auto is_at_them = [&](const Creature* creature) {
    return seat.is_dm() ||
           (!stairs->veiled && stairs->at == fixture_of(seat, stairs->scene, id).value().at &&
            can_step_onto(play, *creature, *stairs));
  };
  const bool is_there = stairs != nullptr && std::ranges::all_of(*group, is_at_them);
  const Scene* beyond =
      is_there && stairs->exit ? play.world().find<Scene>(stairs->exit->scene) : nullptr;
  if (beyond == nullptr) {
    play.report(fmt::format("{} tries stairs, and finds them barred.", group->front()->name));
    play.tell_setback("The way is barred.");
    return Reply{};
  }
  play.begin_deed(stairs->scene, "taking the stairs");
  for (const Creature* creature : *group) {
    Creature climber = play.world().get<Creature>(creature->mount.value_or(creature->id));
    if (play.world().find<Fight>(creature->scene) != nullptr)
      climber.spent.movement = climber.spent.movement + square_side;
    if (lift_near(play, climber, *beyond, stairs->exit.value().at)) {
      play.report(fmt::format("{} takes the stairs to {}.", creature->name, beyond->name));
    } else {
      play.tell_setback(fmt::format("There is no room there for {}.", creature->name));
    }
  }
  return Reply{};
}

}  // namespace earshot
