#include "encounter_of.hpp"

#include <algorithm>

#include "protocol/to_json.hpp"
#include "tests/property/oracle/walls.hpp"

namespace earshot::test {

oracle::Encounter encounter_of(const protocol::SceneDraft& map, const Tab& dm) {
  const protocol::View& view = dm.view;
  const protocol::SceneInfo& scene = view.scenes.at(dm.scene.value());
  oracle::Encounter encounter{scene.size, scene.ambient.value(), scene.wind.value_or(Wind::calm)};
  encounter.table = view.table;
  for (const protocol::WallDraft& wall : map.walls) {
    const bool is_door = wall.kind == WallKind::door || wall.kind == WallKind::secret_door;
    const auto is_it_and_open = [&](const auto& entry) {
      const protocol::DoorInfo& door = entry.second;
      return door.from == wall.from && door.to == wall.to && door.state == DoorState::open;
    };
    if (is_door && std::ranges::any_of(view.doors, is_it_and_open)) continue;
    encounter.walls.push_back(oracle::wall_of(wall));
  }
  for (const auto& [handle, placed] : view.lights) {
    if (placed.lit) encounter.lights.push_back(placed.light);
  }
  for (const auto& [handle, area] : view.areas) encounter.areas.push_back(area);
  for (const auto& [handle, token] : view.tokens) {
    const protocol::Place& place = token.place.value();
    encounter.figures.push_back({token.name, token.side, token.size, place.at, place.span,
                                 token.sheet.value(), token.peeking});
  }
  return encounter;
}

std::string describe(const oracle::Encounter& encounter) {
  using protocol::json_text;
  using protocol::name_of;
  std::string text = fmt::format("{}, wind {}, {}\nareas {}\nlights {}", name_of(encounter.ambient),
                                 name_of(encounter.wind), json_text(encounter.table.options),
                                 json_text(encounter.areas), json_text(encounter.lights));
  for (const oracle::Figure& figure : encounter.figures) {
    text += fmt::format("\n{}: {} {} at {}, peeking {}, {}", figure.name, name_of(figure.size),
                        name_of(figure.side), json_text(figure.at), json_text(figure.peeking),
                        json_text(figure.sheet));
  }
  return text;
}

}  // namespace earshot::test
