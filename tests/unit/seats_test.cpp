#include <doctest/doctest.h>

#include "tests/support/evening.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

TEST_CASE("a character can be picked once, and a name used once") {
  Evening evening{field()};
  evening.place("Ann", {1, 1}, {.side = Side::party});
  evening.place("Goblin", {3, 3});
  REQUIRE(evening.table().lobby().characters == std::vector<FreeCharacter>{{"Ann"}});
  const Tab& first = evening.join("First", "Ann");
  CHECK(first.token("Ann").sheet);
  CHECK(evening.table().lobby().characters.empty());
  CHECK_FALSE(evening.table().seat_player("Second", "Ann"));
  CHECK_FALSE(evening.table().seat_player("Second", "Goblin"));
  CHECK_FALSE(evening.table().seat_player(" first ", {}));
}

TEST_CASE("a seat is online until its last tab closes") {
  Evening evening{field()};
  Tab& one = evening.hero("Ann", {1, 1});
  Tab& two = evening.open_tab(one.seat);
  evening.walk(one, "Ann", {3, 3});
  CHECK(two.square_of("Ann") == Square{3, 3});
  evening.close(one);
  CHECK(evening.dm().view.seats.at(one.seat).online);
  evening.close(two);
  CHECK_FALSE(evening.dm().view.seats.at(one.seat).online);
}

TEST_CASE("a player commands only their own creatures") {
  Evening evening{field()};
  Tab& ann = evening.hero("Ann", {1, 1});
  const Handle wolf = evening.place("Wolf", {3, 3});
  const Walk walk{ann.handle("Wolf"), {3, 3}, {4, 4}};
  CHECK(evening.refusal(ann, walk) == "You have no such creature.");
  CHECK(evening.refusal(ann, RemoveCreature{{}, ann.handle("Ann")}) == "Only the DM can do that.");
  CHECK(evening.refusal(ann, EditCreature{ann.handle("Ann"), {.veiled = true}})
            .starts_with("Only the DM"));
  evening.run(evening.dm(), GiveCreature{{}, wolf, ann.seat});
  CHECK(evening.refusal(ann, walk).empty());
}

TEST_CASE("a player without a character watches with the party, and no further") {
  Evening evening{two_rooms()};
  const Tab& ann = evening.hero("Ann", {1, 1});
  const Tab& guest = evening.join("Guest", {});
  CHECK(guest.view.sight == ann.view.sight);
  CHECK_FALSE(guest.has_explored({15, 5}));
}

}  // namespace
}  // namespace earshot::test
