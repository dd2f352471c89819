#include <string>

#include "protocol/limits.hpp"
#include "reading.hpp"
#include "server/import/inspect.hpp"

using namespace earshot;
using namespace earshot::import;

namespace {

std::string cellar() {
  return bytes_of("tests/import/maps/cellar.dd2vtt");
}

std::string cellar_with(const std::string& old_text, const std::string& new_text) {
  std::string text = cellar();
  return text.replace(text.find(old_text), old_text.size(), new_text);
}

std::string map_with(const std::string& list, const std::string& item, std::size_t times) {
  std::string items = item;
  for (std::size_t i = 1; i < times; ++i) items += "," + item;
  return R"({"resolution":{"map_size":{"x":9,"y":9}},")" + list + R"(":[)" + items + "]}";
}

}  // namespace

TEST_CASE("A map is moved to its origin, clipped and welded") {
  check_mentions(map_json(imported(cellar())),
                 R"({"size":[6,4],"ambient":"bright","picture":null,"walls":[)"
                 R"({"from":[0.0,1.0],"to":[2.05,1.0],"kind":"wall","open":false},)"
                 R"({"from":[1.0,3.0],"to":[1.5,3.0],"kind":"terrain","open":false},)"
                 R"({"from":[2.05,1.0],"to":[3.0,1.0],"kind":"door","open":false},)"
                 R"({"from":[5.0,2.0],"to":[5.0,3.0],"kind":"window","open":false}],)"
                 R"("lights":[{"point":[3.5,2.5],"bright":10,"dim":10}],"warnings":[")");
}

TEST_CASE("The summary says what came in and what was left out") {
  const std::string summary = map_summary(imported(cellar(), "cellar.dd2vtt"));
  check_mentions(summary, "Cellar\n  size     6 x 4 squares");
  check_mentions(summary, "4.5 squares long, 1 wall, 1 door, 1 window, 1 terrain");
  check_mentions(summary, "Warning: The file holds no picture");
  check_mentions(summary, "were left out: 1 of 2");
}

TEST_CASE("A light has a colour only if the picture does not show its glow already") {
  CHECK(imported(cellar()).scene.lights.at(0).color == "#ffad58");
  const auto baked = cellar_with(R"("baked_lighting": false)", R"("baked_lighting": true)");
  CHECK(!imported(baked).scene.lights.at(0).color);
}

TEST_CASE("A map with little ambient light starts dim or dark") {
  CHECK(imported(cellar_with("ffffffff", "ff404070")).scene.ambient == Brightness::dim);
  CHECK(imported(cellar_with("ffffffff", "ff101010")).scene.ambient == Brightness::dark);
}

TEST_CASE("A colour that is left blank counts as not given") {
  CHECK(imported(cellar_with("ffffffff", "")).scene.ambient == Brightness::bright);
  CHECK(!imported(cellar_with("ffFFAD58", "")).scene.lights.at(0).color);
}

TEST_CASE("A byte order mark, or a picture that is only named, makes no difference") {
  const std::string clean = map_json(imported(cellar()));
  CHECK(map_json(imported("\ufeff\r\n" + cellar(), "cellar.png")) == clean);
  CHECK(map_json(imported(cellar_with(R"("image": "")", R"("image": "cellar.png")"))) == clean);
}

TEST_CASE("The scene is named after its file") {
  const auto name = [](const std::string& file) { return imported(cellar(), file).scene.name; };
  CHECK(name(R"(C:\maps\old_crypt [30x20].dd2vtt)") == "Old crypt");
  CHECK(name("St. Orla's well") == "St. Orla's well");
  CHECK(name("a\nb\xff.uvtt") == "A b\ufffd");
  CHECK(name(".dd2vtt") == "Map");
  CHECK(name(std::string(59, 'A') + "éé.uvtt") == std::string(59, 'A') + "é");
}

TEST_CASE("A bad file is refused with its cause") {
  check_refused("", "empty");
  check_refused("GIF89a", "not a Universal VTT map");
  check_refused(R"({"name": "Goblin"})", "not a Universal VTT map");
  check_refused(cellar().substr(0, 300), "cut short");
  check_refused(cellar_with("0.3,", "0.3,,"), "line 2");
  check_refused(cellar_with("0.3", "1e999"), "too large");
  check_refused(cellar_with("map_size", "size"), "no resolution.map_size");
  check_refused(cellar_with("12.05", R"("12")"), "portals[0].bounds[0].x should be a number");
  check_refused(cellar_with("12.05", "1e300"), "at most nine digits");
  check_refused(cellar_with("ffFFAD58", "orange"), "lights[0].color should be a colour");
  check_refused(cellar_with(R"("image": "")", R"("image": "AAAA")"), "not a PNG, JPEG or WebP");
}

TEST_CASE("A map past a limit is refused") {
  const std::string wall = R"([{"x":1,"y":1},{"x":2,"y":2}])";
  const std::string light = R"({"position":{"x":1,"y":1},"range":2})";
  check_refused(cellar_with(R"("x": 6)", R"("x": 501)"), "from 1 to 500");
  check_refused(cellar_with(R"("x": 6)", R"("x": 0)"), "from 1 to 500");
  check_refused(cellar_with(R"("range": 4)", R"("range": 201)"), "at most 1000 ft");
  check_refused(map_with("lights", light, limits::lights_in_scene + 1), "2001 lights");
  check_refused(map_with("line_of_sight", wall, limits::walls_in_scene + 1), "50001 walls");
  check_refused(map_with("line_of_sight", wall, 5'000), "heaped");
  check_refused("{\"a\":" + std::string(4'000'000, '['), "at most 3000000 values");
  check_refused(std::string(map_file_bytes + 1, ' '), "at most 200 MB");
}
