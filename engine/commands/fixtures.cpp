#include "engine/combat/marching.hpp"
#include "engine/commands/checks.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/movement/stride.hpp"
#include "engine/view/tabletop_view.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

std::string noun_for(const Fixture& fixture) {
  return std::holds_alternative<Prop>(fixture.look) ? "a prop" : "stairs";
}

Result<const Fixture*> fixture_named(const Play& play, Handle handle) {
  const auto* fixture = play.actor().named<Fixture>(ThingKind::fixture, handle);
  if (fixture == nullptr) return refuse("There is no such prop, and no such stairs.");
  return fixture;
}

Result<> lead(const Play& play, Fixture& stairs, const std::optional<protocol::Destination>& to) {
  if (!to) return {};
  return play.actor().scene(to->scene).and_then([&](const Scene* scene) -> Result<> {
    if (!squares_of(scene->size).contains(to->at)) return refuse("Stairs must lead onto the map.");
    stairs.exit = Exit{scene->id, to->at};
    return {};
  });
}

Result<> check_fixture(const World& world, const Fixture& fixture) {
  const auto& scene = world.get<Scene>(fixture.scene);
  if (scene.is_stage()) return refuse("A stage has no map.");
  if (!box_of(square_at(fixture.at, scene.size)).contains(fixture.at))
    return refuse("That is off the map.");
  const auto* prop = std::get_if<Prop>(&fixture.look);
  if (prop == nullptr)
    return check_length(std::get<Stairs>(fixture.look).name, limits::name_characters,
                        "The name of stairs");
  if (fixture.exit) return refuse("Only stairs lead anywhere.");
  if (std::min(prop->width, prop->height) < 1 ||
      std::max(prop->width, prop->height) > limits::prop_squares * units_per_square)
    return refuse("A prop needs a size, of at most {} squares a side.", limits::prop_squares);
  return check_all(
      {check_image(world, prop->image), check_within(prop->turn, 0, 359, "A prop's turn")});
}

Result<FixtureId> add_fixture(World& world, Fixture fixture) {
  if (const auto valid = check_fixture(world, fixture); !valid) return refusal_of(valid);
  if (std::cmp_greater_equal(
          std::ranges::count(world.all<Fixture>(), fixture.scene, &Fixture::scene),
          limits::fixtures_in_scene))
    return refuse("A scene can have at most {} props and stairs.", limits::fixtures_in_scene);
  fixture.id = world.next_id<FixtureId>();
  world.put(fixture);
  return fixture.id;
}

/// `stairs` are as the seat knows them.
Result<> check_may_take(const Viewpoint& seat, const Creature& creature,
                        const protocol::FixtureInfo& stairs) {
  if (seat.is_dm()) return {};
  const Square square = square_at(stairs.at, seat.world().get<Scene>(creature.scene).size);
  if (steps_between(creature.space(), Space{square}) > 1)
    return refuse("{} must be on the stairs, or next to them.", creature.name);
  return check_free_of(Effect::immobile, {seat.game(), creature}, "move").and_then([&] {
    return check_march(seat, creature, {{square}, square_side});
  });
}

/// They may be seen through bars or a window, or remembered behind a door.
bool can_step_onto(const Play& play, const Creature& creature, const Fixture& stairs) {
  const WallIndex& walls = play.stage(stairs.scene).walls;
  const Square square = square_at(stairs.at, walls.size());
  const Square from = creature.space().nearest_to(square);
  return from == square || stride(walls, Size::medium, {from, creature.stance.elevation}, square);
}

}  // namespace

Result<Reply> handle(Play& play, const protocol::PlaceFixture& command) {
  const auto scene = play.actor().scene(command.scene);
  if (!scene) return refusal_of(scene);
  const auto& draft = command.fixture;
  Fixture fixture{
      .scene = (*scene)->id, .at = draft.at, .look = draft.look, .veiled = draft.veiled};
  if (const auto led = lead(play, fixture, draft.leads_to); !led) return refusal_of(led);

  play.begin_deed(fixture.scene, "placing " + noun_for(fixture));
  const auto id = add_fixture(play.world(), fixture);
  if (!id) return refusal_of(id);
  if (command.both_ways && fixture.exit) {
    const auto back = add_fixture(
        play.world(), {.scene = fixture.exit->scene,
                       .at = centre_of(fixture.exit->at),
                       .look = Stairs{"The way back"},
                       .exit = Exit{fixture.scene, square_at(fixture.at, (*scene)->size)}});
    if (!back) return refusal_of(back);
  }
  return made(*id);
}

Result<Reply> handle(Play& play, const protocol::EditFixture& command) {
  const auto found = fixture_named(play, command.fixture);
  if (!found) return refusal_of(found);
  Fixture fixture = **found;
  fixture.at = command.at.value_or(fixture.at);
  fixture.look = command.look.value_or(fixture.look);
  fixture.veiled = command.veiled.value_or(fixture.veiled);
  if (command.bar) fixture.exit.reset();
  return lead(play, fixture, command.leads_to)
      .and_then([&] { return check_fixture(play.world(), fixture); })
      .map([&] {
        play.begin_deed(fixture.scene, "the change to " + noun_for(fixture));
        play.world().put(fixture);
        return Reply{};
      });
}

Result<Reply> handle(Play& play, const protocol::RemoveFixture& command) {
  return fixture_named(play, command.fixture).map([&](const Fixture* fixture) {
    play.begin_deed(fixture->scene, "removing " + noun_for(*fixture));
    play.world().erase<Fixture>(fixture->id);
    return Reply{};
  });
}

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
    Creature climber = *creature;
    if (play.world().find<Fight>(climber.scene) != nullptr)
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
