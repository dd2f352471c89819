#include <doctest/doctest.h>

#include "tests/support/evening.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

struct Editor : Evening {
  explicit Editor(const SceneDraft& draft = two_rooms()) : Evening{draft} {
    REQUIRE(ask(dm(), ShowPlan{}));
  }

  Handle scene = dm().scene.value();
  const std::map<Handle, WallDraft>& plan() { return dm().view.plan; }
  Handle add(std::vector<WallDraft> walls) {
    return run(dm(), EditWalls{.scene = scene, .add = std::move(walls)}).made.value();
  }
  void change(const WallEdit& edit) { run(dm(), EditWalls{.scene = scene, .change = {edit}}); }
  std::vector<WallDraft> gaps() {
    return std::get<Gaps>(ask(dm(), FindGaps{{}, scene}).value().finding.value()).fillers;
  }
};

TEST_CASE("the plan has every wall, for the tab that asks and while it asks") {
  Editor editor;
  CHECK(editor.plan().size() == 3);
  CHECK(editor.open_tab(founding_seat).view.plan.empty());
  const auto done = editor.ask(editor.dm(), ShowPlan{{}, false});
  CHECK(editor.plan().empty());
  CHECK(std::get<WallPresets>(done.value().finding.value())
            .kinds.at(WallKind::low_wall)
            .cover.grade == Cover::half);
}

TEST_CASE("a door is cut into a wall in one deed, which blocks sight until it is undone") {
  Editor editor{field()};
  Tab& ann = editor.hero("Ann", {2, 5});
  editor.place("Orc", {8, 5});
  const Handle whole = editor.add({wall(5, 0, 5, 12)});
  CHECK_FALSE(ann.has_token("Orc"));

  editor.run(editor.dm(), EditWalls{.scene = editor.scene,
                                    .add = {wall(5, 5, 5, 6, WallKind::door), wall(5, 6, 5, 12)},
                                    .change = {{.walls = {whole}, .to = point(5, 5)}}});
  CHECK(editor.plan().size() == 3);
  CHECK(ann.view.doors.size() == 1);
  editor.undo();
  CHECK(ann.view.doors.empty());
  CHECK(editor.plan().at(whole) == wall(5, 0, 5, 12));
  editor.undo();
  CHECK(ann.has_token("Orc"));
}

TEST_CASE("a new kind brings its properties, and only those that differ are sent") {
  Editor editor;
  const Handle door = editor.dm().door_at(point(10, 5));
  editor.run(editor.dm(), SetDoor{door, DoorState::locked});
  editor.change({.walls = {door}, .kind = WallKind::window});
  CHECK(editor.plan().at(door) == wall(10, 5, 10, 6, WallKind::window));
  CHECK(editor.dm().view.doors.empty());
  editor.change({.walls = {door}, .properties = WallProperties{.height = 10_ft}});
  CHECK(editor.plan().at(door).properties.value().height == 10_ft);
}

TEST_CASE("walls are pasted into another scene, and the originals stay") {
  Editor editor;
  const Handle door = editor.dm().door_at(point(10, 5));
  const Handle other = editor.run(editor.dm(), AddScene{{}, field()}).made.value();
  CHECK(editor.refusal(editor.dm(), EditWalls{.scene = other, .remove = {door}}) ==
        "That wall is no longer there.");
  const Handle copy =
      editor
          .run(editor.dm(),
               EditWalls{.scene = other,
                         .change = {{.walls = {door}, .copy = true, .by = point(20, 1)}}})
          .made.value();
  CHECK(editor.plan().size() == 3);
  REQUIRE(editor.ask(editor.dm(), Follow{other}));
  CHECK(editor.plan().size() == 1);
  CHECK(editor.plan().at(copy).from == point(30, 6));
}

TEST_CASE("one bad wall refuses the whole edit") {
  Editor editor;
  const auto before = editor.plan();
  const Handle first = before.begin()->first;
  const auto refusal = [&](WallEdit edit) {
    edit.walls = {std::next(before.begin())->first};
    return editor.refusal(
        editor.dm(),
        EditWalls{.scene = editor.scene, .change = {{.walls = {first}, .by = point(1, 0)}, edit}});
  };
  CHECK(refusal({.by = point(11, 0)}) == "A wall is off the map.");
  CHECK(refusal({.by = Point{std::numeric_limits<int>::max(), 0}}) == "A wall is off the map.");
  CHECK(refusal({.to = point(10, 5)}) == "A wall has no length.");
  REQUIRE(editor.ask(editor.dm(), Follow{editor.scene}));
  CHECK(editor.plan() == before);
}

TEST_CASE("a door that the DM removes stays on a player's map until they look again") {
  Editor editor{two_rooms(Brightness::dark)};
  Tab& ann = editor.hero("Ann", {8, 5}, {.light = "torch"});
  const Handle known = ann.door_at(point(10, 5));
  editor.edit("Ann", {.light = ""});
  editor.lift("Ann", {1, 1});
  editor.run(editor.dm(),
             EditWalls{.scene = editor.scene, .remove = {editor.dm().door_at(point(10, 5))}});
  CHECK(ann.view.doors.contains(known));
  CHECK(editor.refusal(ann, SetDoor{known, DoorState::open}) ==
        "Your character must be next to the door.");
  editor.edit("Ann", {.light = "torch"});
  editor.lift("Ann", {8, 5});
  CHECK(ann.view.doors.empty());
}

TEST_CASE("a door that has become a wall does not open for a friend's memory of it") {
  Editor editor;
  Tab& ann = editor.hero("Ann", {9, 5});
  editor.run(editor.dm(),
             GiveCreature{{}, editor.place("Bo", {4, 5}, {.side = Side::party}), ann.seat});
  const Handle known = ann.door_at(point(10, 5));
  editor.edit("Bo", {.conditions = Ids{"blinded"}});
  editor.change({.walls = {editor.dm().door_at(point(10, 5))}, .kind = WallKind::wall});
  REQUIRE(ann.view.doors.contains(known));
  CHECK(editor.refusal(ann, SetDoor{known, DoorState::open}) != "");
  CHECK(ann.level_at({12, 5}) == '.');
}

TEST_CASE("a known door that is moved and made secret must be found again") {
  Editor editor;
  const Tab& ann = editor.hero("Ann", {5, 5});
  editor.change({.walls = {editor.dm().door_at(point(10, 5))},
                 .by = point(-2, 2),
                 .kind = WallKind::secret_door});
  CHECK(ann.view.doors.empty());
}

TEST_CASE("gaps that leak light are found once each, and their fillers close them") {
  Editor editor{field()};
  editor.add({wall(1, 1, 5, 1), wall(5.2, 1, 9, 1)});      // Two ends face each other.
  editor.add({wall(12, 1, 19, 8), wall(12, 4, 14.7, 4)});  // An end misses a slanted wall.
  REQUIRE(editor.gaps().size() == 2);
  editor.add(editor.gaps());
  CHECK(editor.gaps().empty());
}

TEST_CASE("a doorway, a fine chain, an overshoot and a low wall are no gaps") {
  Editor editor{field()};
  editor.add({wall(1, 1, 5, 1), wall(6, 1, 9, 1)});
  editor.add({wall(1, 4, 1.1, 4), wall(1.1, 4, 1.2, 4.1), wall(1.2, 4.1, 1.3, 4.1)});
  editor.add({wall(12, 1, 12, 8), wall(9, 4, 12.2, 4)});
  editor.add({wall(9, 6, 11.8, 6, WallKind::low_wall)});
  CHECK(editor.gaps().empty());
}

}  // namespace
}  // namespace earshot::test
