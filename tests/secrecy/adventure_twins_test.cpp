// Traps, locks, goods, time and the road. Each secret has a control.

#include <functional>

#include <doctest/doctest.h>

#include "tests/support/fighting.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

/// Ann is in the west room, and the door to the east one is closed. Every d20 comes up 10.
struct Delve : Skirmish {
  Tab& ann = recruit("Ann", {2, 5});
  Handle scene = dm().scene.value();

  Delve() : Skirmish{two_rooms()} {
    fix_dice([](int sides) { return sides / 2; });
  }

  Handle lay(const FixtureInfo& fixture) {
    return run(dm(), PlaceFixture{.scene = scene, .fixture = fixture}).made.value();
  }
  Handle lay_trap(Square at, const Trap& trap) {
    return lay({.at = centre_of(at), .look = Hazard{"Darts"}, .trap = trap});
  }
  Handle lay_chest(std::optional<Sturdiness> lock = {}) {
    return lay({.at = centre_of({3, 5}), .look = Container{.name = "Chest"}, .lock = lock});
  }
  void fill(const Keeper& keeper, const std::string& item) {
    run(dm(), AddGoods{keeper, {.items = {{.name = item}}}});
  }
  void ann_tries(Tampering way) {
    run(ann, Tamper{.creature = ann.handle("Ann"),
                    .way = way,
                    .fixture = ann.view.fixtures.begin()->first});
  }

  /// Ann's player tries every handle that there could be.
  void pry() {
    const Keeper own{KeeperKind::creature, ann.handle("Ann")};
    for (std::uint32_t number = 1; number < 15; ++number) {
      const Handle handle{number};
      for (const KeeperKind kind : {KeeperKind::loot, KeeperKind::pile}) {
        attempt(ann, MoveGoods{.from = {kind, handle}, .to = own, .item = "Crown"});
        attempt(ann, SplitCoins{{kind, handle}});
      }
      attempt(ann, Tamper{.creature = *own.handle, .way = Tampering::disarmed, .fixture = handle});
    }
  }
};

/// All that Ann's player receives.
std::vector<std::string> transcript(const std::function<void(Delve&)>& story) {
  Delve delve;
  story(delve);
  delve.pry();
  delve.ask(delve.ann, ReadSheet{delve.ann.handle("Ann")});
  delve.ask(delve.ann, ReadReference{});
  delve.restart();
  return delve.ann.frames();
}

Trap darts(int find_dc, const std::string& damage = "2d10") {
  return {.find_dc = find_dc,
          .disarm_dc = find_dc,
          .impact = {.damage = {{damage, DamageType::piercing}}}};
}

TEST_CASE("a hidden trap shows in no walk, no preview of a route and no Search that fails") {
  const auto passing = [](const std::optional<Trap>& trap, Square at = {5, 4}) {
    return transcript([&](Delve& delve) {
      if (trap) delve.lay_trap(at, *trap);
      const Handle hero = delve.ann.handle("Ann");
      for (const Square goal : {Square{5, 4}, Square{8, 3}, Square{8, 4}})
        delve.ask(delve.ann, FindRoute{hero, goal});
      delve.run(delve.ann, Walk{hero, {2, 5}, {5, 5}, {{{3, 5}, {4, 5}}}});
      delve.load_dice({14, 14});
      delve.act(delve.ann, "Ann", "search");
    });
  };
  const auto without = passing({});
  CHECK(passing(darts(15)) == without);
  CHECK(passing(darts(25, "10d10")) == without);
  CHECK(passing(darts(5), {11, 5}) == without);
  CHECK(passing(darts(14)) != without);
  CHECK(passing(darts(10)) != without);
  CHECK(passing(darts(25), {4, 5}) != without);
}

TEST_CASE("finding a trap tells nothing of what it does") {
  const auto finding = [](const Trap& trap, bool steps_on_it = false) {
    return transcript([&](Delve& delve) {
      delve.lay_trap({5, 5}, trap);
      delve.ask(delve.ann, FindRoute{delve.ann.handle("Ann"), {5, 5}});
      if (steps_on_it) delve.walk(delve.ann, "Ann", {5, 5});
    });
  };
  CHECK(finding(darts(5, "1")) == finding(darts(10, "9")));
  CHECK(finding(darts(5, "1"), true) != finding(darts(10, "9"), true));
}

TEST_CASE("a trap that goes off out of sight is unknown, unless it is loud") {
  const auto blundering = [](std::optional<bool> loud) {
    return transcript([&](Delve& delve) {
      if (!loud) return;
      delve.lay_trap({15, 5}, {.find_dc = 20, .impact = {.conditions = {"prone"}}, .loud = *loud});
      delve.enlist("Orc", {17, 5}, soldier(), {.silent = true});
      delve.walk(delve.dm(), "Orc", {15, 5});
    });
  };
  CHECK(blundering(false) == blundering({}));
  CHECK(blundering(true) != blundering({}));
}

TEST_CASE("what a chest holds is unknown until the DM opens it") {
  const auto holding = [](const std::string& item, const std::string& answer) {
    return transcript([&](Delve& delve) {
      const Handle chest = delve.lay_chest();
      if (!item.empty()) delve.fill({KeeperKind::loot, chest}, item);
      delve.ann_tries(Tampering::opened);
      delve.answer(delve.dm(), answer);
    });
  };
  CHECK(holding("Crown", "Not now") == holding("", "Not now"));
  CHECK(holding("Crown", "Open it") != holding("Boot", "Open it"));
}

