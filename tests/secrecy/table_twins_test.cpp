// The DM's preparation, and what people keep to themselves. Each secret has a control.

#include <functional>

#include <doctest/doctest.h>

#include "tests/support/evening.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

using Behind = std::function<void(Evening&, Tab& bo)>;

/// All that Ann's player receives. Once she has left the east room, `secret` is done.
std::vector<std::string> transcript(const Behind& secret) {
  Evening evening{two_rooms()};
  Tab& dm = evening.dm();
  const Handle scene = dm.scene.value();
  const Handle attic = evening.run(dm, AddScene{{}, field()}).made.value();
  evening.run(dm, EditWalls{.scene = scene, .add = {wall(15, 0, 15, 1, WallKind::door)}});
  evening.run(dm, PlaceFixture{.scene = scene,
                               .fixture = {.at = point(15.5, 5.5),
                                           .look = Stairs{"Up"},
                                           .leads_to = Destination{attic}}});
  Tab& ann = evening.hero("Ann", {12, 5});
  Tab& bo = evening.hero("Bo", {1, 1});
  evening.lift("Ann", {2, 5});
  secret(evening, bo);

  evening.run(
      ann, Draw{ann.scene.value(),
                {.tracing = Stencil{{Figure::sphere, 30_ft}, point(12, 5)}, .color = "#ffffff"}});
  evening.run(dm, SaveHandout{.title = "Map", .readers = Readers{.all = true}});
  evening.ask(
      dm, Measure{.scene = scene, .points = {point(7.5, 7.5), point(15.5, 7.5)}, .shown = true});
  for (std::uint32_t number = 1; number < 20; ++number) {
    evening.ask(ann, ReadHandout{Handle{number}});
    evening.ask(ann, Ping{.scene = Handle{number}});
    evening.attempt(ann, SetDoor{Handle{number}, DoorState::open});
    evening.attempt(ann, TakeStairs{{ann.handle("Ann")}, Handle{number}});
    evening.attempt(ann, Erase{{Handle{number}}});
  }
  evening.restart();
  std::vector<std::string> all = ann.frames();
  all.emplace_back(evening.table().may_see_image(ann.seat, any_image) ? "image" : "no image");
  return all;
}

bool shows(const Behind& secret) {
  return transcript(secret) != transcript([](Evening&, Tab&) {});
}

TEST_CASE("walls and props that change out of sight stay as last seen") {
  const auto building_at = [](double x) -> Behind {
    return [=](Evening& evening, Tab&) {
      evening.run(evening.dm(), EditWalls{.scene = *evening.dm().scene,
                                          .add = {wall(x, 2, x, 3, WallKind::door)}});
    };
  };
  CHECK_FALSE(shows(building_at(12)));
  CHECK(shows(building_at(8)));

  const auto prop_at = [](double x, bool veiled) -> Behind {
    return [=](Evening& evening, Tab&) {
      evening.run(evening.dm(), PlaceFixture{.scene = *evening.dm().scene,
                                             .fixture = {.at = point(x, 2),
                                                         .look = Prop{any_image, 2000, 2000},
                                                         .veiled = veiled}});
    };
  };
  CHECK_FALSE(shows(prop_at(12, false)));
  CHECK_FALSE(shows(prop_at(8, true)));
  CHECK(shows(prop_at(8, false)));
}

TEST_CASE("a door and stairs that are removed out of sight are answered for as before") {
  const auto removing = [](double x, double y) -> Behind {
    return [=](Evening& evening, Tab&) {
      Tab& dm = evening.dm();
      evening.run(dm, EditWalls{.scene = *dm.scene, .remove = {dm.door_at(point(x, y))}});
      evening.run(dm, RemoveFixture{{}, dm.view.fixtures.begin()->first});
    };
  };
  CHECK_FALSE(shows(removing(15, 0)));
  CHECK(shows(removing(10, 5)));
}

TEST_CASE("private drawings and pinned notes leave no trace") {
  const auto drawing = [](bool shown) -> Behind {
    return [=](Evening& evening, Tab& bo) {
      evening.run(evening.dm(), Draw{*evening.dm().scene,
                                     {.tracing = Pin{point(3, 3), "Trap"}, .color = "#ffffff"}});
      evening.run(bo,
                  Draw{*bo.scene,
                       {.tracing = Circle{point(3, 3), 5_ft}, .color = "#ffffff", .shown = shown}});
      evening.ask(bo, Measure{.scene = *bo.scene, .points = {{}, point(3, 3)}});
    };
  };
  CHECK_FALSE(shows(drawing(false)));
  CHECK(shows(drawing(true)));
}

TEST_CASE("a handout for someone else, and its picture, are unknown") {
  const auto handing = [](bool to_all) -> Behind {
    return [=](Evening& evening, Tab& bo) {
      evening.run(evening.dm(), SaveHandout{.title = "Plot",
                                            .text = any_image,
                                            .readers = Readers{.all = to_all, .seats = {bo.seat}}});
    };
  };
  CHECK_FALSE(shows(handing(false)));
  CHECK(shows(handing(true)));
}

TEST_CASE("the DM's ruler from a creature that is not known is not shown") {
  const auto measuring = [](bool veiled) {
    Evening evening{two_rooms()};
    const Tab& ann = evening.hero("Ann", {2, 5});
    evening.place("Lurker", {7, 7}, {.veiled = veiled});
    evening.ask(evening.dm(), Measure{.scene = *evening.dm().scene,
                                      .points = {point(7.5, 7.5), point(2.5, 5.5)},
                                      .shown = true});
    return std::holds_alternative<Signal>(ann.messages.back());
  };
  CHECK_FALSE(measuring(true));
  CHECK(measuring(false));
  // Where it ends or passes makes no difference, or its going out would point at them.
  CHECK_FALSE(
      shows([](Evening& evening, Tab&) { evening.place("Lurker", {15, 7}, {.veiled = true}); }));
}

TEST_CASE("an aura that is not shown, and a copy of the scene, are unknown") {
  const auto ringing = [](bool shown) -> Behind {
    return [=](Evening& evening, Tab&) {
      evening.edit("Bo", {.auras = {{{10_ft, "#ffffff", shown}}}});
      const Handle copy =
          evening.run(evening.dm(), DuplicateScene{{}, *evening.dm().scene}).made.value();
      evening.run(evening.dm(), AlignScene{{}, copy, {{}, point(9, 9)}});
    };
  };
  CHECK_FALSE(shows(ringing(false)));
  CHECK(shows(ringing(true)));
}

}  // namespace
}  // namespace earshot::test
