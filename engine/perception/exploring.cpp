#include "engine/perception/exploring.hpp"

#include "engine/perception/awareness.hpp"
#include "engine/perception/explored.hpp"
#include "engine/perception/landmarks.hpp"
#include "engine/scene/strokes.hpp"

namespace earshot {
namespace {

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

}  // namespace

void explore(World& world, const Watcher& explorer, const std::vector<Square>& squares) {
  const Creature& self = explorer.creature();
  const WallIndex& walls = explorer.stage().walls;
  CellSet seen;
  for (const Square square : squares) {
    const CellMask cells = explorer.sight().at(square).cells;
    if (cells == 0) continue;
    seen.add(square, cells);
    for (const Wall* wall : walls.at(square)) {
      if (door_is_news(world, self.id, *wall) && explorer.sees(*wall))
        learn_of_door(world, self.id, *wall);
    }
  }
  remember_ground(world, self.id, self.scene, seen, walls,
                  [&](Point point) { return explorer.sees(point); });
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

void reveal(World& world, CreatureId keeper, const Stage& stage, const CellSet& cells) {
  const Sees is_revealed = [&](Point point) { return cells.contains(point); };
  remember_ground(world, keeper, stage.scene.id, cells, stage.walls, is_revealed);
  for (const Wall& wall : world.all<Wall>()) {
    if (wall.scene == stage.scene.id && door_is_news(world, keeper, wall) &&
        lies_on(cells, wall, stage.scene.size)) {
      learn_of_door(world, keeper, wall);
    }
  }
  forget_doors_that_went(world, world, keeper, stage.scene.id,
                         [&](const Wall& door) { return lies_on(cells, door, stage.scene.size); });
  forget_fixtures_that_went(world, world, keeper, stage.scene.id, is_revealed);
  remember_fixtures(world, world, keeper, stage.scene.id, is_revealed,
                    [](const Fixture& fixture) { return fixture.body.has_value(); });
}

void cover(World& world, CreatureId keeper, const Stage& stage, const CellSet& cells) {
  const Scene& scene = stage.scene;
  const CellSet left = forget_ground(world, keeper, scene.id, cells);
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

void inherit(World& world, CreatureId heir, CreatureId giver) {
  inherit_ground(world, heir, giver);
  inherit_landmarks(world, heir, giver);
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
