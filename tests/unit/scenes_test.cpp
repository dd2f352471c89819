#include <doctest/doctest.h>

#include "tests/support/fighting.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

/// Ann and Bo are in two rooms, and there is a field as well.
struct TwoScenes : Skirmish {
  TwoScenes() : Skirmish{two_rooms()} {}

  Handle rooms = dm().scene.value();
  Handle outside = run(dm(), AddScene{{}, field()}).made.value();
  Tab& ann = recruit("Ann", {2, 5});
  Tab& bo = recruit("Bo", {2, 6});

  Handle add_stairs(std::optional<Destination> to) {
    return run(dm(),
               PlaceFixture{
                   .scene = rooms,
                   .fixture = {.at = point(5.5, 5.5), .look = Stairs{"Up"}, .leads_to = to},
                   .both_ways = true})
        .made.value();
  }
  static TakeStairs climbing(const Tab& tab, const char* name) {
    return {{tab.handle(name)}, tab.view.fixtures.begin()->first};
  }
  static MapSize map_of(const Tab& tab) { return tab.view.scenes.at(tab.scene.value()).size; }
};

TEST_CASE_FIXTURE(TwoScenes, "the party splits, and each player follows their own") {
  run(dm(), BringParty{{}, outside, {30, 5}, std::vector{dm().handle("Ann")}});
  CHECK(ann.square_of("Ann") == Square{30, 5});
  CHECK(map_of(ann) == field().size);
  CHECK(map_of(bo) == two_rooms().size);
  CHECK_FALSE(bo.token("Ann").place);
  CHECK_FALSE(bo.token("Ann").scene);
  CHECK(dm().token("Ann").scene == outside);
}

TEST_CASE_FIXTURE(TwoScenes, "stairs lead to a place in another scene, and back") {
  add_stairs(Destination{outside, {30, 5}});
  CHECK_FALSE(ann.view.fixtures.begin()->second.leads_to);
  CHECK(refusal(ann, climbing(ann, "Ann")) == "Ann must be on the stairs, or next to them.");
  walk(ann, "Ann", {4, 5});
  run(ann, climbing(ann, "Ann"));
  CHECK(ann.square_of("Ann") == Square{30, 5});
  run(ann, climbing(ann, "Ann"));
  CHECK(map_of(ann) == two_rooms().size);
  CHECK(ann.square_of("Ann") == Square{5, 5});
}

TEST_CASE_FIXTURE(TwoScenes, "stairs whose scene is gone are barred until that is undone") {
  add_stairs(Destination{outside, {30, 5}});
  walk(ann, "Ann", {5, 5});
  run(dm(), RemoveScene{{}, outside});
  run(ann, climbing(ann, "Ann"));
  CHECK(ann.last_line() == "The way is barred.");
  undo();
  run(ann, climbing(ann, "Ann"));
  CHECK(map_of(ann) == field().size);
}

TEST_CASE_FIXTURE(TwoScenes, "stairs cannot be taken through bars") {
  add_stairs(Destination{outside, {30, 5}});
  run(dm(), EditWalls{.scene = rooms, .add = {wall(5, 0, 5, 10, WallKind::bars)}});
  walk(ann, "Ann", {4, 5});
  run(ann, climbing(ann, "Ann"));
  CHECK(ann.last_line() == "The way is barred.");
}

TEST_CASE_FIXTURE(TwoScenes, "whoever lurks on the landing is found by those who step round it") {
  add_stairs(Destination{outside, {30, 5}});
  REQUIRE(ask(dm(), Follow{outside}));
  place("Lurker", {30, 5}, {.conditions = Ids{"invisible"}, .hiding = 30});
  walk(ann, "Ann", {4, 5});
  run(ann, climbing(ann, "Ann"));
  CHECK(ann.markers(MarkerKind::located) == std::vector{Square{30, 5}});
}

TEST_CASE_FIXTURE(TwoScenes, "neighbours do not end up on one square of a smaller map") {
  lift("Bo", {3, 5});
  run(dm(), AlignScene{{}, rooms, {{}, point(10, 5)}});
  CHECK(dm().square_of("Ann") != dm().square_of("Bo"));
}

TEST_CASE_FIXTURE(TwoScenes, "in a fight the stairs wait for one's turn") {
  add_stairs(Destination{outside, {30, 5}});
  walk(ann, "Ann", {5, 5});
  fight({{"Bo"}, {"Ann"}});
  CHECK(refusal(ann, climbing(ann, "Ann")) != "");
  end_turn(bo, "Bo");
  CHECK(refusal(ann, climbing(ann, "Ann")) == "");
}

