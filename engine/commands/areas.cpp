#include "engine/commands/handlers.hpp"
#include "engine/commands/map_checks.hpp"
#include "protocol/limits.hpp"

namespace earshot {
namespace {

Result<const Area*> area_named(const Play& play, Handle handle) {
  const auto* area = play.actor().named<Area>(ThingKind::area, handle);
  if (area == nullptr) return refuse("There is no such area.");
  return area;
}

}  // namespace

Area area_from(const protocol::AreaDraft& draft, AreaId id, SceneId scene) {
  return {id,
          scene,
          draft.kind,
          draft.shape,
          draft.height == 0_ft ? std::nullopt : draft.height,
          draft.depth.value_or(usual_mist_depth),
          draft.illusory.value_or(false)};
}

Result<Reply> handle(Play& play, const protocol::PlaceArea& command) {
  const auto scene = play.actor().scene(command.scene);
  if (!scene) return refusal_of(scene);
  if (const auto valid = check_area(command.area, (*scene)->size); !valid) return refusal_of(valid);
  World& world = play.world();
  if (std::cmp_greater_equal(std::ranges::count(world.all<Area>(), (*scene)->id, &Area::scene),
                             limits::areas_in_scene)) {
    return refuse("A scene can have at most {} areas.", limits::areas_in_scene);
  }

  play.begin_deed((*scene)->id, "placing an area");
  const auto id = world.next_id<AreaId>();
  world.put(area_from(command.area, id, (*scene)->id));
  return made(id);
}

Result<Reply> handle(Play& play, const protocol::EditArea& command) {
  const auto found = area_named(play, command.area);
  if (!found) return refusal_of(found);
  const Area& area = **found;
  const protocol::AreaDraft draft{
      command.kind.value_or(area.kind), command.shape.value_or(area.shape),
      command.height ? command.height : area.height, command.depth.value_or(area.depth),
      command.illusory.value_or(area.illusory)};
  if (const auto valid = check_area(draft, play.world().get<Scene>(area.scene).size); !valid)
    return refusal_of(valid);

  play.begin_deed(area.scene, "the change to an area");
  play.world().put(area_from(draft, area.id, area.scene));
  return Reply{};
}

Result<Reply> handle(Play& play, const protocol::RemoveArea& command) {
  return area_named(play, command.area).map([&](const Area* area) {
    play.begin_deed(area->scene, "removing an area");
    play.world().erase<Area>(area->id);
    return Reply{};
  });
}

}  // namespace earshot
