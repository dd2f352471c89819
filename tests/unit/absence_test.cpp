#include <doctest/doctest.h>

#include "tests/support/fighting.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

struct Group : Skirmish {
  Group() : Skirmish{field()} {}

  Tab& ann = recruit("Ann", {2, 5});
  Tab& bo = recruit("Bo", {2, 6});
  Tab& cy = recruit("Cy", {2, 7});
};

TEST_CASE_FIXTURE(Group, "a lent character is played by the other seat until its player is back") {
  run(dm(), SendAway{{}, ann.seat, bo.seat});
  CHECK(cy.view.seats.at(ann.seat).away == true);
  CHECK_FALSE(ann.token("Ann").sheet);
  walk(bo, "Ann", {6, 5});
  restart();
  CHECK(refusal(bo, ComeBack{ann.seat}) == "Only the DM can bring someone else back.");
  run(ann, ComeBack{ann.seat});
  CHECK(ann.token("Ann").sheet);
  CHECK_FALSE(bo.token("Ann").sheet);
  CHECK_FALSE(cy.view.seats.at(ann.seat).away);
}

TEST_CASE_FIXTURE(Group, "a character that is lent on still goes back to its own player") {
  run(dm(), SendAway{{}, ann.seat, bo.seat});
  run(dm(), SendAway{{}, bo.seat, cy.seat});
  run(dm(), ComeBack{bo.seat});
  CHECK(dm().token("Ann").holder == cy.seat);
  run(dm(), ComeBack{ann.seat});
  CHECK(dm().token("Ann").holder == ann.seat);
}

TEST_CASE_FIXTURE(
    Group, "a character leaves the map and the order, and rejoins the party wherever that is") {
  fight({{"Ann"}, {"Bo"}});
  run(dm(), SendAway{{}, ann.seat});
  CHECK_FALSE(bo.has_token("Ann"));
  REQUIRE(bo.view.order.ranks.size() == 1);
  CHECK(bo.view.order.ranks.front().current);

  run(dm(), BringParty{{}, run(dm(), AddScene{{}, two_rooms()}).made.value(), {15, 5}});
  run(ann, ComeBack{ann.seat});
  CHECK(steps_between(bo.square_of("Ann"), bo.square_of("Bo")) == 1);
}

TEST_CASE_FIXTURE(Group,
                  "a character in the DM's care is not on offer, unless its player's seat goes") {
  run(dm(), SendAway{{}, ann.seat, founding_seat});
  CHECK(table().lobby().characters.empty());
  carry_out(table().remove_seat(ann.seat).value());
  CHECK(table().lobby().characters.size() == 1);
}

TEST_CASE_FIXTURE(Group, "a scene is not removed from under a character whose player is away") {
  const Handle first = dm().scene.value();
  run(dm(), SendAway{{}, ann.seat});
  run(dm(), BringParty{{}, run(dm(), AddScene{{}, two_rooms()}).made.value(), {15, 5}});
  CHECK(refusal(dm(), RemoveScene{{}, first}).starts_with("Ann waits here"));
}

TEST_CASE_FIXTURE(
    Group, "a character rejoins its own half of a split party, and a spy stays where it was") {
  run(dm(), GiveCreature{{}, place("Spy", {30, 5}), cy.seat});
  run(dm(), BringParty{{},
                       run(dm(), AddScene{{}, two_rooms()}).made.value(),
                       {15, 5},
                       std::vector{dm().handle("Ann")}});
  run(dm(), SendAway{{}, cy.seat});
  run(dm(), ComeBack{cy.seat});
  CHECK(steps_between(dm().square_of("Cy"), dm().square_of("Bo")) == 1);
  CHECK(dm().square_of("Spy") == Square{30, 5});
}

TEST_CASE_FIXTURE(Group, "a character that is given away meanwhile stays given") {
  run(dm(), SendAway{{}, ann.seat, founding_seat});
  run(dm(), GiveCreature{{}, dm().handle("Ann"), bo.seat});
  run(ann, ComeBack{ann.seat});
  CHECK(dm().token("Ann").holder == bo.seat);
}

TEST_CASE_FIXTURE(Group, "only a player who is here can be sent away or stand in") {
  CHECK(refusal(dm(), SendAway{{}, founding_seat}) == "There is no such player.");
  run(dm(), SendAway{{}, bo.seat});
  CHECK(refusal(dm(), SendAway{{}, bo.seat}) == "Bo's player is away already.");
  for (const SeatId seat : {ann.seat, bo.seat, add_screen().seat, SeatId{99}})
    CHECK(refusal(dm(), SendAway{{}, ann.seat, seat}) ==
          "Lend to the DM, or to another player who is here.");
}

}  // namespace
}  // namespace earshot::test
