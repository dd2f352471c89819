#include "engine/commands/checks.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/play/aftermath.hpp"
#include "engine/play/steps.hpp"
#include "protocol/limits.hpp"
#include "protocol/wall_kinds.hpp"

namespace earshot {
namespace {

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

Result<> check_draft(const protocol::SceneDraft& draft) {
  const auto [columns, rows] = draft.size;
  if (std::min(columns, rows) < 1 || std::max(columns, rows) > limits::map_side) {
    return refuse("A map has from 1 to {} squares a side.", limits::map_side);
  }
  if (columns * rows > limits::map_squares) {
    return refuse("A map has at most {} squares.", limits::map_squares);
  }
  if (draft.walls.size() > limits::walls_in_scene ||
      draft.lights.size() > limits::lights_in_scene) {
    return refuse("A scene can have at most {} walls and {} lights.", limits::walls_in_scene,
                  limits::lights_in_scene);
  }
  for (const auto& wall : draft.walls) {
    if (auto valid = check_wall(wall_from(wall), draft.size); !valid) return valid;
  }
  for (const auto& light : draft.lights) {
    if (auto valid = check_light(light, draft.size); !valid) return valid;
  }
  if (!draft.areas) return {};
  if (draft.areas->size() > limits::areas_in_scene)
    return refuse("A scene can have at most {} areas.", limits::areas_in_scene);
  for (const auto& area : *draft.areas) {
    if (auto valid = check_area(area, draft.size); !valid) return valid;
  }
  return {};
}

}  // namespace

void roll_for_scene(Play& play, const Rules& rules, Scene& scene) {
  for (const auto& [name, formula] : rules.scene_rolls) {
    if (scene.rolls.contains(name)) continue;
    scene.rolls[name] = static_cast<int>(play.roll(formula, scene.name, "scene").value().total);
  }
}

Result<Reply> add_scene(Play& play, const protocol::SceneDraft& draft,
                        const std::optional<std::string>& picture) {
  World& world = play.world();
  if (!play.actor().is_dm()) return refuse("Only the DM can do that.");
  if (world.size<Scene>() >= limits::scenes) {
    return refuse("A table can have at most {} scenes.", limits::scenes);
  }
  const auto name = checked_name(draft.name, "A scene's name");
  if (!name) return refusal_of(name);
  if (const auto valid = check_draft(draft); !valid) return refusal_of(valid);

  Scene scene{world.next_id<SceneId>(), *name, draft.size, draft.ambient, picture};
  scene.simple = picture && draft.walls.empty();
  play.begin_deed(scene.id, "adding " + scene.name);
  roll_for_scene(play, play.rules(), scene);
  world.put(scene);
  for (const auto& drafted : draft.walls) {
    Wall wall = wall_from(drafted);
    wall.id = world.next_id<WallId>();
    wall.scene = scene.id;
    world.put(wall);
  }
  for (const auto& light : draft.lights)
    world.put(light_from(light, world.next_id<LightId>(), scene.id));
  for (const auto& area : draft.areas.value_or(std::vector<protocol::AreaDraft>{})) {
    world.put(area_from(area, world.next_id<AreaId>(), scene.id));
  }
  return made(scene.id);
}

Result<Reply> handle(Play& play, const protocol::AddScene& command) {
  return add_scene(play, command.scene, std::nullopt);
}

Result<Reply> handle(Play& play, const protocol::EditScene& command) {
  const auto found = play.actor().scene(command.scene);
  if (!found) return refusal_of(found);
  Scene scene = **found;
  const auto name = checked_name(command.name.value_or(scene.name), "A scene's name");
  if (!name) return refusal_of(name);

  play.begin_deed(scene.id,
                  command.ambient ? "the change of light" : "the change to " + scene.name);
  scene.name = *name;
  scene.ambient = command.ambient.value_or(scene.ambient);
  scene.wind = command.wind.value_or(scene.wind);
  scene.simple = command.simple.value_or(scene.simple);
  scene.sunlit = command.sunlit.value_or(scene.sunlit);
  play.world().put(std::move(scene));
  play.perceive({.stagecraft = command.simple.has_value()});
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::RemoveScene& command) {
  const auto found = play.actor().scene(command.scene);
  if (!found) return refusal_of(found);
  const Scene& scene = **found;
  for (const Creature* explorer : play.actor().eyes()) {
    if (explorer->scene == scene.id) {
      return refuse("{} is still in this scene. Bring the party elsewhere first.", explorer->name);
    }
  }

  World& world = play.world();
  play.begin_deed(scene.id, "removing " + scene.name);
  const auto is_in_it = [&](const auto& record) { return record.scene == scene.id; };
  const auto shows_it = [&](const auto& record) { return record.id.scene == scene.id; };
  world.erase_if<Creature>(is_in_it);
  world.erase_if<Wall>(is_in_it);
  world.erase_if<Light>(is_in_it);
  world.erase_if<Area>(is_in_it);
  world.erase_if<KnownDoor>(is_in_it);
  world.erase_if<LastKnown>(is_in_it);
  world.erase_if<ExploredGround>(shows_it);
  world.erase_if<ExploredWalls>(shows_it);
  world.erase_if<Copy>(shows_it);
  world.erase<Scene>(scene.id);
  drop_loose_ends(world);
  return Reply{};
}

}  // namespace earshot
