#include "engine/perception/exploring.hpp"

#include <bitset>
#include <functional>
#include <span>

#include "engine/perception/awareness.hpp"
#include "engine/scene/strokes.hpp"

namespace earshot {
namespace {

using Sees = std::function<bool(Point)>;

/// The record as it is, or an empty one.
template <class Record>
Record memory_of(const World& world, const ExploredId& id) {
  const auto* known = world.find<Record>(id);
  return known != nullptr ? *known : Record{id};
}

void keep(World& world, ExploredGround ground) {
  if (std::ranges::any_of(ground.cells, [](CellMask cells) { return cells != 0; })) {
    world.put(std::move(ground));
  } else {
    world.erase<ExploredGround>(ground.id);
  }
}

void keep(World& world, ExploredWalls walls) {
  std::erase_if(walls.strokes, [](const SeenStroke& seen) { return seen.parts == 0; });
  if (walls.strokes.empty()) {
    world.erase<ExploredWalls>(walls.id);
  } else {
    world.put(std::move(walls));
  }
}

/// Combines what is remembered of each square of a chunk with `cells`.
template <class Combine>
void change_ground(World& world, const ExploredId& id, std::span<const CellMask> cells,
                   Combine combine) {
  auto ground = memory_of<ExploredGround>(world, id);
  std::ranges::transform(ground.cells, cells, ground.cells.begin(), combine);
  keep(world, std::move(ground));
}

/// What is in sight is remembered as it is now, and the rest stays as it was last seen.
void remember_strokes(std::vector<SeenStroke>& memory, const WallIndex& walls, Square square,
                      const Sees& sees) {
  std::vector<Stroke> unknown = strokes_in(square, walls);
  for (SeenStroke& known : memory) {
    if (known.square != square) continue;
    if (std::erase(unknown, known.stroke) > 0) {
      known.parts |= parts_seen(square, known.stroke, static_cast<Parts>(~known.parts), sees);
    } else {
      known.parts ^= parts_seen(square, known.stroke, known.parts, sees);
    }
  }
  for (const Stroke& stroke : unknown) {
    memory.push_back({square, stroke, parts_seen(square, stroke, all_parts, sees)});
  }
}

/// Remembers the cells of one chunk, with the walls on their squares.
void remember(World& world, const ExploredId& id, const ChunkCells& cells, const WallIndex& walls,
              const Sees& sees) {
  change_ground(world, id, cells, std::bit_or{});
  auto memory = memory_of<ExploredWalls>(world, id);
  std::bitset<squares_per_chunk> has_strokes;
  for (const SeenStroke& known : memory.strokes) {
    if (squares_of(id.chunk, walls.size()).contains(known.square))
      has_strokes.set(index_in_chunk(known.square));
  }
  for (const Square square : squares_of(id.chunk, walls.size())) {
    const std::size_t index = index_in_chunk(square);
    if (cells.at(index) != 0 && (has_strokes[index] || !walls.at(square).empty()))
      remember_strokes(memory.strokes, walls, square, sees);
  }
  keep(world, std::move(memory));
}

bool lies_on(const CellSet& cells, const Wall& wall, MapSize map) {
  bool found = false;
  for_each_square_along(wall.segment(), map, [&](Square square) {
    const auto stroke = found || cells.at(square) == 0 ? std::nullopt : stroke_in(square, wall);
    if (stroke)
      found = parts_seen(square, *stroke, all_parts,
                         [&](Point point) { return cells.contains(point); }) != 0;
  });
  return found;
}

/// A door that it knew as an ordinary one never becomes a secret to it.
protocol::DoorInfo look_of(const Wall& door, const KnownDoor* known) {
  return {.from = door.from,
          .to = door.to,
          .state = door.is_open() ? DoorState::open : DoorState::closed,
          .secret = door.kind == WallKind::secret_door && (known == nullptr || known->look.secret),
          .broken = door.shows_broken()};
}

/// Whether seeing the door would tell the creature anything.
bool is_news(const World& world, CreatureId creature, const Wall& door) {
  if (!door.is_door()) return false;
  const auto* known = world.find<KnownDoor>({creature, door.id});
  // One that the DM has moved away is another door.
  if (known == nullptr || !contact({known->look.from, known->look.to}, door.segment()))
    return door.kind != WallKind::secret_door || door.is_open();
  return known->covered || known->look != look_of(door, known);
}

/// Those who stop believing in a thing when this creature sees that it has gone.
std::vector<CreatureId> confidants_of(const World& world, const Creature& self,
                                      const Rules& rules) {
  std::vector<CreatureId> confidants{self.id};
  if (!rules.party_shares_sight || !self.is_with_party()) return confidants;
  for (const Creature& member : world.all<Creature>()) {
    if (member.id != self.id && member.is_with_party()) confidants.push_back(member.id);
  }
  return confidants;
}

/// Forgets each door that the DM has since taken from a place that is in sight.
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

/// A hidden trap or a body is remembered only by one that has found it, or `finds` it now.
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

}  // namespace

void learn_of_door(World& world, CreatureId creature, const Wall& door) {
  const KnownDoorId id{creature, door.id};
  world.put(
      KnownDoor{id, door.scene, look_of(door, world.find<KnownDoor>(id)), world.next_id<Moment>()});
}

void learn_of_fixture(World& world, CreatureId creature, const Fixture& fixture) {
  world.put(KnownFixture{
      {creature, fixture.id}, fixture.scene, fixture.at, fixture.look, world.next_id<Moment>()});
}

void explore(World& world, const Watcher& explorer, const std::vector<Square>& squares) {
  const Creature& self = explorer.creature();
  const WallIndex& walls = explorer.stage().walls;
  CellSet seen;
  for (const Square square : squares) {
    const CellMask cells = explorer.sight().at(square).cells;
    if (cells == 0) continue;
    seen.add(square, cells);
    for (const Wall* wall : walls.at(square)) {
      if (is_news(world, self.id, *wall) && explorer.sees(*wall))
        learn_of_door(world, self.id, *wall);
    }
  }
  for (const auto& [chunk, cells] : seen.chunks()) {
    remember(world, {self.id, self.scene, chunk}, cells, walls,
             [&](Point point) { return explorer.sees(point); });
  }
}

void notice_changes(const World& truth, World& memory, const Watcher& explorer) {
  const Creature& self = explorer.creature();
  const Sees sees = [&](Point point) {
    return (explorer.sight().at(square_at(point, explorer.stage().scene.size)).cells &
            cell_at(point)) != 0;
  };
  for (const CreatureId keeper : confidants_of(truth, self, *explorer.stage().rules)) {
    forget_doors_that_went(truth, memory, keeper, self.scene,
                           [&](const Wall& door) { return explorer.sees(door); });
    forget_fixtures_that_went(truth, memory, keeper, self.scene, sees);
  }
  remember_fixtures(truth, memory, self.id, self.scene, sees, [&](const Fixture& fixture) {
    if (!fixture.body) return notices_trap(explorer, fixture);
    // To feel it in the dark is not to learn whose it is.
    const auto* notice = truth.find<Notice>({self.id, *fixture.body});
    return notice != nullptr && notice->awareness == Awareness::seen;
  });
}

CellSet explored_by(const World& world, CreatureId creature, SceneId scene) {
  CellSet explored;
  for (const ExploredGround& ground : world.of<ExploredGround>(creature)) {
    if (ground.id.scene != scene) continue;
    ChunkCells cells{};
    std::ranges::copy_n(ground.cells.begin(), squares_per_chunk, cells.begin());
    explored.add(ground.id.chunk, cells);
  }
  return explored;
}

void reveal(World& world, CreatureId keeper, const Stage& stage, const CellSet& cells) {
  for (const auto& [chunk, revealed] : cells.chunks()) {
    remember(world, {keeper, stage.scene.id, chunk}, revealed, stage.walls,
             [&](Point point) { return cells.contains(point); });
  }
  for (const Wall& wall : world.all<Wall>()) {
    if (wall.scene == stage.scene.id && is_news(world, keeper, wall) &&
        lies_on(cells, wall, stage.scene.size)) {
      learn_of_door(world, keeper, wall);
    }
  }
  forget_doors_that_went(world, world, keeper, stage.scene.id,
                         [&](const Wall& door) { return lies_on(cells, door, stage.scene.size); });
  const Sees is_revealed = [&](Point point) { return cells.contains(point); };
  forget_fixtures_that_went(world, world, keeper, stage.scene.id, is_revealed);
  remember_fixtures(world, world, keeper, stage.scene.id, is_revealed,
                    [](const Fixture& fixture) { return fixture.body.has_value(); });
}

void cover(World& world, CreatureId keeper, const Stage& stage, const CellSet& cells) {
  const Scene& scene = stage.scene;
  for (const auto& [chunk, covered] : cells.chunks()) {
    change_ground(world, {keeper, scene.id, chunk}, covered,
                  [](CellMask known, CellMask lost) { return known & ~lost; });
  }

  const CellSet left = explored_by(world, keeper, scene.id);
  std::vector<ExploredWalls> memories;
  std::ranges::copy_if(world.of<ExploredWalls>(keeper), std::back_inserter(memories),
                       [&](const ExploredWalls& walls) { return walls.id.scene == scene.id; });
  for (ExploredWalls& walls : memories) {
    for (auto& [square, stroke, parts] : walls.strokes) {
      const Parts touched =
          parts_seen(square, stroke, parts, [&](Point point) { return cells.contains(point); });
      parts ^= touched;
      parts |=
          parts_seen(square, stroke, touched, [&](Point point) { return left.contains(point); });
    }
    keep(world, std::move(walls));
  }
  for (KnownDoor door : world.of<KnownDoor>(keeper)) {
    const Wall as_known{.from = door.look.from, .to = door.look.to};
    if (door.scene == scene.id && lies_on(cells, as_known, scene.size) &&
        !lies_on(left, as_known, scene.size)) {
      door.covered = true;
      world.put(door);
    }
  }
  world.erase_if<KnownFixture>([&](const KnownFixture& known) {
    return known.id.creature == keeper && known.scene == scene.id && cells.contains(known.at);
  });
  world.erase_if<LastKnown>([&](const LastKnown& marker) {
    return marker.id.viewer == keeper && marker.scene == scene.id && cells.touches(marker.space);
  });
}

void add_strokes(std::vector<SeenStroke>& memory, const std::vector<SeenStroke>& more) {
  for (const SeenStroke& seen : more) {
    const auto known = std::ranges::find_if(memory, [&](const SeenStroke& other) {
      return other.square == seen.square && other.stroke == seen.stroke;
    });
    if (known == memory.end()) {
      memory.push_back(seen);
    } else {
      known->parts |= seen.parts;
    }
  }
}

void inherit(World& world, CreatureId heir, CreatureId giver) {
  // Copied first, since the heir's new records may fall within the giver's range.
  const auto legacy = [&]<class Record>(std::type_identity<Record>) {
    const auto records = world.of<Record>(giver);
    std::vector<Record> copies{records.begin(), records.end()};
    for (Record& copy : copies) copy.id.creature = heir;
    return copies;
  };
  for (const ExploredGround& ground : legacy(std::type_identity<ExploredGround>{})) {
    change_ground(world, ground.id, ground.cells, std::bit_or{});
  }
  for (const ExploredWalls& walls : legacy(std::type_identity<ExploredWalls>{})) {
    auto memory = memory_of<ExploredWalls>(world, walls.id);
    add_strokes(memory.strokes, walls.strokes);
    keep(world, std::move(memory));
  }
  for (const KnownDoor& door : legacy(std::type_identity<KnownDoor>{})) {
    const auto* known = world.find<KnownDoor>(door.id);
    if (known == nullptr ||
        std::pair{!door.covered, door.since} > std::pair{!known->covered, known->since}) {
      world.put(door);
    }
  }
  for (const KnownFixture& fixture : legacy(std::type_identity<KnownFixture>{})) {
    const auto* known = world.find<KnownFixture>(fixture.id);
    if (known == nullptr || fixture.since > known->since) world.put(fixture);
  }
}

void forget_scene(World& world, SceneId scene) {
  const auto is_in_it = [&](const auto& record) { return record.scene == scene; };
  const auto shows_it = [&](const auto& record) { return record.id.scene == scene; };
  world.erase_if<KnownDoor>(is_in_it);
  world.erase_if<KnownFixture>(is_in_it);
  world.erase_if<LastKnown>(is_in_it);
  world.erase_if<ExploredGround>(shows_it);
  world.erase_if<ExploredWalls>(shows_it);
}

void forget_all(World& world, CreatureId creature) {
  const auto is_its = [&](const auto& record) { return record.id.creature == creature; };
  world.erase_if<ExploredGround>(is_its);
  world.erase_if<ExploredWalls>(is_its);
  world.erase_if<KnownDoor>(is_its);
  world.erase_if<KnownFixture>(is_its);
  world.erase_if<LastKnown>([&](const LastKnown& marker) { return marker.id.viewer == creature; });
}

}  // namespace earshot
