#include "engine/commands/fixtures.hpp"

#include <array>
#include <tuple>

#include "engine/combat/hazards.hpp"
#include "engine/commands/checks.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/commands/sheet_checks.hpp"
#include "engine/movement/stride.hpp"
#include "engine/play/belongings.hpp"
#include "engine/sheet/goods.hpp"
#include "engine/view/tabletop_view.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

std::string noun_for(const Fixture& fixture) {
  constexpr std::array<const char*, std::variant_size_v<FixtureLook>> nouns{
      "a prop", "stairs", "a container", "a trap"};
  return nouns.at(fixture.look.index());
}

Result<const Fixture*> fixture_named(const Play& play, Handle handle) {
  const auto* fixture = play.actor().named<Fixture>(ThingKind::fixture, handle);
  if (fixture == nullptr) return refuse("There is no such thing on the map.");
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

Result<> check_look(const Game& game, const Fixture& /*fixture*/, const Prop& prop) {
  if (std::min(prop.width, prop.height) < 1 ||
      std::max(prop.width, prop.height) > limits::prop_squares * units_per_square)
    return refuse("A prop needs a size, of at most {} squares a side.", limits::prop_squares);
  return check_all(
      {check_image(game.world(), prop.image), check_within(prop.turn, 0, 359, "A prop's turn")});
}

Result<> check_look(const Game& /*game*/, const Fixture& /*fixture*/, const Stairs& stairs) {
  return check_length(stairs.name, limits::name_characters, "The name of stairs");
}

Result<> check_look(const Game& /*game*/, const Fixture& fixture, const Container& container) {
  if (container.kind != ContainerKind::chest || container.icon || !container.items.empty())
    return refuse("Bodies and piles come by themselves, and cannot be made or reshaped.");
  return check_all({checked_name(container.name, "A container's name").map([](auto&&) {}),
                    fixture.lock ? check_sturdiness(*fixture.lock) : Result<>{}});
}

Result<> check_look(const Game& game, const Fixture& fixture, const Hazard& hazard) {
  if (!fixture.trap) return refuse("Say what the trap does.");
  return check_all(
      {checked_name(hazard.name, "A trap's name").map([](auto&&) {}),
       check_within(hazard.columns, 1, limits::hazard_squares, "A trap's width, in squares,"),
       check_within(hazard.rows, 1, limits::hazard_squares, "A trap's length, in squares,"),
       check_trap(*fixture.trap, game.rules())});
}

/// A look that is as it was needs no check.
Result<> check_fixture(const Game& game, const Fixture& fixture, const Fixture* before = nullptr) {
  const auto& scene = game.world().get<Scene>(fixture.scene);
  if (scene.is_stage() && !fixture.body) return refuse("A stage has no map.");
  if (!box_of(square_at(fixture.at, scene.size)).contains(fixture.at))
    return refuse("That is off the map.");
  if (fixture.exit && !std::holds_alternative<Stairs>(fixture.look))
    return refuse("Only stairs lead anywhere.");
  if (fixture.trap && !std::holds_alternative<Hazard>(fixture.look))
    return refuse("Only a hazard is a trap.");
  if ((fixture.lock || fixture.open) && !std::holds_alternative<Container>(fixture.look))
    return refuse("Only a container is locked or opened.");
  if (before != nullptr && std::tie(before->look, before->trap, before->lock) ==
                               std::tie(fixture.look, fixture.trap, fixture.lock))
    return {};
  return std::visit([&](const auto& look) { return check_look(game, fixture, look); },
                    fixture.look);
}

Result<FixtureId> add_fixture(Play& play, Fixture fixture) {
  World& world = play.world();
  if (const auto valid = check_fixture(play.game(), fixture); !valid) return refusal_of(valid);
  if (!has_room_for_fixture(world, fixture.scene))
    return refuse("A scene can have at most {} props, stairs, containers and traps.",
                  limits::fixtures_in_scene);
  fixture.id = world.next_id<FixtureId>();
  world.put(fixture);
  return fixture.id;
}

Result<Fixture> edited(const Play& play, Fixture fixture, const protocol::EditFixture& edit) {
  if (fixture.body && (edit.at || edit.look || edit.veiled))
    return refuse("A body lies where its creature does.");
  if (edit.look && edit.look->index() != fixture.look.index())
    return refuse("It must stay the kind of thing that it is.");
  fixture.at = edit.at.value_or(fixture.at);
  fixture.look = edit.look.value_or(fixture.look);
  fixture.veiled = edit.veiled.value_or(fixture.veiled);
  fixture.open = edit.open.value_or(fixture.open);
  if (edit.trap) fixture.trap = edit.trap;
  if (edit.reveal && fixture.trap) fixture.trap->find_dc.reset();
  if (edit.lock) fixture.lock = edit.lock;
  if (edit.unlock || fixture.open) fixture.lock.reset();
  if (edit.bar) fixture.exit.reset();
  return lead(play, fixture, edit.leads_to).map([&] { return fixture; });
}

}  // namespace

