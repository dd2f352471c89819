#include <doctest/doctest.h>

#include "protocol/wall_kinds.hpp"
#include "tests/support/evening.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

/// A wall from the top edge down to row 7, with a way round below.
SceneDraft with_a_screen(Brightness ambient = Brightness::bright) {
  return {"Screen", {20, 10}, ambient, {wall(10, 0, 10, 7)}};
}

std::vector<Square> squares_visited(const Tab& tab, Handle creature) {
  std::vector<Square> squares;
  for (const Beat& beat : tab.beats()) {
    if (beat.tokens && beat.tokens->contains(creature) && beat.tokens->at(creature)) {
      squares.push_back(beat.tokens->at(creature)->place->at);
    }
    if (beat.shifts && beat.shifts->contains(creature))
      squares.push_back(beat.shifts->at(creature).at);
  }
  return squares;
}

TEST_CASE("a walk is sent square by square") {
  Evening evening{field()};
  Tab& ann = evening.hero("Ann", {1, 1});
  evening.walk(ann, "Ann", {4, 1});
  CHECK(squares_visited(ann, ann.handle("Ann")) == std::vector<Square>{{2, 1}, {3, 1}, {4, 1}});
}

TEST_CASE("a token dragged to the far side of a wall stays, and sees nothing of that side") {
  Evening evening{with_a_screen()};
  Tab& ann = evening.hero("Ann", {9, 1});
  CHECK(evening.refusal(ann, Walk{ann.handle("Ann"), {9, 1}, {11, 1}}) ==
        "Ann knows no way there.");
  CHECK(evening.refusal(ann, Walk{ann.handle("Ann"), {9, 1}, {11, 1}, {{{10, 1}}}}) ==
        "The way is blocked.");
  CHECK(evening.refusal(ann, Walk{ann.handle("Ann"), {9, 1}, {11, 1}, std::vector<Square>{}}) ==
        "A walk goes one square at a time.");
  CHECK(ann.square_of("Ann") == Square{9, 1});
  CHECK_FALSE(ann.has_explored({11, 1}));
}

TEST_CASE("a token dragged to the far side of a wall walks round by known ground") {
  Evening evening{with_a_screen()};
  Tab& ann = evening.hero("Ann", {11, 9});
  evening.walk(ann, "Ann", {8, 9});
  evening.walk(ann, "Ann", {9, 1});
  ann.messages.clear();
  evening.walk(ann, "Ann", {10, 1});

  const auto squares = squares_visited(ann, ann.handle("Ann"));
  CHECK(squares.back() == Square{10, 1});
  CHECK(std::ranges::max(squares, {}, &Square::y).y == 7);
  const auto first_sight = ann.beats().front().sight;
  CHECK((!first_sight || !first_sight->contains("2,0")));
}

TEST_CASE("a wall in unexplored darkness still stops the walker") {
  Evening evening{with_a_screen(Brightness::dark)};
  Tab& ann = evening.hero("Ann", {2, 3});
  REQUIRE(ann.view.walls.empty());
  evening.walk(ann, "Ann", {15, 3});
  CHECK(ann.square_of("Ann") == Square{9, 3});
  CHECK(ann.last_line() == "Something bars Ann's way.");
  CHECK_FALSE(ann.has_explored({10, 3}));
}

TEST_CASE("a lifted character explores nothing between") {
  Evening evening{field(Brightness::dark)};
  Tab& ann = evening.hero("Ann", {1, 5}, {.light = "candle"});
  evening.lift("Ann", {38, 5});
  CHECK(ann.has_explored({1, 5}));
  CHECK(ann.has_explored({38, 5}));
  for (int x = 5; x < 35; ++x) CHECK_FALSE(ann.has_explored({x, 5}));
}

TEST_CASE("a move from a square that the creature has left is refused") {
  Evening evening{field()};
  Tab& ann = evening.hero("Ann", {1, 1});
  evening.lift("Ann", {5, 5});
  CHECK(evening.refusal(ann, Walk{ann.handle("Ann"), {1, 1}, {2, 1}}) == "Ann has moved since.");
}

TEST_CASE("nobody slips diagonally past the end of a wall") {
  Evening evening{with_a_screen()};
  Tab& ann = evening.hero("Ann", {9, 6});
  evening.attempt(ann, Walk{ann.handle("Ann"), {9, 6}, {10, 7}, std::vector<Square>{}});
  CHECK(ann.square_of("Ann") == Square{9, 6});
}

TEST_CASE("a route counts diagonals and low walls by the table's rules") {
  const auto length = [](const SceneDraft& scene, const Options& options) {
    Evening evening{scene, options};
    Tab& ann = evening.hero("Ann", {1, 1});
    const auto found = evening.ask(ann, FindRoute{ann.handle("Ann"), {5, 5}});
    return count(std::get<Route>(*found.value().finding).length);
  };
  SceneDraft fenced = field();
  fenced.walls = {wall(3, 0, 3, 12, WallKind::low_wall)};
  CHECK(length(field(), {}) == 20);
  CHECK(length(field(), {{"diagonals", "5-10-5"}}) == 30);
  CHECK(length(fenced, {}) == 25);
}

