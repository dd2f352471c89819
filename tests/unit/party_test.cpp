#include <doctest/doctest.h>

#include "tests/support/evening.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

void revoke(Evening& evening, const Tab& tab) {
  evening.carry_out(evening.table().remove_seat(tab.seat).value());
}

void answer_prompt(Evening& evening, const std::string& choice) {
  evening.run(evening.dm(), AnswerPrompt{evening.dm().view.prompts.begin()->first, choice});
}

TEST_CASE("a friend who has gone off alone vanishes, with their rolls and all that they see") {
  Evening evening{two_rooms(), {{"party-sight", "shared"}}};
  Tab& ann = evening.hero("Ann", {2, 2});
  Tab& bo = evening.hero("Bo", {18, 8});
  Tab& screen = evening.add_screen();
  CHECK(ann.has_token("Bo"));
  evening.edit("Bo", {.alone = true});
  CHECK_FALSE(ann.has_token("Bo"));
  CHECK_FALSE(ann.has_explored({18, 8}));

  ann.messages.clear();
  screen.messages.clear();
  evening.place("Orc", {18, 1}, {.idle = true});
  evening.act(bo, "Bo", "hide");
  evening.walk(bo, "Bo", {18, 5});
  evening.run(evening.dm(), BringParty{{}, *evening.dm().scene, {2, 2}});
  CHECK(ann.messages.empty());
  CHECK(screen.messages.empty());
  CHECK(bo.has_token("Orc"));
  CHECK(bo.has_token("Ann"));
}

TEST_CASE("a player who is down or has no character watches with the party, unless that is off") {
  for (const bool watching : {true, false}) {
    Evening evening{two_rooms(), {{"watch-when-down", watching}}};
    Tab& ann = evening.hero("Ann", {2, 2});
    evening.hero("Bo", {15, 8});
    Tab& guest = evening.join("Guest", {});
    evening.place("Orc", {18, 1});
    CHECK(guest.has_token("Orc") == watching);
    CHECK(guest.view.explored.empty() != watching);

    evening.edit("Ann", {.conditions = Ids{"unconscious"}});
    CHECK(ann.has_token("Orc") == watching);
    evening.edit("Ann", {.conditions = Ids{"blinded"}});
    CHECK_FALSE(ann.has_token("Orc"));
    CHECK(ann.has_explored({8, 8}));
    CHECK_FALSE(ann.has_explored({18, 1}));
  }
}

TEST_CASE(
    "a player who was away has the fog that the character earned, and a newcomer inherits it") {
  Evening evening{field(Brightness::dark)};
  Tab& ann = evening.hero("Ann", {2, 5}, {.light = "candle"});
  evening.close(ann);
  evening.walk(evening.dm(), "Ann", {20, 5});
  evening.restart();
  CHECK(ann.has_explored({12, 5}));
  CHECK_FALSE(ann.has_explored({30, 5}));

  CHECK(evening.hero("Bo", {21, 5}).view.explored == ann.view.explored);
}

TEST_CASE("a hidden creature is handed to one player, and the others learn nothing of it") {
  Evening evening{two_rooms(), {{"party-sight", "shared"}}};
  Tab& ann = evening.hero("Ann", {2, 2});
  Tab& bo = evening.hero("Bo", {2, 3});
  Tab& screen = evening.add_screen();
  const Handle spy = evening.place("Spy", {18, 8}, {.silent = true});
  ann.messages.clear();
  screen.messages.clear();

  evening.run(evening.dm(), GiveCreature{{}, spy, bo.seat});
  evening.walk(bo, "Spy", {15, 2});
  evening.act(bo, "Spy", "hide");
  CHECK(bo.has_explored({18, 8}));
  CHECK(ann.messages.empty());
  CHECK(screen.messages.empty());
}

TEST_CASE("an idle creature that is handed over stays a stirring, and its player is not told") {
  Evening evening{two_rooms()};
  Tab& ann = evening.hero("Ann", {9, 5});
  Tab& bo = evening.join("Bo", {});
  const Handle spy = evening.place("Spy", {11, 5}, {.idle = true});
  REQUIRE(ann.view.stirrings.size() == 1);
  ann.messages.clear();

  evening.run(evening.dm(), GiveCreature{{}, spy, bo.seat});
  evening.walk(bo, "Spy", {12, 5});
  CHECK(ann.messages.empty());

  const Token unnoticed = bo.token("Spy");
  evening.act(ann, "Ann", "search");
  CHECK(ann.markers(MarkerKind::located) == std::vector<Square>{{12, 5}});
  CHECK(bo.token("Spy") == unnoticed);
}

TEST_CASE("a disguise that is found away from the party ends for nobody else") {
  Evening evening{field()};
  Tab& ann = evening.hero("Ann", {2, 5});
  Tab& bo = evening.hero("Bo", {30, 5}, {.conditions = Ids{"invisible"}});
  evening.place("Boss", {5, 5},
                {.shown_name = "Gargoyle", .disguise = Disguise{.name = "Statue", .dc = 5}});
  SUBCASE("by a friend who is alone") {
    evening.edit("Bo", {.alone = true});
  }
  SUBCASE("by a creature that is not of the party") {
    evening.edit("Bo", {.side = Side::enemy});
  }
  ann.messages.clear();

  evening.load_dice({20, 20});
  evening.act(bo, "Bo", "search");
  CHECK(bo.last_line() == "Bo finds Gargoyle disguised as Statue.");
  CHECK(ann.messages.empty());
}