TEST_CASE_FIXTURE(TwoScenes,
                  "a duplicate has the map and the DM's creatures, and no party or fog") {
  enlist("Orc", {15, 5});
  add_stairs({});
  run(dm(), PlaceLight{{}, rooms, {point(3, 3), 10_ft, 10_ft}});
  run(dm(), Draw{rooms, {.tracing = Pin{point(1, 1), "Trap"}, .color = "#ffffff"}});
  const View original = dm().view;
  const Handle copy = run(dm(), DuplicateScene{{}, rooms}).made.value();
  REQUIRE(ask(dm(), Follow{copy}));
  const View& view = dm().view;
  CHECK(view.scenes.at(copy).name == "Two rooms (copy)");
  CHECK(view.walls == original.walls);
  CHECK(view.doors.size() + view.lights.size() + view.fixtures.size() + view.drawings.size() == 4);
  CHECK(hit_points_of("Orc") == 20);
  CHECK_FALSE(dm().token("Ann").place);
  CHECK(view.explored.empty());
  undo();
  CHECK(dm().view.scenes.size() == 2);
}

TEST_CASE_FIXTURE(TwoScenes,
                  "aligning keeps all in its place on the picture, and starts fog and undo over") {
  lift("Bo", {19, 9});
  run(dm(), AlignScene{{}, rooms, {point(0.5, 0), point(10.5, 5)}});
  CHECK(map_of(ann) == MapSize{11, 5});
  CHECK(dm().view.doors.begin()->second.from == point(5.5, 2.5));
  CHECK(ann.square_of("Ann") == Square{1, 2});
  CHECK(ann.square_of("Bo") == Square{10, 4});
  CHECK(ann.has_explored({1, 1}));
  CHECK_FALSE(ann.has_explored({8, 1}));
  CHECK(refusal(dm(), Undo{{}, rooms}) == "There is nothing to undo.");
}

TEST_CASE_FIXTURE(TwoScenes, "a frame that makes no map is refused") {
  const auto aligning = [&](Point from, Point to) {
    return refusal(dm(), AlignScene{{}, rooms, {from, to}});
  };
  CHECK(aligning(point(2, 0), point(9, 9)) == "A picture starts in the first square.");
  CHECK(aligning({}, point(3000, 9)) == "A map has from 1 to 2500 squares a side.");
  CHECK(aligning(point(0.5, 0), point(0.2, 9)) ==
        "A picture runs from its top-left corner to its bottom-right.");
  fight({{"Ann"}});
  CHECK(aligning({}, point(9, 9)).starts_with("First end the fight"));
}

TEST_CASE_FIXTURE(TwoScenes,
                  "an overview map has hand-revealed fog, and measures in its own units") {
  run(dm(), AlignScene{{}, rooms, {{}, point(20, 10)}, Scale{2, 25, "miles"}});
  CHECK_FALSE(ann.has_explored({5, 5}));
  const auto done =
      ask(ann, Measure{.scene = ann.scene.value(), .points = {{}, point(3, 4), point(3, 5)}});
  CHECK(std::get<Ruler>(done.value().finding.value()).lengths ==
        std::vector<std::string>{"62.5 miles", "75 miles"});
  CHECK(refusal(dm(), EditScene{.scene = rooms, .simple = false}) ==
        "Only a map with 5 ft squares can have line of sight.");
}

TEST_CASE_FIXTURE(TwoScenes, "a new picture comes with a fresh view for those who are there") {
  run(dm(), BringParty{{}, outside, {30, 5}, std::vector{dm().handle("Bo")}});
  const std::size_t heard = bo.messages.size();
  carry_out(table().set_picture(founding_seat, rooms, "new").value());
  CHECK(std::holds_alternative<FreshView>(ann.messages.back()));
  CHECK(table().picture(ann.seat, ann.scene.value()).value().name == "new");
  CHECK(bo.messages.size() == heard);
}

TEST_CASE_FIXTURE(TwoScenes, "a file of creatures steps forward in one deed") {
  const std::vector file{place("Last", {12, 1}), place("Middle", {13, 1}), place("First", {14, 1})};
  CHECK_FALSE(run(dm(), MoveGroup{.creatures = file, .by = {1, 0}}).note);
  CHECK(dm().square_of("Last") == Square{13, 1});
  undo();
  CHECK(dm().square_of("Last") == Square{12, 1});
  CHECK(dm().square_of("First") == Square{14, 1});

  CHECK(run(dm(), MoveGroup{.creatures = file, .by = {6, 0}})
            .note.value()
            .starts_with("First stays."));
  CHECK(dm().square_of("Middle") == Square{19, 1});
  CHECK(refusal(dm(), MoveGroup{.creatures = file, .by = {1, 0}, .lift = true}) ==
        "Middle would be off the map.");
  run(dm(), MoveGroup{.creatures = file, .by = {-10, 2}, .lift = true});
  CHECK(dm().square_of("First") == Square{4, 3});
}

TEST_CASE_FIXTURE(TwoScenes, "pasted creatures keep their formation and sheets, and are the DM's") {
  const Handle first =
      run(dm(), CopyCreatures{{}, {dm().handle("Ann"), dm().handle("Bo")}, outside, {9, 2}})
          .made.value();
  REQUIRE(ask(dm(), Follow{outside}));
  const Token& second = dm().view.tokens.at(Handle{static_cast<std::uint32_t>(first) + 1});
  CHECK(second.place.value().at == Square{9, 3});
  CHECK(second.gauge.value().hit_points == 20);
  CHECK_FALSE(second.holder);
}

}  // namespace
}  // namespace earshot::test