TEST_CASE("a Large creature squeezes through a door, and a Huge one cannot") {
  SceneDraft scene = two_rooms();
  scene.walls[1].door = DoorState::open;
  Evening evening{scene};
  evening.place("Ogre", {6, 1}, {.size = Size::large});
  const Handle giant = evening.place("Giant", {1, 1}, {.size = Size::huge});
  evening.walk(evening.dm(), "Ogre", {14, 1});
  CHECK(evening.dm().token("Ogre").place == Place{{14, 1}, 2});
  CHECK(evening.refusal(evening.dm(), Walk{giant, {1, 1}, {14, 5}}) == "Giant knows no way there.");
}

TEST_CASE("a walker passes through a friend, but not through an enemy, and stops on neither") {
  Evening evening{{"Passage", {10, 1}}};
  Tab& ann = evening.hero("Ann", {0, 0});
  evening.hero("Bo", {2, 0});
  evening.place("Goblin", {6, 0});
  CHECK(evening.refusal(ann, Walk{ann.handle("Ann"), {0, 0}, {2, 0}}) ==
        "Someone is standing there.");
  CHECK(evening.refusal(ann, Walk{ann.handle("Ann"), {0, 0}, {8, 0}}) == "Ann knows no way there.");
  evening.walk(ann, "Ann", {4, 0});
  CHECK(ann.square_of("Ann") == Square{4, 0});
}

TEST_CASE("walking into a hidden creature stops short and finds it") {
  Evening evening{field(Brightness::dark)};
  evening.place("Goblin", {5, 1}, {.stealth = 30});
  evening.act(evening.dm(), "Goblin", "hide");
  Tab& ann = evening.hero("Ann", {1, 1});
  REQUIRE(ann.view.markers.empty());
  evening.walk(ann, "Ann", {8, 1});
  CHECK(ann.square_of("Ann") == Square{4, 1});
  CHECK(ann.markers(MarkerKind::located) == std::vector<Square>{{5, 1}});
}

TEST_CASE("a walk pauses where the walker first notices an enemy, even across a restart") {
  Evening evening{field(Brightness::dark)};
  Tab& ann = evening.hero("Ann", {1, 1});
  evening.place("Goblin", {20, 1});
  evening.walk(ann, "Ann", {15, 1});
  CHECK(ann.square_of("Ann") == Square{8, 1});

  evening.run(ann, Chat{"Table talk goes on meanwhile."});
  evening.restart();
  REQUIRE(ann.view.prompts.size() == 1);
  const Handle prompt = ann.view.prompts.begin()->first;
  Square end{15, 1};
  SUBCASE("and goes on") {
    evening.run(ann, AnswerPrompt{prompt, "Go on"});
  }
  SUBCASE("and the DM may answer") {
    evening.run(evening.dm(), AnswerPrompt{evening.dm().view.prompts.begin()->first, "Go on"});
  }
  SUBCASE("or stops") {
    evening.run(ann, AnswerPrompt{prompt, "Stop here"});
    end = {8, 1};
  }
  CHECK(ann.square_of("Ann") == end);
  CHECK(evening.refusal(ann, AnswerPrompt{prompt, "Go on"}) == "That question is no longer open.");
}

TEST_CASE("a player's flyer knows that it can look and fly over a 10 ft wall") {
  WallDraft fence = wall(10, 0, 10, 12);
  fence.properties = properties_of(WallKind::wall);
  fence.properties->height = 10_ft;
  Evening evening{{"Yard", {20, 12}, Brightness::bright, {fence}}};
  Tab& ann = evening.hero("Ann", {9, 5});
  evening.place("Goblin", {18, 5});
  evening.edit("Ann", {.elevation = 20_ft});

  const auto look = evening.ask(ann, Look{ann.handle("Ann"), ann.handle("Goblin")}).value();
  CHECK(std::get<Facts>(look.finding.value()).cover == Cover::none);
  evening.walk(ann, "Ann", {12, 5});
  CHECK(ann.square_of("Ann") == Square{12, 5});
}

TEST_CASE("the DM is told whom a player's character has bumped into") {
  Evening evening{field(Brightness::dark)};
  Tab& ann = evening.hero("Ann", {2, 5});
  evening.place("Goblin", {3, 5}, {.hiding = 25});
  evening.walk(ann, "Ann", {3, 5});
  CHECK(ann.last_line() == "Ann bumps into someone.");
  CHECK(evening.dm().last_line() == "Ann bumps into Goblin.");
}

TEST_CASE("a big character that is brought with the party does not straddle a wall") {
  Evening evening{two_rooms()};
  Tab& ann = evening.hero("Ann", {2, 2}, {.size = Size::large});
  evening.run(evening.dm(), BringParty{{}, *evening.dm().scene, {9, 2}});
  CHECK(ann.square_of("Ann") == Square{8, 2});
  CHECK_FALSE(ann.has_explored({15, 2}));
}

}  // namespace
}  // namespace earshot::test
