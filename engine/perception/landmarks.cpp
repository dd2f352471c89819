#include "engine/perception/landmarks.hpp"

namespace earshot {
namespace {

/// A door that it knew as an ordinary one never becomes a secret to it.
protocol::DoorInfo look_of(const Wall& door, const KnownDoor* known) {
  return {.from = door.from,
          .to = door.to,
          .state = door.is_open() ? DoorState::open : DoorState::closed,
          .secret = door.kind == WallKind::secret_door && (known == nullptr || known->look.secret),
          .broken = door.shows_broken()};
}

}  // namespace

bool door_is_news(const World& world, CreatureId creature, const Wall& door) {
  if (!door.is_door()) return false;
  const auto* known = world.find<KnownDoor>({creature, door.id});
  // One that the DM has moved away is another door.
  if (known == nullptr || !contact({known->look.from, known->look.to}, door.segment()))
    return door.kind != WallKind::secret_door || door.is_open();
  return known->covered || known->look != look_of(door, known);
}

void learn_of_door(World& world, CreatureId creature, const Wall& door) {
  const KnownDoorId id{creature, door.id};
  world.put(
      KnownDoor{id, door.scene, look_of(door, world.find<KnownDoor>(id)), world.next_id<Moment>()});
}

void learn_of_fixture(World& world, CreatureId creature, const Fixture& fixture) {
  world.put(KnownFixture{
      {creature, fixture.id}, fixture.scene, fixture.at, fixture.look, world.next_id<Moment>()});
}

void remember_fixtures(const World& truth, World& memory, CreatureId keeper, SceneId scene,
                       const Sees& sees, const std::function<bool(const Fixture&)>& finds) {
  for (const Fixture& fixture : truth.all<Fixture>()) {
    if (fixture.scene != scene || fixture.veiled || !sees(fixture.at)) continue;
    const auto* known = memory.find<KnownFixture>({keeper, fixture.id});
    const bool is_known = known != nullptr && known->at == fixture.at;
    if (is_known ? known->look != fixture.look
                 : (!fixture.must_be_found() && !fixture.body) || finds(fixture))
      learn_of_fixture(memory, keeper, fixture);
  }
}

void forget_doors_that_went(const World& truth, World& memory, CreatureId keeper, SceneId scene,
                            const std::function<bool(const Wall&)>& sees) {
  std::vector<KnownDoorId> gone;
  for (const KnownDoor& known : memory.of<KnownDoor>(keeper)) {
    if (known.scene != scene) continue;
    const auto* wall = truth.find<Wall>(known.id.door);
    const bool stands = wall != nullptr && wall->is_door() && wall->from == known.look.from &&
                        wall->to == known.look.to;
    if (!stands && sees({.from = known.look.from, .to = known.look.to})) gone.push_back(known.id);
  }
  for (const KnownDoorId& id : gone) memory.erase<KnownDoor>(id);
}

void forget_fixtures_that_went(const World& truth, World& memory, CreatureId keeper, SceneId scene,
                               const Sees& sees) {
  std::vector<KnownFixtureId> gone;
  for (const KnownFixture& known : memory.of<KnownFixture>(keeper)) {
    if (known.scene != scene) continue;
    const auto* fixture = truth.find<Fixture>(known.id.fixture);
    if ((fixture == nullptr || fixture->veiled || fixture->at != known.at) && sees(known.at))
      gone.push_back(known.id);
  }
  for (const KnownFixtureId& id : gone) memory.erase<KnownFixture>(id);
}

void inherit_landmarks(World& world, CreatureId heir, CreatureId giver) {
  for (const KnownDoor& door : legacy<KnownDoor>(world, heir, giver)) {
    const auto* known = world.find<KnownDoor>(door.id);
    if (known == nullptr ||
        std::pair{!door.covered, door.since} > std::pair{!known->covered, known->since}) {
      world.put(door);
    }
  }
  for (const KnownFixture& fixture : legacy<KnownFixture>(world, heir, giver)) {
    const auto* known = world.find<KnownFixture>(fixture.id);
    if (known == nullptr || fixture.since > known->since) world.put(fixture);
  }
}

}  // namespace earshot
