#include "server/scenario/scenery.hpp"

#include <algorithm>
#include <functional>

#include "engine/geometry/grid.hpp"
#include "server/scenario/items.hpp"
#include "server/scenario/scene.hpp"

namespace earshot::scenario {
namespace {

protocol::SceneDraft bare_scene(const SceneText& scene, Folder& folder) {
  if (!scene.map) {
    if (!scene.size) throw Mistake{R"("scene" needs a "size" or a "map".)"};
    return {.name = "Scenario", .size = size_of(*scene.size, "size")};
  }
  protocol::SceneDraft map = within("\"map\"", [&] { return folder.map(*scene.map); });
  if (scene.size && size_of(*scene.size, "size") != map.size) {
    throw Mistake{R"("size" is not that of the "map", [{}, {}].)", map.size.columns, map.size.rows};
  }
  return map;
}

void name_door(Session& session, const std::string& id, const protocol::WallDraft& wall) {
  const auto& named = session.cast().doors.all();
  for (const auto& [handle, door] : session.view().doors) {
    const auto is_it = [it = handle](const auto& entry) { return entry.second == it; };
    if (door.from == wall.from && door.to == wall.to && std::ranges::none_of(named, is_it)) {
      session.cast().doors.add(id, handle);
      return;
    }
  }
}

TrapKind kind_of(Session& session, const TrapText& text) {
  if (text.kind.has_value() == text.trap.has_value())
    throw Mistake{R"(It needs either "kind" or "trap".)"};
  if (text.trap) return {.label = "Trap", .trap = *text.trap};
  const protocol::Done done = sure(session.ask(protocol::ReadReference{}));
  for (const TrapKind& kind : std::get<protocol::Reference>(done.finding.value()).traps) {
    if (kind.id == *text.kind) return kind;
  }
  throw Mistake{R"("kind" names no trap: "{}".)", *text.kind};
}

void lay_trap(Session& session, const TrapText& text) {
  const TrapKind kind = kind_of(session, text);
  const auto [columns, rows] = text.size ? size_of(*text.size, "size") : MapSize{1, 1};
  const Point corner = corner_of(square_of(text.at, "at"));
  const Point middle{corner.x + (columns * units_per_square / 2),
                     corner.y + (rows * units_per_square / 2)};
  session.run(protocol::PlaceFixture{
      .scene = session.cast().scene,
      .fixture = {.at = middle, .look = Hazard{kind.label, columns, rows}, .trap = kind.trap}});
}

void place_chest(Session& session, const ChestText& text) {
  const protocol::FixtureInfo chest{.at = centre_of(square_of(text.at, "at")),
                                    .look = Container{.name = "Chest"},
                                    .lock = text.lock};
  const auto handle =
      session.run(protocol::PlaceFixture{.scene = session.cast().scene, .fixture = chest}).made;
  if (!text.items && !text.coins) return;
  session.run(protocol::AddGoods{{protocol::KeeperKind::loot, handle},
                                 goods_called(session, text.items, text.coins)});
}

}  // namespace

void set_scene(Session& session, const SceneText& scene, Folder& folder) {
  Cast& cast = session.cast();
  protocol::SceneDraft draft = bare_scene(scene, folder);
  draft.ambient = scene.ambient.value_or(draft.ambient);
  within_each(scene.walls, "wall", [&](const WallText& text) {
    if (const auto wall = draft_of(text, draft.size)) draft.walls.push_back(*wall);
  });
  cast.scene =
      within("\"scene\"", [&] { return session.run(protocol::AddScene{{}, draft}); }).made.value();
  if (scene.wind || scene.sunlit) {
    session.run(
        protocol::EditScene{.scene = cast.scene, .wind = scene.wind, .sunlit = scene.sunlit});
  }

  within_each(scene.walls, "wall", [&](const WallText& text) {
    const auto wall = draft_of(text, draft.size);
    if (wall && text.id) name_door(session, *text.id, *wall);
    if (!text.sturdiness) return;
    if (!text.id) throw Mistake{R"("sturdiness" is for a door with an "id".)"};
    session.run(
        protocol::EditDoor{.door = cast.doors.at(*text.id, "id"), .sturdiness = text.sturdiness});
  });
  within_each(scene.lights, "light", [&](const LightText& text) {
    const auto light = session.run(protocol::PlaceLight{{}, cast.scene, draft_of(text)}).made;
    if (text.id) cast.lights.add(*text.id, light.value());
  });
  within_each(scene.areas, "area", [&](const AreaText& text) {
    const protocol::AreaDraft area = draft_of(text);
    const auto handle = session.run(protocol::PlaceArea{{}, cast.scene, area}).made;
    if (text.id) cast.areas.add(*text.id, {area, handle});
  });
  within_each(scene.traps, "trap", std::bind_front(lay_trap, std::ref(session)));
  within_each(scene.chests, "chest", std::bind_front(place_chest, std::ref(session)));
}

}  // namespace earshot::scenario
