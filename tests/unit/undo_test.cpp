#include <doctest/doctest.h>

#include "tests/support/evening.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

Undo undo_of_last_line(const Tab& dm) {
  const std::optional<Handle> deed = dm.view.log.rbegin()->second.deed;
  REQUIRE(deed);
  return {{}, dm.scene, deed};
}

TEST_CASE("undo takes back the DM's last change, and redo does it again") {
  Evening evening{field()};
  Tab& dm = evening.dm();
  Tab& ann = evening.hero("Ann", {1, 1});
  evening.place("Goblin", {5, 5});

  CHECK(evening.run(dm, Undo{{}, dm.scene}).note == "Undid placing Goblin.");
  CHECK_FALSE(ann.has_token("Goblin"));
  CHECK(ann.view.markers.empty());
  evening.restart();
  CHECK(evening.run(dm, Redo{{}, dm.scene}).note == "Redid placing Goblin.");
  CHECK(ann.has_token("Goblin"));
  CHECK(evening.refusal(dm, Redo{{}, dm.scene}) == "There is nothing to redo.");
}

TEST_CASE("several changes are undone and redone in order") {
  Evening evening{field(Brightness::dark)};
  Tab& dm = evening.dm();
  evening.hero("Ann", {1, 1}, {.light = "torch"});
  evening.place("Goblin", {5, 5});
  for (const int x : {12, 25, 3}) evening.walk(dm, "Goblin", {x, 5});
  for (const int x : {25, 12, 5}) {
    evening.undo();
    CHECK(dm.square_of("Goblin").x == x);
  }
  for (const int x : {12, 25, 3}) {
    evening.run(dm, Redo{{}, dm.scene});
    CHECK(dm.square_of("Goblin").x == x);
  }
}

TEST_CASE(
    "undoing a player's walk rewinds what it explored, strikes its line, and keeps the talk") {
  Evening evening{field(Brightness::dark)};
  Tab& dm = evening.dm();
  Tab& ann = evening.hero("Ann", {1, 5}, {.light = "torch"});
  const auto explored = ann.view.explored;
  evening.walk(ann, "Ann", {20, 5});
  const Undo undo = undo_of_last_line(dm);
  evening.run(ann, Chat{"Oops"});

  evening.run(dm, undo);
  CHECK(ann.square_of("Ann") == Square{1, 5});
  CHECK(ann.view.explored == explored);
  CHECK(std::next(dm.view.log.rbegin())->second.struck);
  CHECK_FALSE(ann.view.log.rbegin()->second.struck);
}

TEST_CASE("redo never rolls again") {
  Evening evening{field()};
  evening.place("Goblin", {5, 5}, {.stealth = 6});
  evening.load_dice({11, 2});
  evening.act(evening.dm(), "Goblin", "hide");
  evening.undo();
  CHECK_FALSE(evening.dm().token("Goblin").sheet->hiding);
  evening.run(evening.dm(), Redo{{}, evening.dm().scene});
  CHECK(evening.dm().token("Goblin").sheet->hiding == 17);
}

TEST_CASE("undo is refused, naming the cause, once something later has built on it") {
  Evening evening{field()};
  Tab& ann = evening.hero("Ann", {1, 1});
  evening.lift("Ann", {5, 5});
  evening.walk(ann, "Ann", {6, 5});
  CHECK(evening.refusal(evening.dm(), Undo{{}, evening.dm().scene}) ==
        "Cannot undo lifting Ann, because of Ann's move.");
}

TEST_CASE("each scene has its own stack") {
  Evening evening{field()};
  Tab& dm = evening.dm();
  evening.place("Goblin", {5, 5});
  const Handle other = *evening.run(dm, AddScene{{}, two_rooms()}).made;
  evening.run(dm, PlaceCreature{{}, other, {1, 1}, {.name = "Ogre"}});
  CHECK(evening.run(dm, Undo{{}, dm.scene}).note == "Undid placing Goblin.");
}

TEST_CASE("a removed scene comes back whole") {
  Evening evening{two_rooms()};
  Tab& dm = evening.dm();
  evening.place("Goblin", {5, 5});
  const View before = dm.view;
  evening.run(dm, RemoveScene{{}, *dm.scene});
  CHECK_FALSE(dm.scene);
  evening.undo();
  CHECK(dm.view == before);
}

}  // namespace
}  // namespace earshot::test
