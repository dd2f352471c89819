#include <doctest/doctest.h>

#include "tests/support/evening.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

TEST_CASE("a player who was offline for 50 commands returns to the view of one who stayed") {
  Evening evening{two_rooms(Brightness::dark)};
  Tab& stayed = evening.hero("Ann", {1, 1}, {.light = "torch"});
  Tab& left = evening.open_tab(stayed.seat);
  evening.place("Goblin", {5, 9});
  evening.close(left);
  for (int i = 0; i < 25; ++i) {
    evening.walk(evening.dm(), "Ann", {i % 9, i % 4});
    evening.walk(evening.dm(), "Goblin", {i % 7, 8});
  }
  CHECK(left.view != stayed.view);
  CHECK(evening.open_tab(stayed.seat).view == stayed.view);
}

TEST_CASE("a command that is sent again happens once, even after a restart") {
  Evening evening{field()};
  Tab& dm = evening.dm();
  const Do request{"once", PlaceCreature{{}, *dm.scene, {1, 1}, {.name = "Boss", .veiled = true}}};
  const Done first = evening.send(dm, request).value();
  CHECK(evening.send(dm, request).value() == first);
  evening.restart();
  CHECK(evening.send(dm, request).value() == first);
  CHECK(dm.view.tokens.size() == 1);
}

TEST_CASE("a command whose commit failed is forgotten, and can be sent again") {
  Evening evening{field(Brightness::dark)};
  Tab& ann = evening.hero("Ann", {1, 5}, {.light = "torch"});
  const Do request{"walk", Walk{ann.handle("Ann"), {1, 5}, {20, 5}}};
  CHECK_FALSE(evening.table().receive(ann.id, request).writes.empty());
  evening.table().roll_back();
  CHECK(evening.open_tab(ann.seat).view == ann.view);

  REQUIRE(evening.send(ann, request));
  CHECK(ann.square_of("Ann") == Square{20, 5});
  CHECK(evening.open_tab(ann.seat).view == ann.view);
}

TEST_CASE("a command that is refused halfway changes nothing") {
  Evening evening{field()};
  Tab& ann = evening.hero("Ann", {1, 1});
  evening.hero("Bo", {2, 2});
  const Handle cell = *evening.run(evening.dm(), AddScene{{}, {"Cell", {1, 1}}}).made;
  CHECK(evening.refusal(evening.dm(), BringParty{{}, cell, {0, 0}}) ==
        "There is no room there for Bo.");
  CHECK(evening.open_tab(ann.seat).square_of("Ann") == Square{1, 1});
}

TEST_CASE("a broken invariant rolls back one command, and the table goes on") {
  const Surroundings jammed{
      [] { return std::chrono::system_clock::time_point{}; },
      [](int, std::string_view) -> int { throw std::runtime_error{"jammed"}; }};
  Table table = Table::found({"Table"}, jammed).value().value;
  table.connect(TabId{1}, founding_seat);
  const Outcome broken = table.receive(TabId{1}, Do{"1", Chat{"/r d20"}});
  CHECK(broken.fault == "jammed");
  CHECK(broken.writes.empty());
  CHECK_FALSE(table.receive(TabId{1}, Do{"2", Chat{"Still here"}}).writes.empty());
}

TEST_CASE("a damaged row is named") {
  Evening evening{field()};
  std::vector<Row> rows = evening.rows();
  rows.push_back({"creature", "7", R"({"id":7,"size":"vast"})"});
  CHECK(Table::load(rows, {}).error().reason.starts_with(
      "The stored creature 7 cannot be read. \"size\" must be one of"));
}

}  // namespace
}  // namespace earshot::test
