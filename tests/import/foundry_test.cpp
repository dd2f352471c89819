#include <string>

#include <boost/algorithm/string/replace.hpp>

#include "protocol/wall_kinds.hpp"
#include "reading.hpp"
#include "server/import/inspect.hpp"

using namespace earshot;
using namespace earshot::import;

namespace {

std::string gatehouse() {
  return bytes_of("tests/import/maps/gatehouse.json");
}

/// A scene of 10 x 6 cells without padding. Of two members with one name, the later counts.
std::string scene_with(const std::string& members) {
  return R"({"width":1000,"height":600,"padding":0,"grid":100,)" + members + "}";
}

std::string grid(int type, double distance, const std::string& units) {
  return fmt::format(R"("grid":{{"size":100,"type":{},"distance":{},"units":"{}"}})", type,
                     distance, units);
}

protocol::SceneDraft scene(const std::string& members) {
  return imported(scene_with(members)).scene;
}

protocol::WallDraft wall(const std::string& members, const std::string& cell = grid(1, 5, "ft")) {
  return scene(cell + R"(,"walls":[{"c":[100,100,300,100],)" + members + "}]").walls.at(0);
}

std::string one_light(const std::string& members) {
  return R"("lights":[{"x":200,"y":300,)" + members + "}]";
}

protocol::LightDraft light(const std::string& members) {
  return scene(one_light(members)).lights.at(0);
}

}  // namespace

TEST_CASE("A Foundry scene is the squares that its picture touches, without the padding") {
  const MapFile map = imported(gatehouse(), "fvtt-Scene-x.json");
  const std::string json = map_json(map);
  check_mentions(json, R"({"size":[11,7],"ambient":"dark","picture":null,"walls":[)"
                       R"({"from":[0.0,2.0],"to":[3.0,2.0],"kind":"wall","open":false},)"
                       R"({"from":[3.0,2.0],"to":[4.0,2.0],"kind":"door","open":true}],)"
                       R"("lights":[{"point":[3.5,3.5],"bright":10,"dim":15}],)");
  check_mentions(json, R"("frame":{"from":[0.3,0.8],"to":[10.3,6.8]})");
  check_mentions(json, "Left out: tokens.");
  CHECK(map.scene.name == "The gatehouse");
  CHECK(map.scene.lights.at(0).color == "#ffad58");
  CHECK(map.wants_picture);
  CHECK(!map.scene.form);
}

TEST_CASE("Version 9 and older say the same in other words, and may write numbers as text") {
  const MapFile old = imported(R"({
    "name": "The gatehouse", "width": "1000", "height": 600, "shiftX": -30, "shiftY": "20",
    "grid": 100, "gridType": 1, "gridDistance": "5", "gridUnits": "Feet", "globalLight": "false",
    "walls": [{"c": ["100", 300, 600, 300], "move": 1, "sense": 1, "door": 0, "ds": 2},
              {"c": [600, 300, 700, 300], "move": 1, "sense": 1, "door": "1", "ds": 1, "dir": null}],
    "lights": [{"x": 650, "y": 450, "bright": "10", "dim": 25, "angle": 0, "tintColor": "#ffad58"}]
  })");
  CHECK(old.scene == imported(gatehouse()).scene);
}

TEST_CASE("A map as Windows saves it, with other capitals and any extension, reads the same") {
  for (const std::string file : {"gatehouse.json", "cellar.dd2vtt"}) {
    const std::string clean = bytes_of("tests/import/maps/" + file);
    std::string saved = "\ufeff" + boost::replace_all_copy(clean, "\n", "\r\n");
    boost::replace_all(saved, R"("ft")", R"("FT")");
    boost::replace_all(saved, "FFAD58", "ffad58");
    for (const std::string name : {"map.TXT", "map.png", "map"})
      CHECK(map_json(imported(saved, name)) == map_json(imported(clean)));
  }
  CHECK(scene(R"("name":"Château d’Ys")").name == "Château d’Ys");
}

TEST_CASE("A Foundry scene without a usable name is named after its file") {
  const auto name = [](const std::string& value) {
    return imported(scene_with(R"("name":)" + value), "old-mill.json").scene.name;
  };
  CHECK(name(R"(" Map 1-2:\n\u0000mill ")") == "Map 1-2: mill");
  CHECK(name('"' + std::string(70, 'a') + '"') == std::string(60, 'a'));
  for (const char* useless : {R"(" ")", "null", "7"}) CHECK(name(useless) == "Old mill");
}

