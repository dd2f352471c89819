#include "engine/view/naming.hpp"

#include "engine/view/tabletop_view.hpp"
#include "engine/view/viewpoint.hpp"

namespace earshot {
namespace {

/// A thing with how it looks to the seat, which alone decides the order of new handles.
struct Met {
  Thing thing;
  Point place;
  Point extent;
  std::string name;
};

Met met_in(Thing thing, const Space& space, std::string name) {
  return {thing, corner_of(space.at), {space.span, count(space.elevation)}, std::move(name)};
}

void add_creatures(const Viewpoint& seat, std::vector<Met>& met) {
  for (const CreatureId id : seat.creatures()) {
    if (const auto known = seat.acquaintance(id)) {
      met.push_back(met_in(Thing::of(ThingKind::creature, id), known->creature->space(),
                           seat.name_for(*known).value_or("")));
    } else if (const auto* marker = seat.last_known(id)) {
      met.push_back(
          met_in(Thing::of(ThingKind::last_known, id), marker->space, marker->name.value_or("")));
    }
  }
  for (const Action& action : seat.world().all<Action>()) {
    if (seat.may_answer(action)) met.push_back({Thing::of(ThingKind::prompt, action.id)});
  }
  for (const Entry& entry : seat.world().all<Entry>()) {
    if (entry.owner == seat.seat()) met.push_back({Thing::of(ThingKind::entry, entry.id)});
  }
}

void add_tabletop(const Viewpoint& seat, std::vector<Met>& met) {
  for (const FixtureId id : fixtures_known(seat)) {
    const KnownFixture& known = *seat.known_fixture(id);
    if (seat.may_follow(known.scene)) met.push_back({Thing::of(ThingKind::fixture, id), known.at});
  }
  for (const Fixture& fixture : seat.world().all<Fixture>()) {
    if (fixture.open)
      met.push_back({.thing = Thing::of(ThingKind::loot, fixture.id),
                     .name = std::get<Container>(fixture.look).name});
  }
  for (const Drawing& drawing : seat.world().all<Drawing>()) {
    if (has_drawing(seat, drawing)) met.push_back({Thing::of(ThingKind::drawing, drawing.id)});
  }
  for (const Handout& handout : seat.world().all<Handout>()) {
    if (has_handout(seat, handout))
      met.push_back({.thing = Thing::of(ThingKind::handout, handout.id), .name = handout.title});
  }
}

void add_places(const Viewpoint& seat, std::vector<Met>& met) {
  for (const Creature* eye : seat.eyes()) {
    met.push_back({Thing::of(ThingKind::scene, eye->scene)});
    for (const KnownDoor& door : seat.world().of<KnownDoor>(eye->id)) {
      // The DM may have revealed a door in a scene of which the seat knows nothing yet.
      if (door.covered || !seat.may_follow(door.scene)) continue;
      met.push_back({Thing::of(ThingKind::door, door.id.door), door.look.from, door.look.to});
    }
  }
}

/// Scenes and doors stay put, so the seat never loses track of them.
bool keeps_its_handle(ThingKind kind) {
  return kind == ThingKind::scene || kind == ThingKind::door;
}

void rename(World& world, SeatId seat_id, std::vector<Met> met) {
  std::vector<NamingId> lost;
  std::ranges::sort(met, {}, &Met::thing);
  for (const Naming& naming : world.of<Naming>(seat_id)) {
    const Thing thing = naming.id.thing;
    if (!keeps_its_handle(thing.kind) && !std::ranges::binary_search(met, thing, {}, &Met::thing)) {
      lost.push_back(naming.id);
    }
  }
  for (const NamingId& id : lost) world.erase<Naming>(id);

  const auto is_named = [&](const Met& one) { return world.find<Naming>({seat_id, one.thing}); };
  std::erase_if(met, is_named);
  std::ranges::stable_sort(met, {}, [](const Met& one) {
    return std::tie(one.thing.kind, one.place, one.extent, one.name);
  });
  for (const Met& one : met) {
    if (is_named(one) != nullptr) continue;
    Seat seat = world.get<Seat>(seat_id);
    world.put(Naming{{seat_id, one.thing}, Handle{++seat.handles_given}});
    world.put(std::move(seat));
  }
}

}  // namespace

void give_handles(World& world, const Game& game, const Changes& changes, bool everything_changed) {
  everything_changed = everything_changed || !changes.of<Seat>().empty();
  for (const Seat& record : world.all<Seat>()) {
    if (record.role == Role::dm) continue;
    const Viewpoint seat{game, record.id};
    const auto any_of_its = [&](const auto& changed, auto owner) {
      return std::ranges::any_of(
          changed, [&](const auto& entry) { return seat.looks_through(entry.first.*owner); });
    };
    const bool new_places =
        everything_changed || any_of_its(changes.of<KnownDoor>(), &KnownDoorId::creature);
    if (!new_places && changes.of<Action>().empty() && changes.of<Entry>().empty() &&
        changes.of<Drawing>().empty() && changes.of<Fixture>().empty() &&
        changes.of<Handout>().empty() &&
        !any_of_its(changes.of<KnownFixture>(), &KnownFixtureId::creature) &&
        !any_of_its(changes.of<Notice>(), &Pair::viewer) &&
        !any_of_its(changes.of<LastKnown>(), &Pair::viewer)) {
      continue;
    }
    std::vector<Met> met;
    add_creatures(seat, met);
    add_tabletop(seat, met);
    if (new_places) add_places(seat, met);
    rename(world, record.id, std::move(met));
  }
}

}  // namespace earshot