TEST_CASE("so is what a body holds") {
  const auto holding = [](const std::string& item, bool open) {
    return transcript([&](Delve& delve) {
      const Handle orc = delve.enlist("Orc", {3, 5});
      if (!item.empty()) delve.fill({KeeperKind::creature, orc}, item);
      delve.hurt("Orc", 50);
      const Handle body = delve.dm().view.loot.begin()->first;
      if (open) delve.run(delve.dm(), EditFixture{.fixture = body, .open = true});
    });
  };
  CHECK(holding("Crown", false) == holding("", false));
  CHECK(holding("Crown", true) != holding("Boot", true));
}

TEST_CASE("so is what an enemy drops") {
  const auto dropping = [](const std::string& item, Side side) {
    return transcript([&](Delve& delve) {
      const Keeper orc{KeeperKind::creature,
                       delve.enlist("Orc", {3, 5}, soldier(), {.side = side})};
      delve.fill(orc, item);
      delve.run(delve.dm(), MoveGoods{.from = orc, .to = {KeeperKind::ground}, .item = item});
    });
  };
  CHECK(dropping("Crown", Side::enemy) == dropping("Boot", Side::enemy));
  CHECK(dropping("Crown", Side::party) != dropping("Boot", Side::party));
}

TEST_CASE("a lock that holds tells nothing of its numbers") {
  const auto battering = [](const Sturdiness& lock) {
    return transcript([&](Delve& delve) {
      delve.lay_chest(lock);
      delve.fill({KeeperKind::creature, delve.dm().handle("Ann")}, "Thieves' tools");
      for (const Tampering way : {Tampering::picked, Tampering::forced, Tampering::struck})
        delve.ann_tries(way);
    });
  };
  const auto stout = battering({5, 50, 11, 11});
  CHECK(battering({8, 90, 25, {}}) == stout);
  CHECK(battering({5, 50, 10, 11}) != stout);
  CHECK(battering({5, 1, 11, 11}) != stout);
}

TEST_CASE("a pit out of sight is in no view and no route") {
  const auto digging = [](std::optional<double> x) {
    return transcript([&](Delve& delve) {
      if (x) {
        const Rectangle hole{point(*x, 0), point(*x + 2, 10)};
        delve.run(delve.dm(), PlaceArea{{}, delve.scene, {AreaKind::pit, hole}});
      }
      for (const Square goal : {Square{9, 5}, Square{12, 5}, Square{16, 5}})
        delve.ask(delve.ann, FindRoute{delve.ann.handle("Ann"), goal});
    });
  };
  CHECK(digging(12) == digging({}));
  CHECK(digging(5) != digging({}));
}

TEST_CASE("time that passes in another scene, and a fight there, do not move the clock") {
  const auto waiting = [](std::optional<bool> elsewhere) {
    return transcript([&](Delve& delve) {
      if (!elsewhere) return;
      Tab& dm = delve.dm();
      if (*elsewhere)
        REQUIRE(delve.ask(dm, Follow{delve.run(dm, AddScene{{}, field()}).made.value()}));
      delve.run(dm, PassTime{{}, dm.scene.value(), 600});
      const Handle orc = delve.enlist("Orc", {17, 5}, soldier(), {.silent = true});
      delve.run(dm, Rest{{}, {orc}, RestKind::long_rest});
      delve.fight({{"Orc"}});
      for (int round = 0; round < 12; ++round) delve.end_turn(dm, "Orc");
    });
  };
  CHECK(waiting(true) == waiting({}));
  CHECK(waiting(false) != waiting({}));
}

TEST_CASE("the party cannot tell that it is lost, but reads its tracker's roll") {
  const auto travelling = [](Pursuit pursuit, int face) {
    return transcript([&](Delve& delve) {
      delve.edit("Ann", {.pursuit = pursuit});
      delve.run(delve.dm(), EditJourney{.terrain = "forest", .roll_weather = true});
      delve.fix_dice([=](int sides) { return std::min(face, sides); });
      delve.run(delve.dm(), Travel{.hours = 4});
    });
  };
  CHECK(travelling(Pursuit::navigate, 1) == travelling(Pursuit::navigate, 20));
  CHECK(travelling(Pursuit::track, 1) != travelling(Pursuit::track, 20));
}

TEST_CASE("an encounter and the preview of a journey are the DM's alone") {
  const auto planning = [](bool sets_out) {
    return transcript([&](Delve& delve) {
      delve.run(delve.dm(), RollEncounter{{}, 5});
      REQUIRE(delve.ask(delve.dm(), PreviewTravel{{}, {.hours = 10}}));
      if (sets_out) delve.run(delve.dm(), Travel{.hours = 1});
    });
  };
  const auto idle = transcript([](Delve&) {});
  CHECK(planning(false) == idle);
  CHECK(planning(true) != idle);
}

TEST_CASE("a mount's training, and who rides what out of sight, are unknown") {
  const auto riding = [](int column, bool mounts, const Ids& traits) {
    return transcript([&](Delve& delve) {
      StatBlock horse = soldier();
      horse.statistics.abilities = {{Ability::strength, 18}, {Ability::intelligence, 2}};
      delve.enlist("Horse", {column, 2}, horse,
                   {.size = Size::large, .traits = traits, .silent = true});
      delve.enlist("Orc", {column, 1}, soldier(), {.silent = true});
      if (mounts) delve.use(delve.dm(), "Orc", "mount", "Horse");
    });
  };
  CHECK(riding(15, true, {}) == riding(15, false, {}));
  CHECK(riding(6, true, {"war-mount"}) == riding(6, true, {}));
  CHECK(riding(6, true, {}) != riding(6, false, {}));
}

}  // namespace
}  // namespace earshot::test
