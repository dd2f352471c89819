#include "engine/combat/castings.hpp"
#include "engine/commands/checks.hpp"
#include "engine/commands/handlers.hpp"
#include "engine/commands/map_checks.hpp"
#include "engine/perception/exploring.hpp"
#include "engine/play/aftermath.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

/// Room for the largest creature.
constexpr MapSize stage_size{4, 4};

Result<> check_draft(const protocol::SceneDraft& draft) {
  if (auto valid = check_map_size(draft.size); !valid) return valid;
  if (draft.scale.has_value() != (draft.form == SceneForm::overview))
    return refuse("An overview map has a scale, and no other scene does.");
  if (auto valid = check_all({draft.scale ? check_scale(*draft.scale) : Result<>{},
                              draft.frame ? check_frame(*draft.frame, draft.size) : Result<>{}});
      !valid)
    return valid;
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

Result<> check_room_for_scene(const World& world) {
  if (world.size<Scene>() < limits::scenes) return {};
  return refuse("A table can have at most {} scenes.", limits::scenes);
}

template <class Record, class Test>
void copy_into(World& world, SceneId original, SceneId scene, Test is_wanted) {
  for (Record& record : world.copies_in<Record>(original)) {
    if (!is_wanted(record)) continue;
    record.id = world.next_id<Key<Record>>();
    record.scene = scene;
    world.put(std::move(record));
  }
}

/// What a spell has made goes when the spell does, so it is no part of the map.
template <class Id>
auto not_conjured(const World& world, std::optional<Id> Spread::* part) {
  return [&world, part](const auto& record) {
    return std::ranges::none_of(world.all<Casting>(), [&](const Casting& casting) {
      return casting.spread && (*casting.spread).*part == record.id;
    });
  };
}

}  // namespace

void roll_for_scene(Play& play, const Rules& rules, Scene& scene) {
  for (const auto& [name, formula] : rules.scene_rolls) {
    if (scene.rolls.contains(name)) continue;
    scene.rolls[name] = static_cast<int>(play.roll(formula, scene.name, "scene").value().total);
  }
}

Result<Reply> add_scene(Play& play, protocol::SceneDraft draft,
                        const std::optional<std::string>& picture) {
  World& world = play.world();
  if (!play.actor().is_dm()) return refuse("Only the DM can do that.");
  if (const auto room = check_room_for_scene(world); !room) return refusal_of(room);
  if (draft.form == SceneForm::stage)
    draft = {.name = draft.name, .size = stage_size, .form = draft.form};
  const auto name = checked_name(draft.name, "A scene's name");
  if (!name) return refusal_of(name);
  if (const auto valid = check_draft(draft); !valid) return refusal_of(valid);

  Scene scene{world.next_id<SceneId>(), *name, draft.size, draft.ambient, picture};
  scene.form = draft.form.value_or(SceneForm::grid);
  scene.scale = draft.scale;
  scene.frame = draft.frame;
  scene.simple = scene.form != SceneForm::grid || (picture && draft.walls.empty());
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

Result<> set_picture(Play& play, Handle handle, const std::string& picture) {
  if (!play.actor().is_dm()) return refuse("Only the DM can do that.");
  return play.actor().scene(handle).and_then([&](const Scene* found) -> Result<> {
    if (found->is_stage()) return refuse("A stage has a backdrop, and no map.");
    Scene scene = *found;
    play.begin_deed(scene.id, "the new picture for " + scene.name);
    scene.picture = picture;
    play.world().put(std::move(scene));
    return {};
  });
}

Result<Reply> handle(Play& play, const protocol::DuplicateScene& command) {
  World& world = play.world();
  const auto found = play.actor().scene(command.scene);
  if (!found) return refusal_of(found);
  if (const auto room = check_room_for_scene(world); !room) return refusal_of(room);
  const SceneId original = (*found)->id;
  Scene scene = **found;
  scene.id = world.next_id<SceneId>();
  scene.name = checked_name(scene.name + " (copy)", "").value_or(scene.name);
  play.begin_deed(scene.id, "duplicating " + (*found)->name);
  world.put(scene);

  copy_into<Wall>(world, original, scene.id, not_conjured(world, &Spread::wall));
  copy_into<Light>(world, original, scene.id, not_conjured(world, &Spread::light));
  copy_into<Area>(world, original, scene.id, not_conjured(world, &Spread::area));
  copy_into<Fixture>(world, original, scene.id,
                     [](const Fixture& fixture) { return !fixture.body; });
  for (Fixture& copy : world.copies_in<Fixture>(scene.id)) {
    copy.open = false;
    world.put(std::move(copy));
  }
  copy_into<Drawing>(world, original, scene.id,
                     [&](const Drawing& drawing) { return drawing.maker == play.actor().seat(); });
  for (Creature& creature : world.copies_in<Creature>(original)) {
    if (creature.keeps_memories() || creature.loan || summons_of(world, creature.id) != nullptr)
      continue;
    creature.scene = scene.id;
    if (const auto copy = add_copy(world, std::move(creature)); !copy) return refusal_of(copy);
  }
  return made(scene.id);
}

Result<Reply> handle(Play& play, const protocol::EditScene& command) {
  const auto found = play.actor().scene(command.scene);
  if (!found) return refusal_of(found);
  Scene scene = **found;
  const auto name = checked_name(command.name.value_or(scene.name), "A scene's name");
  if (!name) return refusal_of(name);

  if (command.simple == false && scene.form != SceneForm::grid)
    return refuse("Only a map with 5 ft squares can have line of sight.");
  if (command.backdrop && !scene.is_stage()) return refuse("Only a stage has a backdrop.");
  if (command.marker && scene.form != SceneForm::overview)
    return refuse("Only an overview map has a marker for the party.");
  if (const auto valid = check_on_map(command.marker.value_or(Point{}), scene.size, "The marker");
      !valid)
    return refusal_of(valid);
  if (command.marker || command.unmark.value_or(false)) scene.marker = command.marker;
  if (command.backdrop) scene.backdrop.reset();
  if (command.backdrop && !command.backdrop->empty()) {
    if (const auto known = check_image(play.world(), *command.backdrop); !known)
      return refusal_of(known);
    scene.backdrop = command.backdrop;
  }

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
  for (const Creature& creature : play.game().world().all<Creature>()) {
    if (creature.scene != scene.id) continue;
    if (creature.explores())
      return refuse("{} is still in this scene. Bring the party elsewhere first.", creature.name);
    if (creature.loan)
      return refuse("{} waits here for a player who is away. Bring it elsewhere first.",
                    creature.name);
  }

  World& world = play.world();
  play.begin_deed(scene.id, "removing " + scene.name);
  const auto is_in_it = [&](const auto& record) { return record.scene == scene.id; };
  world.erase_if<Creature>(is_in_it);
  world.erase_if<Wall>(is_in_it);
  world.erase_if<Light>(is_in_it);
  world.erase_if<Area>(is_in_it);
  world.erase_if<Fixture>(is_in_it);
  world.erase_if<Drawing>(is_in_it);
  world.erase_if<Copy>([&](const Copy& copy) { return copy.id.scene == scene.id; });
  forget_scene(world, scene.id);
  world.erase<Scene>(scene.id);
  drop_loose_ends(world);
  return Reply{};
}

}  // namespace earshot