TEST_CASE("A Foundry scene is dark only if tokens have vision and there is no global light") {
  CHECK(scene(R"("darkness":0)").ambient == Brightness::dark);
  CHECK(scene(R"("darkness":1,"tokenVision":false)").ambient == Brightness::bright);
  CHECK(scene(R"("globalLight":true)").ambient == Brightness::bright);
  CHECK(scene(R"("environment":{"globalLight":{"enabled":true}})").ambient == Brightness::bright);
}

TEST_CASE("A cell of up to 20 ft, or of as many metres, is cut into squares") {
  CHECK(scene(grid(1, 10, "ft.")).size == MapSize{20, 12});
  CHECK(scene(grid(1, 15, "")).size == MapSize{30, 18});
  CHECK(scene(grid(1, 20, "feet")).size == MapSize{40, 24});
  CHECK(scene(grid(1, 3, "Meters")).size == MapSize{20, 12});

  const auto metric = scene(grid(1, 1.5, "m") + "," + one_light(R"("bright":6,"dim":12)"));
  CHECK(!metric.form);
  CHECK(metric.lights.at(0).bright == 20_ft);
  CHECK(metric.lights.at(0).dim == 20_ft);
}

TEST_CASE("Any other scale, hexes or no grid make an overview map") {
  CHECK(scene(grid(1, 5, "miles")).scale == Scale{1, 5, "miles"});
  CHECK(scene(grid(1, 12.5, "km")).scale == Scale{2, 25, "km"});
  CHECK(scene(grid(1, 50, "")).scale == Scale{1, 50, "units"});
  CHECK(scene(grid(0, 5, "ft")).scale == Scale{1, 5, "ft"});

  const MapFile hexes = imported(scene_with(grid(4, 6, "mi")));
  CHECK(hexes.scene.form == SceneForm::overview);
  CHECK(hexes.scene.size == MapSize{10, 6});
  check_mentions(hexes.warnings.at(0), "has hexes, so it is an overview map");
  check_mentions(map_summary(hexes), "overview 6 mi to 1 square");
}

TEST_CASE("A scene that is too long for squares is an overview map of coarser ones") {
  const auto vast = scene(R"("width":80000)");
  CHECK(vast.size == MapSize{400, 3});
  CHECK(vast.scale == Scale{1, 10, "units"});
}

TEST_CASE("Hexes are padded by their own lines, and old ones are measured by their corners") {
  // 250 pixels of padding are 3 columns of 86.6, and an odd number of them adds half a hex above.
  const auto columns =
      scene(grid(4, 5, "ft") + R"(,"padding":0.25,)" + one_light(R"("x":360,"dim":5)"));
  CHECK(columns.lights.at(0).at == Point{2'004, 1'000});
  CHECK(scene(R"("gridType":2)").size == MapSize{12, 7});
}

TEST_CASE("A wall that matches a kind has no properties of its own") {
  const auto check_plain = [](const std::string& members, WallKind kind) {
    CAPTURE(members);
    CHECK(wall(members).kind == kind);
    CHECK(!wall(members).properties);
  };
  check_plain(R"("sight":null)", WallKind::wall);
  check_plain(R"("sight":30,"light":40,"threshold":{"sight":null})", WallKind::wall);
  check_plain(R"("sight":10,"light":10,"sound":10)", WallKind::terrain);
  check_plain(R"("sense":2,"move":1)", WallKind::terrain);
  check_plain(R"("sight":0,"light":0,"sound":20)", WallKind::window);
  check_plain(R"("move":0,"sound":0)", WallKind::curtain);
  check_plain(R"("door":1,"sound":0)", WallKind::door);
  check_plain(R"("door":2)", WallKind::secret_door);
  CHECK(wall(R"("door":2,"ds":2)").door == DoorState::locked);
}

