#include "engine/state/world.hpp"

namespace earshot {

World::World() = default;
World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

// The key is a copy, as it may belong to the row that goes.
template <class Record>
// NOLINTNEXTLINE(performance-unnecessary-value-param)
void World::set(Key<Record> key, Version<Record> version) {
  const Change<Record> change{this->version<Record>(key), std::move(version)};
  if (same(change.before, change.after)) return;

  auto& records = std::get<Rows<Record>>(rows_);
  if (change.after) {
    records[key] = change.after;
  } else {
    records.erase(key);
  }
  if (change.before) replaced_.push_back(change.before);
  changes_.add(change);
  recent_.add(change);
}

template void World::set(Only, Version<Settings>);
template void World::set(SceneId, Version<Scene>);
template void World::set(WallId, Version<Wall>);
template void World::set(LightId, Version<Light>);
template void World::set(AreaId, Version<Area>);
template void World::set(CreatureId, Version<Creature>);
template void World::set(ActionId, Version<Action>);
template void World::set(Pair, Version<Notice>);
template void World::set(Pair, Version<LastKnown>);
template void World::set(ExploredId, Version<ExploredGround>);
template void World::set(ExploredId, Version<ExploredWalls>);
template void World::set(KnownDoorId, Version<KnownDoor>);
template void World::set(CopyId, Version<Copy>);
template void World::set(CreatureId, Version<Profile>);
template void World::set(EntryId, Version<Entry>);
template void World::set(SceneId, Version<Fight>);
template void World::set(CastingId, Version<Casting>);
template void World::set(FixtureId, Version<Fixture>);
template void World::set(KnownFixtureId, Version<KnownFixture>);
template void World::set(DrawingId, Version<Drawing>);
template void World::set(HandoutId, Version<Handout>);
template void World::set(std::string, Version<Upload>);
template void World::set(Only, Version<Clock>);
template void World::set(Only, Version<Road>);
template void World::set(Only, Version<Stash>);
template void World::set(Only, Version<Counter>);
template void World::set(Only, Version<Pause>);
template void World::set(SeatId, Version<Seat>);
template void World::set(NamingId, Version<Naming>);
template void World::set(Numbered, Version<Told>);
template void World::set(Numbered, Version<Receipt>);
template void World::set(DeedId, Version<Deed>);

const Changes& World::changes() const {
  return changes_;
}

Changes World::take_changes() {
  replaced_.clear();
  recent_ = {};
  return std::exchange(changes_, {});
}

Changes World::take_recent_changes() {
  return std::exchange(recent_, {});
}

void World::revert(const Changes& changes) {
  changes.for_each([this](const auto& change) { set(change.latest().id, change.before); });
  take_changes();
}

}  // namespace earshot
