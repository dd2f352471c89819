#include "engine/commands/checks.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/commands/map_checks.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

/// `scene` is absent where any scene's will do.
Result<const Wall*> wall_named(const Play& play, Handle handle, std::optional<SceneId> scene) {
  const auto* wall = play.actor().named<Wall>(ThingKind::door, handle);
  if (wall == nullptr || (scene && wall->scene != scene))
    return refuse("That wall is no longer there.");
  return wall;
}

Result<Wall> edited(Wall wall, const protocol::WallEdit& edit, MapSize map) {
  if (edit.by) {
    const int farthest = limits::map_side * units_per_square;
    if (!Box{}.grown(farthest).contains(*edit.by)) return refuse("A wall is off the map.");
    for (Point* end : {&wall.from, &wall.to}) *end = {end->x + edit.by->x, end->y + edit.by->y};
  }
  wall.from = edit.from.value_or(wall.from);
  wall.to = edit.to.value_or(wall.to);
  wall.kind = edit.kind.value_or(wall.kind);
  wall.properties =
      edit.properties.value_or(edit.kind ? properties_of(wall.kind) : wall.properties);
  wall.door = edit.door.value_or(wall.is_door() ? wall.door : DoorState::closed);
  wall.dc = edit.dc.value_or(wall.dc);
  return check_wall(wall, map).map([&] { return wall; });
}

std::string label_of(const protocol::EditWalls& command) {
  const bool only_adds = command.change.empty() && command.remove.empty();
  const bool only_removes = command.change.empty() && command.add.empty();
  if (only_adds) return command.add.size() == 1 ? "drawing a wall" : "drawing walls";
  if (only_removes) return command.remove.size() == 1 ? "removing a wall" : "removing walls";
  return "the change to the walls";
}

/// Writes the changes to walls that exist, and gives those that are new.
Result<std::vector<Wall>> apply(Play& play, const protocol::EditWalls& command,
                                const Scene& scene) {
  std::vector<Wall> added;
  for (const protocol::WallDraft& draft : command.add) {
    added.push_back(wall_from(draft));
    if (const auto valid = check_wall(added.back(), scene.size); !valid) return refusal_of(valid);
  }
  for (const protocol::WallEdit& edit : command.change) {
    for (const Handle handle : edit.walls) {
      const auto wall =
          wall_named(play, handle, edit.copy ? std::nullopt : std::optional{scene.id})
              .and_then([&](const Wall* before) { return edited(*before, edit, scene.size); });
      if (!wall) return refusal_of(wall);
      if (edit.copy) {
        added.push_back(*wall);
      } else {
        play.world().put(*wall);
      }
    }
  }
  for (const Handle handle : command.remove) {
    const auto wall = wall_named(play, handle, scene.id);
    if (!wall) return refusal_of(wall);
    play.world().erase<Wall>((*wall)->id);
  }
  return added;
}

}  // namespace

Wall wall_from(const protocol::WallDraft& draft) {
  return {.from = draft.from,
          .to = draft.to,
          .kind = draft.kind,
          .properties = draft.properties.value_or(properties_of(draft.kind)),
          .door = draft.door.value_or(DoorState::closed),
          .dc = draft.dc.value_or(usual_secret_door_dc)};
}

Result<> check_wall(const Wall& wall, MapSize map) {
  if (wall.from == wall.to) return refuse("A wall has no length.");
  if (!wall.is_door() && wall.door != DoorState::closed) {
    return refuse("Only a door can be open or locked.");
  }
  const WallProperties& properties = wall.properties;
  for (const Barrier& barrier : {properties.sight, properties.light, properties.cover}) {
    for (const auto distance : {barrier.passes_within, barrier.passes_beyond}) {
      if (auto valid = check_range(distance.value_or(0_ft), "A wall's distance"); !valid)
        return valid;
    }
  }
  return check_all({check_on_map(wall.from, map, "A wall"), check_on_map(wall.to, map, "A wall"),
                    check_range(properties.height.value_or(0_ft), "A wall's height"),
                    check_dc(wall.dc)});
}

Result<Reply> handle(Play& play, const protocol::EditWalls& command) {
  World& world = play.world();
  const auto found = play.actor().scene(command.scene);
  if (!found) return refusal_of(found);
  const Scene& scene = **found;
  if (scene.is_stage()) return refuse("A stage has no walls.");

  play.begin_deed(scene.id, label_of(command));
  auto added = apply(play, command, scene);
  if (!added) return refusal_of(added);
  if (added->size() + std::ranges::count(world.all<Wall>(), scene.id, &Wall::scene) >
      limits::walls_in_scene)
    return refuse("A scene can have at most {} walls.", limits::walls_in_scene);
  for (Wall& wall : *added) {
    wall.id = world.next_id<WallId>();
    wall.scene = scene.id;
    world.put(wall);
  }
  play.perceive({.stagecraft = true});
  return added->empty() ? Reply{} : made(added->front().id);
}

}  // namespace earshot