TEST_CASE("a creature that is handed over brings only what it perceives from then on") {
  Evening evening{field(Brightness::dark)};
  Tab& ann = evening.join("Ann", {});
  Tab& bo = evening.join("Bo", {});
  const Handle spy = evening.place("Spy", {2, 5}, {.light = "candle"});
  evening.place("Ghost", {3, 6});
  evening.edit("Ghost", {.conditions = Ids{"invisible"}});
  evening.run(evening.dm(), GiveCreature{{}, spy, ann.seat});
  CHECK(ann.markers(MarkerKind::located).size() == 1);
  CHECK_FALSE(ann.view.markers.begin()->second.name);

  evening.walk(ann, "Spy", {30, 5});
  evening.run(evening.dm(), GiveCreature{{}, spy, bo.seat});
  CHECK(bo.has_explored({30, 5}));
  CHECK_FALSE(bo.has_explored({10, 5}));
  CHECK(bo.view.markers.empty());
}

TEST_CASE("a screen shows what the party sees, and no sheet or secret roll") {
  Evening evening{two_rooms(), {{"watch-when-down", false}}};
  Tab& ann = evening.hero("Ann", {2, 2});
  Tab& screen = evening.add_screen();
  const Handle orc = evening.place("Orc", {5, 5});
  evening.run(ann, Chat{"/gmroll d20 # Picking the lock"});
  CHECK(screen.view.log.empty());
  CHECK(screen.has_token("Orc"));
  CHECK_FALSE(screen.token("Ann").sheet);
  CHECK(evening.refusal(evening.dm(), GiveCreature{{}, orc, screen.seat}) ==
        "A screen cannot hold a creature.");
  CHECK(screen.view.seats.at(evening.add_screen().seat).name == "Screen 2");
}

TEST_CASE("a player's darkvision waits for the DM's consent, through a walk and a restart") {
  Evening evening{field(Brightness::dark)};
  Tab& ann = evening.hero("Ann", {2, 5});
  evening.place("Orc", {8, 5});
  evening.run(ann, EditCreature{ann.handle("Ann"), {.perception = 9}});
  CHECK(evening.run(ann, EditCreature{ann.handle("Ann"), {.senses = darkvision}}).note ==
        "The change waits for the DM's consent.");
  evening.walk(ann, "Ann", {3, 5});
  evening.restart();
  CHECK_FALSE(ann.has_token("Orc"));
  CHECK(ann.view.prompts.empty());
  REQUIRE(evening.dm().view.prompts.size() == 1);
  CHECK(evening.dm().view.prompts.begin()->second.question ==
        "Ann's player wants to change Ann: senses darkvision 60 ft; Perception +9.");

  SUBCASE("allowed") {
    answer_prompt(evening, "Allow");
    CHECK(ann.has_token("Orc"));
  }
  SUBCASE("declined") {
    answer_prompt(evening, "Decline");
    CHECK(ann.last_line() == "The DM declines your change.");
    CHECK_FALSE(ann.has_token("Orc"));
  }
  SUBCASE("the character is removed") {
    evening.run(evening.dm(), RemoveCreature{{}, evening.dm().handle("Ann")});
  }
  SUBCASE("the seat is revoked") {
    revoke(evening, ann);
  }
  CHECK(evening.dm().view.prompts.empty());
}

TEST_CASE("the DM's consent changes only what the question named") {
  Evening evening{field()};
  Tab& ann = evening.hero("Ann", {2, 5}, {.senses = darkvision});
  evening.run(ann, EditCreature{ann.handle("Ann"), {.senses = darkvision, .perception = 9}});
  evening.edit("Ann", {.senses = Senses{}});
  CHECK(evening.dm().view.prompts.begin()->second.question ==
        "Ann's player wants to change Ann: Perception +9.");
  answer_prompt(evening, "Allow");
  CHECK(ann.token("Ann").sheet->perception == 9);
  CHECK(ann.token("Ann").sheet->senses.empty());
}

TEST_CASE("asking to grow does not tell of a hidden neighbour") {
  const auto growing = [](bool crowded, const std::string& choice) {
    Evening evening{field(Brightness::dark)};
    Tab& ann = evening.hero("Ann", {2, 5});
    if (crowded) evening.place("Sneak", {3, 6}, {.hiding = 30});
    evening.run(ann, EditCreature{ann.handle("Ann"), {.size = Size::large}});
    answer_prompt(evening, choice);
    return ann.frames();
  };
  CHECK(growing(true, "Allow") == growing(false, "Decline"));
  CHECK(growing(true, "Allow") != growing(false, "Allow"));
}

TEST_CASE("a revoked seat is gone for good, and taking over its character needs consent") {
  Evening evening{two_rooms()};
  Tab& ann = evening.hero("Ann", {2, 5});
  evening.run(evening.dm(), RemoveCreature{{}, evening.dm().handle("Ann")});
  ann.messages.clear();
  revoke(evening, ann);
  evening.undo();
  CHECK(ann.messages.empty());
  CHECK_FALSE(evening.dm().view.seats.contains(ann.seat));
  CHECK_FALSE(evening.dm().token("Ann").holder);

  Tab& heir = evening.join("Heir", "Ann");
  CHECK(heir.seat != ann.seat);
  CHECK_FALSE(heir.token("Ann").sheet);
  answer_prompt(evening, "Allow");
  CHECK(heir.token("Ann").sheet);
  CHECK_FALSE(evening.table().remove_seat(founding_seat));
}

}  // namespace
}  // namespace earshot::test
