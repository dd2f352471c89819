#include <doctest/doctest.h>

#include "tests/support/evening.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

const Point hinge = point(10, 5);

TEST_CASE("a player opens a door and sees the room beyond, and another elsewhere does not") {
  Evening evening{two_rooms()};
  Tab& ann = evening.hero("Ann", {9, 5});
  Tab& bo = evening.hero("Bo", {9, 0});
  evening.place("Goblin", {18, 5});
  CHECK(ann.level_at({15, 5}) == '.');

  evening.run(ann, SetDoor{ann.door_at(hinge), DoorState::open});
  CHECK(ann.level_at({15, 5}) == 'b');
  CHECK(ann.has_token("Goblin"));
  CHECK_FALSE(bo.has_explored({15, 5}));
  CHECK_FALSE(bo.has_token("Goblin"));
}

TEST_CASE("a player must be next to a door, and cannot lock it") {
  Evening evening{two_rooms()};
  Tab& ann = evening.hero("Ann", {7, 5});
  CHECK(evening.refusal(ann, SetDoor{ann.door_at(hinge), DoorState::open}) ==
        "Your character must be next to the door.");
  evening.walk(ann, "Ann", {9, 5});
  CHECK(evening.refusal(ann, SetDoor{ann.door_at(hinge), DoorState::locked}) ==
        "Only the DM can lock a door.");
}

TEST_CASE("a door proves locked only when it is tried") {
  Evening evening{two_rooms()};
  Tab& ann = evening.hero("Ann", {9, 5});
  evening.run(evening.dm(), SetDoor{evening.dm().door_at(hinge), DoorState::locked});
  evening.run(ann, SetDoor{ann.door_at(hinge), DoorState::open});
  CHECK(ann.last_line() == "The door is locked.");
  CHECK(ann.view.doors.at(ann.door_at(hinge)).state == DoorState::closed);
}

TEST_CASE("a door that moves out of sight is a noise, and stays as it was last seen") {
  Evening evening{two_rooms(Brightness::dark)};
  Tab& ann = evening.hero("Ann", {9, 5});
  evening.walk(ann, "Ann", {4, 5});
  evening.run(evening.dm(), SetDoor{evening.dm().door_at(hinge), DoorState::open});
  CHECK(ann.last_line() == "You hear a door.");
  CHECK(ann.view.doors.at(ann.door_at(hinge)).state == DoorState::closed);
  evening.walk(ann, "Ann", {9, 5});
  CHECK(ann.view.doors.at(ann.door_at(hinge)).state == DoorState::open);
}

TEST_CASE("a secret door that was seen open stays found") {
  Evening evening{two_rooms(Brightness::bright, WallKind::secret_door)};
  Tab& ann = evening.hero("Ann", {5, 5});
  CHECK(ann.view.doors.empty());
  evening.run(evening.dm(), SetDoor{evening.dm().door_at(hinge), DoorState::open});
  evening.run(evening.dm(), SetDoor{evening.dm().door_at(hinge), DoorState::closed});
  CHECK(ann.view.doors.at(ann.door_at(hinge)) ==
        DoorInfo{hinge, point(10, 6), DoorState::closed, true});
}

TEST_CASE("a door that is made secret stays an ordinary one to whoever knew it") {
  Evening evening{two_rooms()};
  Tab& ann = evening.hero("Ann", {5, 5});
  const std::size_t received = ann.messages.size();
  evening.run(evening.dm(), EditDoor{{}, evening.dm().door_at(hinge), /*secret=*/true});
  CHECK(ann.messages.size() == received);
}

}  // namespace
}  // namespace earshot::test