Result<Reply> handle(Play& play, const protocol::PlaceFixture& command) {
  const auto scene = play.actor().scene(command.scene);
  if (!scene) return refusal_of(scene);
  const auto& draft = command.fixture;
  Fixture fixture{.scene = (*scene)->id,
                  .at = draft.at,
                  .look = draft.look,
                  .veiled = draft.veiled,
                  .trap = draft.trap,
                  .lock = draft.lock};
  if (const auto led = lead(play, fixture, draft.leads_to); !led) return refusal_of(led);

  play.begin_deed(fixture.scene, "placing " + noun_for(fixture));
  const auto id = add_fixture(play, fixture);
  if (!id) return refusal_of(id);
  if (command.both_ways && fixture.exit) {
    const auto back =
        add_fixture(play, {.scene = fixture.exit->scene,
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
  const auto fixture = edited(play, **found, command);
  if (!fixture) return refusal_of(fixture);
  return check_fixture(play.game(), *fixture, *found).map([&] {
    play.begin_deed(fixture->scene, "the change to " + noun_for(*fixture));
    play.world().put(*fixture);
    if (fixture->open && !(*found)->open) open_to_party(play, *fixture);
    return Reply{};
  });
}

Result<Reply> handle(Play& play, const protocol::RemoveFixture& command) {
  return fixture_named(play, command.fixture)
      .and_then([&](const Fixture* fixture) -> Result<Reply> {
        if (fixture->body) return refuse("A body goes with its creature.");
        play.begin_deed(fixture->scene, "removing " + noun_for(*fixture));
        play.world().erase<Fixture>(fixture->id);
        return Reply{};
      });
}

Result<Reply> handle(Play& play, const protocol::SpringTrap& command) {
  const auto found = fixture_named(play, command.fixture);
  if (!found) return refusal_of(found);
  const Fixture& hazard = **found;
  if (!hazard.trap) return refuse("That is no trap.");
  std::vector<CreatureId> victims = those_on(play.world(), hazard);
  if (!command.creatures.empty()) {
    const auto group = play.actor().own_creatures(command.creatures);
    if (!group) return refusal_of(group);
    victims.clear();
    for (const Creature* creature : *group) {
      if (creature->scene != hazard.scene) return refuse("{} is in another scene.", creature->name);
      victims.push_back(creature->id);
    }
  }
  play.begin_deed(hazard.scene, "springing a trap");
  spring(play, hazard, victims);
  return Reply{};
}

bool can_step_onto(const Play& play, const Creature& creature, const Fixture& fixture) {
  const WallIndex& walls = play.stage(fixture.scene).walls;
  return std::ranges::any_of(
      squares_of(fixture.look, fixture.at, walls.size()), [&](Square square) {
        const Square from = creature.space().nearest_to(square);
        return from == square ||
               stride(walls, Size::medium, {from, creature.stance.elevation}, square);
      });
}

Result<protocol::FixtureInfo> fixture_within_reach(const Viewpoint& seat, const Creature& creature,
                                                   Handle handle) {
  const auto known = fixture_of(seat, creature.scene,
                                FixtureId{seat.number_of(ThingKind::fixture, handle).value_or(0)});
  if (!known) return refuse("There is no such thing where {} is.", creature.name);
  const auto is_beside = [&](Square square) {
    return steps_between(creature.space(), Space{square}) <= 1;
  };
  if (std::ranges::none_of(
          squares_of(known->look, known->at, seat.world().get<Scene>(creature.scene).size),
          is_beside))
    return refuse("{} must be next to it.", creature.name);
  return *known;
}

const Fixture* fixture_at_hand(const Play& play, const Creature& creature, Handle handle) {
  const Viewpoint& seat = play.actor();
  const auto* fixture = seat.named<Fixture>(ThingKind::fixture, handle);
  if (fixture == nullptr || seat.is_dm()) return fixture;
  const auto known = fixture_of(seat, creature.scene, fixture->id);
  const bool is_there =
      known && !fixture->veiled && fixture->at == known->at && fixture->look == known->look;
  return is_there && can_step_onto(play, creature, *fixture) ? fixture : nullptr;
}

void open_to_party(Play& play, Fixture container) {
  container.open = true;
  container.lock.reset();
  play.tell_all(
      protocol::Narration{fmt::format("{} holds {}.", std::get<Container>(container.look).name,
                                      in_words(goods_in(play.world(), container)))});
  play.world().put(std::move(container));
}

}  // namespace earshot
