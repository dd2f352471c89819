#include "engine/commands/handlers.hpp"
#include "engine/commands/map_checks.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

Result<const Light*> light_named(const Play& play, Handle handle) {
  const auto* light = play.actor().named<Light>(ThingKind::light, handle);
  if (light == nullptr) return refuse("There is no such light.");
  return light;
}

std::optional<Cone> unless_all_round(std::optional<Cone> cone) {
  return cone && cone->width == 360 ? std::nullopt : cone;
}

}  // namespace

Light light_from(const protocol::LightDraft& draft, LightId id, SceneId scene) {
  return {id,
          scene,
          draft.at,
          draft.bright,
          draft.dim,
          draft.color,
          draft.lit.value_or(true),
          unless_all_round(draft.cone)};
}

Result<Reply> handle(Play& play, const protocol::PlaceLight& command) {
  const auto scene = play.actor().scene(command.scene);
  if (!scene) return refusal_of(scene);
  const auto& draft = command.light;
  if (const auto valid = check_light(draft, (*scene)->size); !valid) return refusal_of(valid);
  World& world = play.world();
  if (std::cmp_greater_equal(std::ranges::count(world.all<Light>(), (*scene)->id, &Light::scene),
                             limits::lights_in_scene)) {
    return refuse("A scene can have at most {} lights.", limits::lights_in_scene);
  }

  play.begin_deed((*scene)->id, "placing a light");
  const auto id = world.next_id<LightId>();
  world.put(light_from(draft, id, (*scene)->id));
  return made(id);
}

Result<Reply> handle(Play& play, const protocol::EditLight& command) {
  const auto found = light_named(play, command.light);
  if (!found) return refusal_of(found);
  Light light = **found;
  light.at = command.at.value_or(light.at);
  light.bright = command.bright.value_or(light.bright);
  light.dim = command.dim.value_or(light.dim);
  light.lit = command.lit.value_or(light.lit);
  if (command.color) light.color = command.color;
  if (command.cone) light.cone = unless_all_round(command.cone);
  const auto valid = check_light(light.draft(), play.world().get<Scene>(light.scene).size);
  if (!valid) return refusal_of(valid);

  play.begin_deed(light.scene, "the change to a light");
  play.world().put(std::move(light));
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::RemoveLight& command) {
  return light_named(play, command.light).map([&](const Light* light) {
    play.begin_deed(light->scene, "removing a light");
    play.world().erase<Light>(light->id);
    return Reply{};
  });
}

}  // namespace earshot
