#include "engine/perception/explored.hpp"

#include <bitset>
#include <span>

#include "engine/scene/strokes.hpp"

namespace earshot {
namespace {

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

void remember_chunk(World& world, const ExploredId& id, const ChunkCells& cells,
                    const WallIndex& walls, const Sees& sees) {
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

}  // namespace

void remember_ground(World& world, CreatureId keeper, SceneId scene, const CellSet& cells,
                     const WallIndex& walls, const Sees& sees) {
  for (const auto& [chunk, seen] : cells.chunks())
    remember_chunk(world, {keeper, scene, chunk}, seen, walls, sees);
}

CellSet forget_ground(World& world, CreatureId keeper, SceneId scene, const CellSet& cells) {
  for (const auto& [chunk, covered] : cells.chunks()) {
    change_ground(world, {keeper, scene, chunk}, covered,
                  [](CellMask known, CellMask lost) { return known & ~lost; });
  }

  CellSet left = explored_by(world, keeper, scene);
  std::vector<ExploredWalls> memories;
  std::ranges::copy_if(world.of<ExploredWalls>(keeper), std::back_inserter(memories),
                       [&](const ExploredWalls& walls) { return walls.id.scene == scene; });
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
  return left;
}

void inherit_ground(World& world, CreatureId heir, CreatureId giver) {
  for (const ExploredGround& ground : legacy<ExploredGround>(world, heir, giver)) {
    change_ground(world, ground.id, ground.cells, std::bit_or{});
  }
  for (const ExploredWalls& walls : legacy<ExploredWalls>(world, heir, giver)) {
    auto memory = memory_of<ExploredWalls>(world, walls.id);
    add_strokes(memory.strokes, walls.strokes);
    keep(world, std::move(memory));
  }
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

}  // namespace earshot
