// What the seats see of hiding, searching and peeking. The rulings themselves are scenarios.

#include <doctest/doctest.h>

#include "tests/support/evening.hpp"

namespace earshot::test {
namespace {

using namespace protocol;
using Marked = std::vector<Square>;

const Point door_hinge = point(10, 5);

bool is_offered(Evening& evening, Tab& tab, std::string_view name, std::string_view action) {
  const auto sheet =
      std::get<FullSheet>(evening.ask(tab, ReadSheet{tab.handle(name)})->finding.value());
  return std::ranges::any_of(
      sheet.offers, [&](const Offer& offer) { return offer.action == action && !offer.barred; });
}

TEST_CASE("a Search shows two dice whether or not anyone is there") {
  for (const bool ambush : {false, true}) {
    Evening evening{field(Brightness::dim)};
    Tab& ann = evening.hero("Ann", {2, 5});
    if (ambush) evening.place("Goblin", {15, 5}, {.hiding = 15});
    evening.load_dice({18, 3});
    evening.act(ann, "Ann", "search");

    const auto& roll = std::get<Roll>(std::prev(ann.view.log.end(), 2)->second.event);
    CHECK(roll.result.terms.at(0).dice ==
          std::vector<Die>{{18, DieFate::kept}, {3, DieFate::dropped}});
    CHECK(ann.last_line() == "Ann finds nothing new.");
  }
}

TEST_CASE("a total that the DM types in hides a creature as its own roll would") {
  Evening evening{field(Brightness::dark)};
  Tab& ann = evening.hero("Ann", {2, 5});
  evening.place("Goblin", {6, 5});
  REQUIRE(ann.markers(MarkerKind::located) == Marked{{6, 5}});
  evening.edit("Goblin", {.hiding = 5});
  CHECK(ann.markers(MarkerKind::located) == Marked{{6, 5}});
  evening.edit("Goblin", {.hiding = 15});
  CHECK(ann.markers(MarkerKind::located).empty());
}

TEST_CASE("what one character finds is still hidden from the other") {
  Evening evening{field(Brightness::dim)};
  Tab& ann = evening.hero("Ann", {2, 5});
  Tab& bo = evening.hero("Bo", {2, 6});
  evening.place("Goblin", {5, 5}, {.hiding = 15});
  evening.load_dice({15, 1});
  evening.act(ann, "Ann", "search");
  CHECK(ann.last_line() == "Ann finds someone hiding.");
  CHECK(ann.has_token("Goblin"));
  CHECK_FALSE(bo.has_token("Goblin"));

  SUBCASE("until she points it out, which gives him a marker that does not follow it") {
    evening.run(ann, Act{ann.handle("Ann"), "point-out", {}, ann.handle("Goblin")});
    evening.walk(evening.dm(), "Goblin", {6, 5});
    CHECK(bo.markers(MarkerKind::pointed_out) == Marked{{5, 5}});
    CHECK_FALSE(bo.has_token("Goblin"));

    evening.edit("Ann", {.conditions = Ids{"blinded", "deafened"}});
    Tab& onlooker = evening.join("Onlooker", std::nullopt);
    CHECK(evening.refusal(onlooker, DismissMarker{onlooker.view.markers.begin()->first}) ==
          "Only those who play a character can dismiss its markers.");
    evening.run(bo, DismissMarker{bo.view.markers.begin()->first});
    CHECK(bo.view.markers.empty());
  }
  SUBCASE("and pointing does not help one who shares no language with her") {
    evening.edit("Bo", {.languages = Ids{"dwarvish"}});
    evening.run(ann, Act{ann.handle("Ann"), "point-out", {}, ann.handle("Goblin")});
    CHECK(bo.view.markers.empty());
  }
  SUBCASE("and undoing the Search hides it again") {
    evening.run(evening.dm(), Undo{{}, {}, evening.dm().view.log.rbegin()->second.deed});
    CHECK_FALSE(ann.has_token("Goblin"));
  }
}

TEST_CASE("a Search finds a secret door within 15 ft, in sight, at its DC") {
  const auto finds = [](Square from, int face, Brightness ambient) {
    Evening evening{two_rooms(ambient, WallKind::secret_door)};
    Tab& ann = evening.hero("Ann", from);
    evening.run(evening.dm(), EditDoor{{}, evening.dm().door_at(door_hinge), {}, 12});
    evening.load_dice({face, 20});
    evening.act(ann, "Ann", "search");
    return !ann.view.doors.empty();
  };
  CHECK(finds({6, 5}, 12, Brightness::bright));
  CHECK_FALSE(finds({6, 5}, 11, Brightness::bright));
  CHECK_FALSE(finds({5, 5}, 20, Brightness::bright));
  CHECK_FALSE(finds({6, 5}, 20, Brightness::dark));
}

TEST_CASE("the DM's word reveals a secret door, which can then be opened") {
  Evening evening{two_rooms(Brightness::bright, WallKind::secret_door)};
  Tab& ann = evening.hero("Ann", {9, 5});
  evening.run(evening.dm(), RevealDoor{{}, evening.dm().door_at(door_hinge)});
  CHECK(evening.dm().view.doors.begin()->second.found == true);
  evening.run(ann, SetDoor{ann.door_at(door_hinge), DoorState::open});
  CHECK(ann.level_at({15, 5}) == 'b');
}

TEST_CASE("a peek shows the ground round the corner, until the creature moves") {
  Evening evening{{"Corner", {20, 10}, Brightness::bright, {wall(10, 0, 10, 5)}}};
  Tab& ann = evening.hero("Ann", {9, 3});
  CHECK(evening.refusal(ann, Act{ann.handle("Ann"), "peek", Square{10, 3}}) ==
        "Ann can lean only toward an open square at its side.");
  evening.walk(ann, "Ann", {9, 4});
  CHECK(ann.level_at({15, 2}) == '.');

  evening.run(ann, Act{ann.handle("Ann"), "peek", Square{9, 5}});
  CHECK(ann.level_at({15, 2}) == 'b');
  CHECK(ann.token("Ann").peeking == Square{9, 5});
  CHECK(is_offered(evening, ann, "Ann", "lean-back"));

  evening.walk(ann, "Ann", {8, 4});
  CHECK_FALSE(ann.token("Ann").peeking);
  CHECK(ann.level_at({15, 2}) == '.');
}

TEST_CASE("the DM lets a goblin hide behind a painted barrel, until it moves") {
  Evening evening{field()};
  Tab& ann = evening.hero("Ann", {2, 5});
  evening.place("Goblin", {6, 5});
  CHECK(evening.refusal(ann, Act{ann.handle("Ann"), "allow-hiding"}) == "Only the DM can do that.");

  evening.load_dice({15});
  evening.act(evening.dm(), "Goblin", "allow-hiding");
  CHECK_FALSE(ann.has_token("Goblin"));
  CHECK(ann.markers(MarkerKind::last_known) == Marked{{6, 5}});

  evening.walk(evening.dm(), "Goblin", {7, 5});
  CHECK(ann.has_token("Goblin"));
  CHECK(ann.view.markers.empty());
}

TEST_CASE("a creature that leaves the scene leaves its Stealth total behind") {
  Evening evening{field()};
  const Handle goblin = evening.place("Goblin", {6, 5}, {.hiding = 15});
  evening.lift("Goblin", {7, 5});
  CHECK(evening.dm().token("Goblin").sheet->hiding == 15);

  const Handle cellar = evening.run(evening.dm(), AddScene{{}, field()}).made.value();
  evening.run(evening.dm(), Lift{{}, goblin, cellar, {1, 1}});
  evening.ask(evening.dm(), Follow{cellar});
  CHECK_FALSE(evening.dm().token("Goblin").sheet->hiding);
}

TEST_CASE("a condition takes away what it forbids, and the refusal names it") {
  Evening evening{field()};
  Tab& ann = evening.hero("Ann", {2, 5}, {.conditions = Ids{"stunned"}});
  CHECK_FALSE(is_offered(evening, ann, "Ann", "hide"));
  CHECK(evening.refusal(ann, Act{ann.handle("Ann"), "search"}) ==
        "Ann is stunned, and cannot do that.");
  CHECK(evening.refusal(ann, Walk{ann.handle("Ann"), {2, 5}, {3, 5}}) ==
        "Ann is stunned, and cannot move.");
  CHECK(evening.refusal(evening.dm(),
                        EditCreature{evening.dm().handle("Ann"), {.conditions = Ids{"sleepy"}}}) ==
        "There is no condition called \"sleepy\".");
}

TEST_CASE("the DM overrules one pair, and gives it back to the rules") {
  Evening evening{field()};
  Tab& ann = evening.hero("Ann", {2, 5});
  Tab& bo = evening.hero("Bo", {2, 9});
  const Handle goblin = evening.place("Goblin", {6, 5});
  const auto overrule = [&](Overruling facts) {
    evening.run(evening.dm(), Overrule{{}, evening.dm().handle("Ann"), goblin, facts});
  };

  overrule({.cover = Cover::three_quarters});
  CHECK(evening.look("Ann", "Goblin").cover == Cover::three_quarters);
  CHECK(evening.look("Goblin", "Ann").cover == Cover::none);

  overrule({.awareness = Awareness::hidden});
  CHECK_FALSE(ann.has_token("Goblin"));
  CHECK(bo.has_token("Goblin"));

  overrule({});
  CHECK(ann.has_token("Goblin"));
}

}  // namespace
}  // namespace earshot::test
