#include "engine/perception/scene_watch.hpp"

#include <stdexcept>

#include "engine/geometry/shape.hpp"
#include "engine/perception/explored.hpp"
#include "engine/perception/exploring.hpp"

namespace earshot {
namespace {

/// What it takes to pass a watcher over, packed so that hundreds are quick to scan.
struct Outline {
  CreatureId id;
  Box box;
  Box surroundings;
  const Watcher* watcher;
};

/// Whether the viewer has noticed the target, or the DM has ruled on the pair.
bool has_dealings(const World& world, const Outline& viewer, const Outline& target) {
  return world.find<Notice>({viewer.id, target.id}) != nullptr ||
         viewer.watcher->creature().overrulings.contains(target.id);
}

bool is_relit(const Outline& one, const Lighting::Relit& relit) {
  if (!relit.bounds || !relit.bounds->touches(one.box)) return false;
  const Creature& creature = one.watcher->creature();
  if (creature.stance.elevation > 0_ft) {
    return std::ranges::any_of(relit.air,
                               [&](const Box& box) { return box.touches(creature.box()); });
  }
  const auto has_changed = [&](Square square) {
    return std::ranges::binary_search(relit.squares, square);
  };
  return std::ranges::any_of(creature.space().squares(), has_changed) ||
         (creature.stance.peek && has_changed(*creature.stance.peek));
}

void note_differences(CreatureId viewer, const Sight& a, const Sight& b, Stirred& stirred) {
  for (const auto& [chunk, seen] : a.chunks()) {
    const auto other = b.chunks().find(chunk);
    if (other == b.chunks().end() || other->second != seen) stirred.sight.emplace(viewer, chunk);
  }
}

Box bounds(const Wall& wall) {
  return box_around(wall.from, wall.to);
}

Box bounds(const Area& area) {
  return box_around(area.shape);
}

/// Where walls or areas were and are, with the squares whose points they may move.
template <class Obstacle>
std::vector<Box> places_of(const Changes& changes, SceneId scene) {
  std::vector<Box> boxes;
  for (const auto& [id, change] : changes.of<Obstacle>()) {
    for (const auto& obstacle : {change.before, change.after}) {
      if (obstacle && obstacle->scene == scene) {
        boxes.push_back(bounds(*obstacle).grown(units_per_square));
      }
    }
  }
  return boxes;
}

template <class Obstacle, class Index>
void update(Index& index, const Changes& changes, SceneId scene) {
  for (const auto& [id, change] : changes.of<Obstacle>()) {
    index.erase(id);
    if (change.after && change.after->scene == scene) index.put(change.after);
  }
}

}  // namespace

SceneWatch::SceneWatch(const World& world, const Rules& rules, SceneId scene)
    : stage_{world.get<Scene>(scene), rules} {
  for (const Wall& wall : world.all<Wall>()) {
    if (wall.scene == scene) stage_.walls.put(world.version<Wall>(wall.id));
  }
  for (const Area& area : world.all<Area>()) {
    if (area.scene == scene) stage_.areas.put(world.version<Area>(area.id));
  }
  for (const Light& light : world.all<Light>()) {
    if (light.scene == scene) stage_.lighting.set(light.id, lamp_of(light, rules));
  }
  for (const Creature& creature : world.all<Creature>()) {
    if (creature.scene != scene) continue;
    stage_.lighting.set(creature.id, lamp_of(creature, rules));
    watch_with(world, creature.id);
  }
  stage_.lighting.take_changes();
}

void SceneWatch::catch_up(World& world, const Changes& changes, const Occasion& occasion,
                          Stirred& stirred) {
  Unsettled unsettled;
  take_in_creatures(world, changes, unsettled);
  take_in_fog(world, changes, unsettled);
  take_in_obstacles(world, changes, unsettled, stirred);
  take_in_lights(changes);
  if (!std::exchange(judged_, true)) {
    for (const auto& [id, watcher] : watchers_) unsettled.try_emplace(id);
    stirred.everything = true;
  }
  if (occasion.hider && watchers_.contains(*occasion.hider)) unsettled.try_emplace(*occasion.hider);

  const Lighting::Relit relit = stage_.lighting.take_changes();
  stirred.lamps = stirred.lamps || !relit.air.empty();
  for (const Square square : relit.squares)
    stirred.light.emplace(stage_.scene.id, chunk_of(square));

  std::vector<Pair> pairs = pairs_to_judge(world, unsettled, relit);
  std::ranges::copy_if(occasion.found, std::back_inserter(pairs),
                       [&](const Pair& pair) { return watchers_.contains(pair.viewer); });
  std::ranges::sort(pairs);
  pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
  for (const auto& [viewer, target] : pairs) {
    take_notice(world, watchers_.at(viewer), watchers_.at(target).creature(), occasion, changes);
  }
  update_sights(world, unsettled, relit, stirred);

  const bool concerns_all = !relit.squares.empty() || !changes.of<Fixture>().empty();
  for (const auto& [id, watcher] : watchers_) {
    if (watcher.creature().explores() && (concerns_all || unsettled.contains(id)))
      notice_changes(world, world, watcher);
  }
}

void SceneWatch::watch_with(const World& world, CreatureId creature) {
  // Its squares index the scene's grids, and an imported table's undo could put it anywhere.
  if (!squares_of(stage_.scene.size).contains(world.get<Creature>(creature).stance.at))
    throw std::out_of_range{"A creature is off the map."};
  std::optional<CellSet> revealed;
  if (stage_.scene.simple && !stage_.scene.is_stage() && world.get<Creature>(creature).explores()) {
    revealed = explored_by(world, creature, stage_.scene.id);
  }
  watchers_.try_emplace(creature, stage_, world.version<Creature>(creature), std::move(revealed));
}

void SceneWatch::unsettle(const World& world, CreatureId creature, Unsettled& unsettled) {
  auto old = watchers_.extract(creature);
  unsettled.try_emplace(creature, old ? old.mapped().take_sight() : std::nullopt);
  watch_with(world, creature);
}

/// Only the DM's brush gets here: what creatures explore for themselves is not taken in again.
void SceneWatch::take_in_fog(const World& world, const Changes& changes, Unsettled& unsettled) {
  const auto look_again = [&](const auto& memories) {
    for (const auto& [id, change] : memories) {
      if (id.scene == stage_.scene.id && watchers_.contains(id.creature) &&
          !unsettled.contains(id.creature)) {
        unsettle(world, id.creature, unsettled);
      }
    }
  };
  look_again(changes.of<ExploredGround>());
  look_again(changes.of<ExploredWalls>());
}

void SceneWatch::take_in_creatures(const World& world, const Changes& changes,
                                   Unsettled& unsettled) {
  for (const auto& [id, change] : changes.of<Creature>()) {
    const bool here = change.after && change.after->scene == stage_.scene.id;
    stage_.lighting.set(id, here ? lamp_of(*change.after, *stage_.rules) : std::nullopt);
    if (here) {
      unsettle(world, id, unsettled);
    } else {
      watchers_.erase(id);
    }
  }
}

void SceneWatch::take_in_obstacles(const World& world, const Changes& changes, Unsettled& unsettled,
                                   Stirred& stirred) {
  const Scene& scene = stage_.scene;
  std::vector<Box> changed = places_of<Wall>(changes, scene.id);
  for (const Box& box : places_of<Area>(changes, scene.id)) {
    changed.push_back(box);
    for (const Chunk chunk : chunks_of(squares_touching(box, scene.size))) {
      stirred.light.emplace(scene.id, chunk);
    }
  }
  if (changed.empty()) return;

  std::vector<CreatureId> affected;
  for (const auto& entry : watchers_) {
    const auto matters = [&watcher = entry.second](const Box& box) {
      return watcher.surroundings().touches(box) || watcher.vantage().may_see(box);
    };
    if (!judged_ || scene.simple || std::ranges::any_of(changed, matters))
      affected.push_back(entry.first);
  }
  update<Wall>(stage_.walls, changes, scene.id);
  update<Area>(stage_.areas, changes, scene.id);
  for (const CreatureId id : affected) unsettle(world, id, unsettled);
  stage_.lighting.reshine(changed);
}

void SceneWatch::take_in_lights(const Changes& changes) {
  for (const auto& [id, change] : changes.of<Light>()) {
    const bool here = change.after && change.after->scene == stage_.scene.id;
    stage_.lighting.set(id, here ? lamp_of(*change.after, *stage_.rules) : std::nullopt);
  }
}

std::vector<Pair> SceneWatch::pairs_to_judge(const World& world, const Unsettled& unsettled,
                                             const Lighting::Relit& relit) const {
  if (unsettled.empty() && !relit.bounds) return {};
  std::vector<Outline> everyone;
  everyone.reserve(watchers_.size());
  for (const auto& [id, watcher] : watchers_)
    everyone.push_back({id, watcher.box(), watcher.surroundings(), &watcher});

  std::vector<Pair> pairs;
  for (const Outline& one : everyone) {
    const bool is_unsettled = unsettled.contains(one.id);
    if (!is_unsettled && !is_relit(one, relit)) continue;
    for (const Outline& other : everyone) {
      if (other.id == one.id) continue;
      const bool in_touch = stage_.scene.simple || one.surroundings.touches(other.box) ||
                            other.surroundings.touches(one.box) ||
                            one.watcher->vantage().may_see(other.box);
      // New light on a creature changes nothing for those who are out of touch with it.
      if (in_touch || (is_unsettled && has_dealings(world, other, one)))
        pairs.push_back({other.id, one.id});
      if (is_unsettled && (in_touch || has_dealings(world, one, other)))
        pairs.push_back({one.id, other.id});
    }
  }
  return pairs;
}

void SceneWatch::update_sights(World& world, const Unsettled& unsettled,
                               const Lighting::Relit& relit, Stirred& stirred) {
  for (auto& [id, watcher] : watchers_) {
    const auto former = unsettled.find(id);
    if (former == unsettled.end() && relit.squares.empty()) continue;
    if (!watcher.creature().explores()) {
      watcher.take_sight();  // It is worked out again if anyone asks.
      continue;
    }
    std::vector<Square> changed = watcher.look_again(relit.squares);
    if (former != unsettled.end() && former->second) {
      note_differences(id, *former->second, watcher.sight(), stirred);
      note_differences(id, watcher.sight(), *former->second, stirred);
    } else {
      for (const Square square : changed) stirred.sight.emplace(id, chunk_of(square));
    }
    if (former != unsettled.end()) changed = watcher.sight().squares(stage_.scene.size);
    explore(world, watcher, changed);
  }
}

}  // namespace earshot
