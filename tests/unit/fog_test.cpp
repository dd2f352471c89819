#include <doctest/doctest.h>

#include "tests/support/evening.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

const Rectangle east_room{point(10, 0), point(20, 10)};

void paint(Evening& evening, bool reveal, std::optional<FogShape> shape = {},
           std::optional<std::vector<Handle>> creatures = {}) {
  evening.run(evening.dm(),
              PaintFog{{}, *evening.dm().scene, reveal, std::move(shape), std::move(creatures)});
}

void make_simple(Evening& evening) {
  evening.run(evening.dm(), EditScene{.scene = *evening.dm().scene, .simple = true});
}

TEST_CASE("a revealed room shows its ground, walls and doors, but not who is in it") {
  SceneDraft scene = two_rooms();
  scene.walls.push_back(wall(15, 0, 15, 2));
  scene.walls.push_back(wall(15, 2, 15, 3, WallKind::door));
  scene.walls.push_back(wall(15, 3, 15, 4, WallKind::secret_door));
  Evening evening{scene};
  Tab& ann = evening.hero("Ann", {2, 5});
  Tab& bo = evening.hero("Bo", {2, 6});
  evening.place("Orc", {18, 8}, {.silent = true});
  const View before = ann.view;
  bo.messages.clear();

  paint(evening, true, east_room, std::vector{evening.dm().handle("Ann")});
  CHECK(ann.has_explored({18, 8}));
  CHECK(ann.level_at({18, 8}) == '.');
  CHECK_FALSE(ann.has_token("Orc"));
  CHECK(ann.view.doors.size() == 2);
  CHECK(ann.view.walls != before.walls);
  CHECK(bo.messages.empty());

  SUBCASE("covered again") {
    paint(evening, false, east_room);
  }
  SUBCASE("reset") {
    paint(evening, false);
  }
  SUBCASE("undone") {
    evening.undo();
  }
  CHECK(ann.view == before);
}

TEST_CASE("a brush and a polygon reveal what lies within them") {
  Evening evening{field(Brightness::dark)};
  Tab& ann = evening.hero("Ann", {0, 0});
  paint(evening, true, Brush{{point(10.5, 5.5), point(20.5, 5.5), point(20.5, 5.5)}, 7_ft});
  paint(evening, true, Polygon{{point(30, 0), point(50, -4), point(30, 10)}});
  for (const Square square : {Square{9, 5}, {15, 4}, {15, 6}, {21, 5}, {30, 9}, {39, 0}})
    CHECK(ann.has_explored(square));
  for (const Square square : {Square{8, 5}, {15, 3}, {15, 7}, {22, 5}, {29, 5}, {39, 9}})
    CHECK_FALSE(ann.has_explored(square));
}

