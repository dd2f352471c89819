#include "engine/perception/exploring.hpp"

#include <span>

#include "engine/scene/strokes.hpp"

namespace earshot {
namespace {

void remember_ground(World& world, const Watcher& explorer, const ExploredId& id,
                     std::span<const Square> squares) {
  const auto* known = world.find<ExploredGround>(id);
  ExploredGround ground = known != nullptr ? *known : ExploredGround{id};
  const SeenChunk& seen = explorer.sight().chunks().at(id.chunk);
  for (const Square square : squares) {
    ground.cells.at(index_in_chunk(square)) |= seen[index_in_chunk(square)].cells;
  }
  world.put(std::move(ground));
}

/// What is in sight is remembered as it is now, and the rest stays as it was last seen.
void remember_strokes(std::vector<SeenStroke>& memory, const Watcher& explorer, Square square) {
  const auto sees = [&](Point point) { return explorer.vantage().sees(point); };
  std::vector<Stroke> unknown = strokes_in(square, explorer.stage().walls);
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

void remember_walls(World& world, const Watcher& explorer, const ExploredId& id,
                    std::span<const Square> squares) {
  const auto* known = world.find<ExploredWalls>(id);
  ExploredWalls walls = known != nullptr ? *known : ExploredWalls{id};
  for (const Square square : squares) remember_strokes(walls.strokes, explorer, square);
  std::erase_if(walls.strokes, [](const SeenStroke& seen) { return seen.parts == 0; });
  if (known != nullptr || !walls.strokes.empty()) world.put(std::move(walls));
}

/// A door that it knew as an ordinary one never becomes a secret to it.
protocol::DoorInfo look_of(const Wall& door, const KnownDoor* known) {
  return {door.from, door.to, door.is_open() ? DoorState::open : DoorState::closed,
          door.kind == WallKind::secret_door && (known == nullptr || known->look.secret)};
}

void remember_door(World& world, const Watcher& explorer, const Wall& door) {
  const auto* known = world.find<KnownDoor>({explorer.creature().id, door.id});
  if (known == nullptr && door.kind == WallKind::secret_door && !door.is_open()) return;
  if ((known == nullptr || known->look != look_of(door, known)) && explorer.sees(door)) {
    learn_of_door(world, explorer.creature().id, door);
  }
}

}  // namespace

void learn_of_door(World& world, CreatureId creature, const Wall& door) {
  const KnownDoorId id{creature, door.id};
  world.put(
      KnownDoor{id, door.scene, look_of(door, world.find<KnownDoor>(id)), world.next_id<Moment>()});
}

void explore(World& world, const Watcher& explorer, std::vector<Square> squares) {
  std::erase_if(squares,
                [&](Square square) { return explorer.sight().at(square).shade == Shade::unseen; });
  std::ranges::stable_sort(squares, {}, chunk_of);
  for (auto first = squares.begin(); first != squares.end();) {
    const ExploredId id{explorer.creature().id, explorer.creature().scene, chunk_of(*first)};
    const auto last = std::ranges::upper_bound(first, squares.end(), id.chunk, {}, chunk_of);
    remember_ground(world, explorer, id, {first, last});
    remember_walls(world, explorer, id, {first, last});
    first = last;
  }
  for (const Square square : squares) {
    for (const Wall* wall : explorer.stage().walls.at(square)) {
      if (wall->is_door()) remember_door(world, explorer, *wall);
    }
  }
}

void forget_all(World& world, CreatureId creature) {
  const auto is_its = [&](const auto& record) { return record.id.creature == creature; };
  world.erase_if<ExploredGround>(is_its);
  world.erase_if<ExploredWalls>(is_its);
  world.erase_if<KnownDoor>(is_its);
  world.erase_if<LastKnown>([&](const LastKnown& marker) { return marker.id.viewer == creature; });
}

}  // namespace earshot
