#include "server/import/export.hpp"

#include <string>
#include <vector>

#include "painting.hpp"
#include "reading.hpp"

using namespace earshot;
using namespace earshot::import;
using namespace earshot::pictures;
using protocol::SceneDraft;

namespace {

MapFile there_and_back(const SceneDraft& scene, const LaidPicture* picture = nullptr) {
  return imported(universal_vtt_of(scene, picture).value(), scene.name + ".uvtt");
}

}  // namespace

TEST_CASE("A scene of what Universal VTT can hold comes back the same") {
  SceneDraft scene{
      .name = "Mill",
      .size = {9, 7},
      .walls = {{{0, 2'000}, {4'001, 2'000}},
                {{4'001, 2'000}, {4'333, 7'777}},
                {{18'000, 0}, {18'000, 14'000}},
                {{9'000, 9'000}, {9'500, 11'000}, WallKind::terrain},
                {{4'333, 7'777}, {6'000, 8'000}, WallKind::door},
                {{12'000, 2'000}, {12'000, 4'000}, WallKind::window}},
      .lights = {{{7'001, 5'000}, 20_ft, 20_ft, "#ffad58"}, {{0, 0}, 7_ft, 7_ft, "#0000ff"}}};
  for (const Brightness ambient : {Brightness::dark, Brightness::dim, Brightness::bright}) {
    scene.ambient = ambient;
    CHECK(there_and_back(scene).scene == scene);
  }
  for (auto& light : scene.lights) light.color.reset();
  CHECK(there_and_back(scene).scene == scene);
}

TEST_CASE("Any other wall is exported as the nearest that the format has, or not at all") {
  using enum WallKind;
  const auto exported = [](protocol::WallDraft drawn) -> std::optional<WallKind> {
    drawn.to = {2'000, 0};
    const auto walls = there_and_back({.size = {2, 2}, .walls = {drawn}}).scene.walls;
    return walls.empty() ? std::nullopt : std::optional{walls.front().kind};
  };
  CHECK(exported({.kind = secret_door}) == wall);
  CHECK(exported({.kind = curtain}) == wall);
  CHECK(exported({.kind = arrow_slit}) == window);
  CHECK(exported({.kind = bars}) == window);
  CHECK(exported({.kind = door, .door = DoorState::open}) == door);
  CHECK(exported({.kind = wall, .properties = WallProperties{WallMovement::stops}}) == window);
  CHECK(!exported({.kind = low_wall}));
  CHECK(!exported({.kind = ledge}));
}

TEST_CASE("A light that is out is not exported, and a stage cannot be") {
  const SceneDraft scene{.size = {2, 2}, .lights = {{.bright = 5_ft, .lit = false}}};
  CHECK(there_and_back(scene).scene.lights.empty());
  check_mentions(universal_vtt_of({.form = SceneForm::stage}, nullptr).error().reason, "no map");
}

TEST_CASE("The picture is stitched from its tiles, and lies where its frame is") {
  const VImage painted = noise(1'100, 600).gaussblur(3).copy_memory();
  const CutPicture cut{painted};
  const LaidPicture laid{cut.file(), {{600, 1'600}, {22'600, 13'600}}};

  const VImage image = decoded(there_and_back({.size = {12, 7}}, &laid).picture.value().bytes);
  CHECK(image.width() == 1'200);
  CHECK(image.height() == 700);
  CHECK((image.crop(30, 80, 1'100, 600) - painted).abs().avg() < 1.5);
  CHECK(image.crop(0, 0, 1'200, 72).max() < 8);
}

TEST_CASE("An exported picture has a whole number of pixels to a square, and a bounded size") {
  const CutPicture cut{noise(1'031, 517)};
  const LaidPicture over_all{cut.file(), {{0, 0}, {20'000, 10'000}}};
  const Picture whole = there_and_back({.size = {10, 5}}, &over_all).picture.value();
  CHECK(whole.width == 1'030);
  CHECK(whole.height == 515);

  const LaidPicture in_corner{cut.file(), {{0, 0}, {2'000, 1'000}}};
  CHECK(there_and_back({.size = {400, 1}}, &in_corner).picture.value().width == 16'000);
}