TEST_CASE("Any other wall has the nearest kind, and what its file says") {
  const auto brink = wall(R"("sight":0,"light":0,"sound":0)");
  CHECK(brink.kind == WallKind::ledge);
  CHECK(brink.properties == WallProperties{.movement = WallMovement::stops});

  const auto pane =
      wall(R"("sight":30,"light":40,"threshold":{"sight":3,"light":6})", grid(1, 1.5, "m"));
  WallProperties glass = properties_of(WallKind::window);
  glass.sight = {.grade = Cover::total, .passes_within = 10_ft};
  glass.light = {.grade = Cover::total, .passes_beyond = 20_ft};
  CHECK(pane.kind == WallKind::window);
  CHECK(pane.properties == glass);

  CHECK(wall(R"("sight":10,"light":10)").properties.value().sound == WallSound::stops);
  CHECK(wall(R"("door":2,"move":0)").properties.value().cover.grade == Cover::none);
}

TEST_CASE("A wall drawn eastward with direction 1 does nothing to a viewer south of it") {
  CHECK(wall(R"("dir":1)").properties.value().only_from == WallSide::left);
  CHECK(wall(R"("dir":2)").properties.value().only_from == WallSide::right);
}

TEST_CASE("A light's radii are whole, and either may be missing or the smaller") {
  CHECK(light(R"("config":{"bright":null,"dim":39.8})").dim == 40_ft);
  CHECK(light(R"("config":{"bright":70,"dim":0})").bright == 70_ft);
  CHECK(light(R"("config":{"bright":70,"dim":20})").dim == 0_ft);
  const MapFile sun = imported(scene_with(one_light(R"("bright":9999)")));
  CHECK(sun.scene.lights.at(0).bright == 1'000_ft);
  check_mentions(sun.warnings.at(0), "past 1000 ft");
}

TEST_CASE("A light may be a cone, switched off, or without a colour") {
  CHECK(light(R"("dim":5,"angle":90)").cone == Cone{180, 90});
  CHECK(light(R"("dim":5,"angle":60,"rotation":-90)").cone == Cone{90, 60});
  CHECK(light(R"("dim":5,"angle":60,"rotation":180)").cone == Cone{0, 60});
  CHECK(!light(R"("dim":5,"angle":360,"rotation":90)").cone);
  CHECK(light(R"("dim":5,"hidden":true)").lit == false);
  CHECK(!light(R"("config":{"dim":5,"color":"#000000"})").color);
}

TEST_CASE("A negative light is magical darkness, however its version writes it") {
  for (const char* members : {R"("config":{"dim":15,"negative":true})",
                              R"("config":{"bright":15,"luminosity":-0.5})", R"("dim":-15)"}) {
    const auto dark = scene(one_light(members));
    CHECK(dark.lights.empty());
    CHECK(dark.areas.value().at(0) ==
          protocol::AreaDraft{AreaKind::darkness, Circle{{4'000, 6'000}, 15_ft}});
  }
  CHECK(!scene(one_light(R"("dim":-15,"hidden":true)")).areas);
  const auto beam = scene(one_light(R"("dim":-5,"angle":180)")).areas.value().at(0);
  CHECK(std::get<Polygon>(beam.shape).corners.at(13) == Point{4'000, 8'000});
}

TEST_CASE("A wall without an end is left out, and other mistakes are refused with their place") {
  const MapFile map = imported(scene_with(R"("walls":[{"c":[null,0,5,5]},{"c":[0,0,100,0]}])"));
  CHECK(map.scene.walls.size() == 1);
  check_mentions(map.warnings.at(0), "left out: 1 of 2");

  check_refused(R"({"grid":100,"walls":[]})", "no width");
  check_refused(scene_with(R"("grid":0)"), "grid should be at least 1");
  check_refused(scene_with(R"("grid":1e9)"), "from 1 to 500");
  check_refused(scene_with(R"("padding":"nan")"), "padding should be a number");
  check_refused(scene_with(grid(1, 1e8, "mi")), "distance is too large");
  check_refused(scene_with(R"("walls":[{"c":[1,2,3]}])"), "walls[0].c should be four numbers");
  check_refused(scene_with(R"("walls":[{"c":[1,2,3,4],"sight":7}])"), "walls[0].sight should be");
  check_refused(scene_with(R"("walls":[{"c":[1,2,3,4],"door":3}])"), "door should be 0, 1 or 2");
}