TEST_CASE("fog that cannot be painted is refused with the reason") {
  Evening evening{field()};
  const Handle orc = evening.place("Orc", {1, 1});
  const auto refusal = [&](std::optional<FogShape> shape,
                           std::optional<std::vector<Handle>> whose = {}) {
    return evening.refusal(
        evening.dm(), PaintFog{{}, *evening.dm().scene, true, std::move(shape), std::move(whose)});
  };
  CHECK(refusal(Brush{{}, 5_ft}) == "A stroke of the brush has from 1 to 500 points.");
  CHECK(refusal(Brush{std::vector<Point>(501), 5_ft}) == refusal(Brush{{}, 5_ft}));
  CHECK(refusal(Brush{{Point{}}, 101_ft}) == "A brush's radius, in feet, must be from 1 to 100.");
  CHECK(refusal(Brush{{Point{2'000'000'000, 0}}, 5_ft}).ends_with("off the map."));
  CHECK(refusal({}, std::vector{orc}) == "Orc is the DM's, and has no fog.");
}

TEST_CASE("a found secret door goes back under fog, and is still found") {
  Evening evening{two_rooms(Brightness::dark, WallKind::secret_door)};
  Tab& ann = evening.hero("Ann", {2, 5});
  evening.run(evening.dm(), RevealDoor{{}, evening.dm().door_at(point(10, 5))});
  paint(evening, false);
  CHECK(ann.view.doors.empty());
  evening.walk(ann, "Ann", {9, 5});
  CHECK(ann.view.doors.size() == 1);
}

TEST_CASE("what is revealed in another scene waits there, also for those who join later") {
  const auto waiting = [](bool revealed) {
    Evening evening{field()};
    Tab& ann = evening.hero("Ann", {2, 5});
    const Handle rooms = *evening.run(evening.dm(), AddScene{{}, two_rooms()}).made;
    evening.run(evening.dm(), PaintFog{{}, rooms, revealed});
    evening.place("Rat", {3, 3});
    auto frames = ann.frames();
    evening.run(evening.dm(), RemoveCreature{{}, evening.dm().handle("Ann")});
    Tab& bo = evening.hero("Bo", {2, 6});
    evening.run(evening.dm(), BringParty{{}, rooms, {2, 2}});
    CHECK(bo.has_explored({15, 5}) == revealed);
    return frames;
  };
  CHECK(waiting(true) == waiting(false));
}

TEST_CASE("a picture without walls makes a simple scene, and any other map does not") {
  Evening evening{field()};
  const auto is_simple = [&](const SceneDraft& draft, const std::optional<std::string>& picture) {
    const auto made = evening.table().import_scene(founding_seat, draft, picture).value();
    evening.carry_out(made.outcome);
    return evening.dm().view.scenes.at(made.value).simple;
  };
  CHECK(is_simple(field(), "picture"));
  CHECK_FALSE(is_simple(two_rooms(), "picture"));
  CHECK_FALSE(is_simple(field(), std::nullopt));
}

TEST_CASE("in a simple scene whatever is unveiled on revealed ground is seen") {
  Evening evening{two_rooms(Brightness::dark)};
  make_simple(evening);
  Tab& ann = evening.hero("Ann", {2, 5});
  evening.place("Orc", {15, 2}, {.hiding = 30});
  evening.place("Boss", {16, 2}, {.veiled = true});
  CHECK(ann.view.explored.empty());

  paint(evening, true, east_room);
  CHECK(ann.level_at({15, 2}) == 'b');
  CHECK(ann.has_token("Orc"));
  CHECK_FALSE(ann.has_token("Boss"));
  CHECK(evening.look("Ann", "Orc").cover == Cover::none);
  evening.run(evening.dm(), SetDoor{evening.dm().door_at(point(10, 5)), DoorState::open});
  CHECK(ann.view.doors.begin()->second.state == DoorState::open);

  paint(evening, false);
  CHECK_FALSE(ann.has_token("Orc"));
  CHECK(ann.view.markers.empty());
  CHECK(ann.view.sight.empty());
}

TEST_CASE("a creature that is handed over in a simple scene sees what is revealed to all") {
  Evening evening{field()};
  make_simple(evening);
  const Handle hero = evening.place("Hero", {2, 5}, {.side = Side::party});
  const Handle wolf = evening.place("Wolf", {3, 5});
  paint(evening, true, Rectangle{point(0, 0), point(5, 12)});
  paint(evening, true, east_room, std::vector{hero});

  for (const std::string name : {"First", "Second"}) {
    Tab& player = evening.join(name, {});
    evening.run(evening.dm(), GiveCreature{{}, wolf, player.seat});
    CHECK(player.level_at({4, 5}) == 'b');
    CHECK_FALSE(player.has_explored({15, 5}));
  }
}

TEST_CASE("in a simple scene nothing under fog is seen or heard") {
  const auto with_orc_at = [](std::optional<Square> at) {
    Evening evening{field()};
    make_simple(evening);
    paint(evening, true, Rectangle{point(0, 0), point(5, 12)});
    Tab& ann = evening.hero("Ann", {3, 5});
    if (at) {
      evening.run(evening.dm(), Chat{"/shout Ho!", evening.place("Orc", *at, {.light = "torch"})});
      evening.run(evening.dm(), MakeNoise{{}, *evening.dm().scene, *at, Volume::loud});
    }
    evening.walk(ann, "Ann", {6, 5});
    return ann.frames();
  };
  CHECK(with_orc_at({}) == with_orc_at(Square{5, 6}));
  CHECK(with_orc_at({}) != with_orc_at(Square{4, 6}));
}

TEST_CASE("covering what lies behind a wall leaves all of the wall that is in sight") {
  Evening evening{{"Rooms",
                   {16, 12},
                   Brightness::dark,
                   {wall(9, 0, 9, 3), wall(9, 4, 9, 5), wall(0, 5, 9, 5), wall(9, 3.5, 13, 3.5),
                    wall(11, 0, 11, 3, WallKind::terrain)}}};
  Tab& ann = evening.hero("Ann", {12, 0}, {.senses = Senses{{Sense::truesight, 60_ft}}});
  const auto walls = ann.view.walls;
  paint(evening, false, Rectangle{point(4.5, 5), point(12, 7.5)});
  CHECK((ann.view.walls == walls));
}

}  // namespace
}  // namespace earshot::test
