#include <doctest/doctest.h>

#include "tests/support/evening.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

const CreatureEdit idle{.idle = true};
const std::vector<Stirring> at_the_door{{point(10, 5.5), "Something stirs beyond the door"}};

TEST_CASE("a creature that the DM places is idle") {
  Evening evening{two_rooms()};
  evening.run(evening.dm(), PlaceCreature{{}, *evening.dm().scene, {12, 5}, {.name = "Orc"}});
  CHECK(evening.dm().token("Orc").sheet->idle);
}

TEST_CASE("a closed door tells neither where idle creatures are nor how many") {
  const auto listening = [](const std::vector<Square>& orcs, bool are_idle) {
    Evening evening{two_rooms()};
    for (const Square at : orcs) evening.place("Orc", at, {.idle = are_idle});
    Tab& ann = evening.hero("Ann", {9, 5});
    evening.walk(ann, "Ann", {8, 4});
    if (are_idle) CHECK(ann.view.stirrings == at_the_door);
    return ann.frames();
  };
  CHECK(listening({{11, 5}}, true) == listening({{12, 6}, {10, 4}, {11, 3}}, true));
  CHECK(listening({{11, 5}}, false) != listening({{12, 6}}, false));
}

TEST_CASE("in the open dark, an idle creature is a direction, which leaves no marker behind") {
  Evening evening{field(Brightness::dark)};
  Tab& ann = evening.hero("Ann", {2, 5});
  evening.place("Orc", {6, 6}, idle);
  CHECK(ann.view.stirrings ==
        std::vector<Stirring>{{point(4, 5.5), "Something stirs to the east"}});
  evening.walk(evening.dm(), "Orc", {39, 6});
  CHECK(ann.view.stirrings.empty());
  CHECK(ann.view.markers.empty());
}

TEST_CASE("the sound that comes through a secret door does not show it") {
  Evening evening{two_rooms(Brightness::bright, WallKind::secret_door)};
  Tab& ann = evening.hero("Ann", {8, 5});
  evening.place("Orc", {11, 5}, idle);
  CHECK(ann.view.stirrings ==
        std::vector<Stirring>{{point(10, 5.5), "Something stirs to the east"}});
  CHECK(ann.view.doors.empty());
}

TEST_CASE("idleness ends for the whole party when one of it sees the creature, or listens") {
  Evening evening{two_rooms()};
  Tab& ann = evening.hero("Ann", {9, 5});
  Tab& bo = evening.hero("Bo", {9, 4});
  evening.place("Orc", {11, 5}, idle);
  CHECK(bo.view.markers.empty());

  SUBCASE("sees") {
    for (const DoorState state : {DoorState::open, DoorState::closed}) {
      evening.run(ann, SetDoor{ann.door_at(point(10, 5)), state});
    }
  }
  SUBCASE("listens") {
    evening.act(ann, "Ann", "search");
    CHECK(ann.last_line() == "Ann finds what was stirring.");
  }
  CHECK(bo.markers(MarkerKind::located) == std::vector<Square>{{11, 5}});
  CHECK(bo.view.stirrings.empty());

  evening.edit("Orc", idle);
  CHECK(bo.view.markers.empty());
  CHECK(bo.view.stirrings == at_the_door);
}

TEST_CASE("an idle creature that speaks is located by those who hear it") {
  Evening evening{two_rooms()};
  Tab& ann = evening.hero("Ann", {9, 5});
  evening.run(evening.dm(), Chat{"/say Who's there?", evening.place("Orc", {11, 5}, idle)});
  evening.walk(evening.dm(), "Orc", {11, 6});
  CHECK(ann.markers(MarkerKind::located) == std::vector<Square>{{11, 6}});
}

}  // namespace
}  // namespace earshot::test
