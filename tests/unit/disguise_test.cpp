#include <doctest/doctest.h>

#include "tests/support/evening.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

const Disguise as_statue{"Statue", "stone-bust", Side::enemy, /*object=*/true, /*dc=*/15};

/// All that Ann's player receives while she studies what stands at (5, 5) with every sense.
std::vector<std::string> studying(const std::string& name, const CreatureEdit& details) {
  Evening evening{two_rooms(), {{"keen-senses", true}}};
  const Senses senses{{Sense::tremorsense, 60_ft}};
  Tab& ann = evening.hero("Ann", {2, 5}, {.senses = senses, .traits = Ids{"keen-smell"}});
  evening.place(name, {5, 5}, details);
  evening.place("Rat", {8, 5});
  for (const auto& [handle, token] : ann.view.tokens)
    evening.ask(ann, Look{ann.handle("Ann"), handle});
  evening.load_dice({3, 3});
  evening.act(ann, "Ann", "search");
  evening.walk(ann, "Ann", {7, 5});
  evening.edit("Ann", {.conditions = Ids{"blinded"}});
  evening.walk(ann, "Ann", {2, 2});
  return ann.frames();
}

TEST_CASE("nothing tells a gargoyle that poses as a statue from a statue") {
  const auto statue = studying("Statue", {.icon = "stone-bust", .object = true});
  CHECK(statue ==
        studying("Gargoyle",
                 {.icon = "gargoyle", .conditions = Ids{"prone"}, .disguise = as_statue}));
  CHECK(statue == studying("Golem", {.side = Side::ally, .disguise = as_statue}));
  CHECK(statue != studying("Statue", {.icon = "stone-bust", .side = Side::neutral}));
}

TEST_CASE("a spy who passes for an ally is an ally, even to walk through") {
  const Disguise as_guard{"Guard", "helmet", Side::ally};
  const auto guard = studying("Guard", {.icon = "helmet", .side = Side::ally});
  CHECK(guard == studying("Doppelganger", {.disguise = as_guard}));
  CHECK(guard != studying("Guard", {.icon = "helmet"}));
}

TEST_CASE("a shown name is the only one that players get, in reasons and speech too") {
  const auto stranger = studying("Stranger", {});
  CHECK(stranger == studying("The Count", {.shown_name = "Stranger"}));
  CHECK(stranger != studying("The Count", {}));

  Evening evening{field()};
  Tab& ann = evening.hero("Ann", {2, 5});
  evening.run(evening.dm(), Chat{"/say Good evening",
                                 evening.place("The Count", {5, 5}, {.shown_name = "Stranger"})});
  CHECK(std::get<Speech>(ann.view.log.rbegin()->second.event).speaker == "Stranger");
  CHECK(evening.dm().token("The Count").shown_as == "Stranger");
  evening.edit("The Count", {.shown_name = ""});
  CHECK(ann.has_token("The Count"));
}

TEST_CASE("a gargoyle is a statue until it moves, speaks or is found") {
  Evening evening{field()};
  Tab& ann = evening.hero("Ann", {2, 5});
  const Handle gargoyle = evening.place("Gargoyle", {5, 5}, {.disguise = as_statue});
  evening.lift("Gargoyle", {6, 5});
  evening.load_dice({14, 20});
  evening.act(ann, "Ann", "search");
  CHECK(ann.token("Statue").object == true);

  SUBCASE("it moves") {
    evening.walk(evening.dm(), "Gargoyle", {6, 6});
  }
  SUBCASE("it speaks") {
    evening.run(evening.dm(), Chat{"/say Boo", gargoyle});
  }
  SUBCASE("it is found") {
    evening.load_dice({15, 1});
    evening.act(ann, "Ann", "search");
    CHECK(ann.last_line() == "Ann finds Gargoyle disguised as Statue.");
  }
  CHECK(ann.token("Gargoyle").side == Side::enemy);
  CHECK_FALSE(ann.token("Gargoyle").object);
}

TEST_CASE("copies are numbered as the party first sees them, whatever order they were placed in") {
  const auto opening_the_door = [](const std::vector<Square>& goblins) {
    Evening evening{two_rooms()};
    Tab& ann = evening.hero("Ann", {9, 5});
    for (const Square at : goblins)
      evening.place("Goblin", at, {.veiled = at.x == 19, .silent = true});
    evening.place("Goblin", {3, 3});
    evening.run(ann, SetDoor{ann.door_at(point(10, 5)), DoorState::open});
    CHECK(ann.square_of("Goblin") == Square{3, 3});
    CHECK(ann.square_of("Goblin 2") == Square{13, 5});
    CHECK(ann.square_of("Goblin 3") == Square{15, 6});
    return ann.frames();
  };
  CHECK(opening_the_door({{13, 5}, {15, 6}}) == opening_the_door({{19, 5}, {15, 6}, {13, 5}}));
}

TEST_CASE("a copy keeps its number as a marker, and the DM sees the number") {
  Evening evening{field()};
  Tab& ann = evening.hero("Ann", {2, 5});
  evening.place("Goblin", {5, 5});
  const Handle second = evening.place("Goblin", {6, 6});
  evening.run(evening.dm(), EditCreature{second, {.conditions = Ids{"invisible"}}});
  CHECK(ann.view.markers.begin()->second.name == "Goblin 2");
  CHECK(evening.dm().view.tokens.at(second).shown_as == "Goblin 2");
}

TEST_CASE("a group is unveiled in one beat, and one undo veils it again") {
  Evening evening{field()};
  Tab& ann = evening.hero("Ann", {2, 5});
  const std::vector group{evening.place("Orc", {5, 5}, {.veiled = true}),
                          evening.place("Ogre", {6, 6}, {.veiled = true})};
  ann.messages.clear();
  evening.run(evening.dm(), EditCreatures{{}, group, {.veiled = false}});
  CHECK(ann.beats().size() == 1);
  CHECK(ann.view.tokens.size() == 3);
  evening.undo();
  CHECK(ann.view.tokens.size() == 1);

  evening.lift("Ogre", {5, 5});
  CHECK(evening.refusal(evening.dm(), EditCreatures{{}, group, {.veiled = false}}) ==
        "Orc is standing there.");
  CHECK(evening.dm().token("Orc").sheet->veiled);
}

}  // namespace
}  // namespace earshot::test
