// Each secret has a control: the same thing where it can be perceived, which must change the bytes.

#include <functional>

#include <doctest/doctest.h>

#include "tests/support/evening.hpp"

namespace earshot::test {
namespace {

using namespace protocol;
using Secret = std::function<void(Evening&)>;

/// All that Ann's player receives while she looks about the west room, the DM having done `secret`.
std::vector<std::string> transcript(const SceneDraft& scene, const Secret& secret) {
  Evening evening{scene};
  Tab& ann = evening.hero("Ann", {2, 5}, {.senses = darkvision});
  evening.hero("Bo", {1, 1});
  secret(evening);
  for (const Square square : {Square{8, 2}, Square{9, 5}, Square{15, 5}}) {
    evening.ask(ann, FindRoute{ann.handle("Ann"), square});
    evening.ask(ann, FindEarshot{ann.handle("Ann"), Volume::normal});
    evening.attempt(ann, Walk{ann.handle("Ann"), ann.square_of("Ann"), square});
    evening.attempt(ann, Act{ann.handle("Ann"), "peek", ann.square_of("Ann") + Square{1, 0}});
    evening.load_dice({8, 8});
    evening.act(ann, "Ann", "search");
    evening.run(ann, Chat{"/say Anyone there?"});
  }
  for (std::uint32_t number = 1; number < 20; ++number) {
    evening.ask(ann, Look{ann.handle("Ann"), Handle{number}});
    evening.ask(ann, Follow{Handle{number}});
    evening.attempt(ann, SetDoor{Handle{number}, DoorState::closed});
    evening.attempt(ann, Act{Handle{number}, "stop-hiding"});
    evening.attempt(ann, Act{ann.handle("Ann"), "point-out", {}, Handle{number}});
    evening.ask(ann, SaveScenario{{}, Handle{number}});
  }
  evening.restart();
  return ann.frames();
}

void nothing(Evening& /*evening*/) {}

bool shows(const Secret& secret, const SceneDraft& scene = two_rooms(Brightness::dark)) {
  return transcript(scene, secret) != transcript(scene, nothing);
}

/// A goblin with this Stealth total steps out from under the veil, and sneaks across Ann's way.
Secret sneaking(int total) {
  return [total](Evening& evening) {
    evening.place("Goblin", {5, 8}, {.stealth = total - 1, .veiled = true});
    evening.load_dice({1});
    evening.act(evening.dm(), "Goblin", "hide");
    evening.edit("Goblin", {.veiled = false});
    evening.walk(evening.dm(), "Goblin", {4, 0});
  };
}

TEST_CASE("a goblin that hides well moves through the room without a trace") {
  CHECK_FALSE(shows(sneaking(25)));
  CHECK(shows(sneaking(5)));
}

TEST_CASE("a wall out of sight does not hide the corner of its square that is in sight") {
  const auto view_with = [](std::optional<WallDraft> secret) {
    SceneDraft scene = field();
    scene.walls = {wall(5, 0, 5, 8)};
    if (secret) scene.walls.push_back(*secret);
    return Evening{scene}.hero("Ann", {12, 8}).frames();
  };
  CHECK((view_with(wall(4.5, 7, 4.5, 7.5)) == view_with({})));
  CHECK((view_with(wall(4.5, 7, 4.5, 8)) != view_with({})));
}

TEST_CASE("a veiled creature and its torch are off stage") {
  const auto torchbearer = [](bool veiled) -> Secret {
    return [=](Evening& evening) {
      evening.place("Boss", {8, 2}, {.light = "torch", .veiled = veiled});
    };
  };
  CHECK_FALSE(shows(torchbearer(true)));
  CHECK(shows(torchbearer(false)));
}

TEST_CASE("a light behind a closed door is unknown") {
  const auto light_at = [](double x) -> Secret {
    return [=](Evening& evening) {
      evening.run(evening.dm(),
                  PlaceLight{{}, *evening.dm().scene, {point(x, 5.5), 20_ft, 20_ft, "#ff0000"}});
    };
  };
  CHECK_FALSE(shows(light_at(10.5)));
  CHECK(shows(light_at(9.5)));
}

TEST_CASE("a locked door looks like a closed one") {
  const auto set = [](DoorState state) -> Secret {
    return [=](Evening& evening) {
      evening.run(evening.dm(), SetDoor{evening.dm().door_at(point(10, 5)), state});
    };
  };
  CHECK_FALSE(shows(set(DoorState::locked)));
  CHECK(shows(set(DoorState::open)));
}

TEST_CASE("a secret door is byte for byte a plain wall") {
  SceneDraft plain = two_rooms();
  plain.walls = {wall(10, 0, 10, 10)};
  SceneDraft odd = two_rooms();
  odd.walls = {wall(10, 0, 10, 4.3), wall(10, 5.7, 10, 4.3, WallKind::secret_door),
               wall(10, 5.7, 10, 10)};
  CHECK(transcript(plain, nothing) ==
        transcript(two_rooms(Brightness::bright, WallKind::secret_door), nothing));
  CHECK(transcript(plain, nothing) == transcript(odd, nothing));
  CHECK(transcript(plain, nothing) != transcript(two_rooms(), nothing));
}

TEST_CASE("the order of walls does not tell that a known door has been made a secret one") {
  const auto sent = [](bool secret) {
    SceneDraft scene = two_rooms();
    scene.walls.push_back(wall(10, 2, 12, 2));
    Evening evening{scene};
    Tab& ann = evening.hero("Ann", {12, 5});
    evening.run(evening.dm(), EditDoor{{}, evening.dm().door_at(point(10, 5)), secret});
    return ann.frames();
  };
  CHECK(sent(true) == sent(false));
}

TEST_CASE("what shows through a crack does not depend on an unseen wall behind it") {
  const auto sent = [](const std::vector<WallDraft>& behind) {
    SceneDraft scene = two_rooms();
    scene.walls = {wall(10, 0, 10, 5.25), wall(10, 5.35, 10, 10)};
    scene.walls.insert(scene.walls.end(), behind.begin(), behind.end());
    Evening evening{scene};
    return evening.hero("Ann", {2, 5}).frames();
  };
  CHECK(sent({wall(10.3, 5.7, 10.7, 5.7)}) == sent({}));
  CHECK(sent({wall(10.3, 5.1, 10.3, 5.7)}) != sent({}));
}

TEST_CASE("an enemy's numbers are not sent with its token") {
  const auto ogre = [](CreatureEdit details) {
    return transcript(two_rooms(),
                      [=](Evening& evening) { evening.place("Ogre", {5, 8}, details); });
  };
  CHECK(ogre({}) == ogre({.senses = darkvision, .stealth = 9, .perception = 7}));
  CHECK(ogre({}) != ogre({.size = Size::large}));
}

TEST_CASE("others' whispers and secret rolls leave no gap in the log") {
  const auto bo_says = [](std::string text) -> Secret {
    return [=](Evening& evening) { evening.run(evening.tabs()[2], Chat{text}); };
  };
  CHECK_FALSE(shows(bo_says("/w DM I pocket the gem")));
  CHECK_FALSE(shows(bo_says("/gmroll d20 # Sleight of Hand")));
  CHECK_FALSE(shows(bo_says("/blind d20")));
  CHECK(shows(bo_says("/r d20")));
}

Secret area(AreaKind kind, double from_x, double to_x) {
  return [=](Evening& evening) {
    const Rectangle shape{point(from_x, 8), point(to_x, 10)};
    evening.run(evening.dm(), PlaceArea{{}, *evening.dm().scene, {kind, shape}});
  };
}

TEST_CASE("fog in the next room is unknown, and so is a silence in which nothing is said") {
  CHECK_FALSE(shows(area(AreaKind::fog, 10, 15)));
  CHECK(shows(area(AreaKind::fog, 4, 6)));
  CHECK_FALSE(shows(area(AreaKind::silence, 4, 6)));
}

TEST_CASE("fog hides the walls within it and its own depth") {
  const auto seen_from_outside = [](double depth, std::vector<WallDraft> walls) {
    SceneDraft scene = field();
    scene.walls = std::move(walls);
    scene.areas = {{AreaKind::fog, Rectangle{point(6, 0), point(6 + depth, 12)}}};
    Evening evening{scene};
    Tab& ann = evening.hero("Ann", {2, 5});
    evening.walk(ann, "Ann", {4, 8});
    return ann.frames();
  };
  CHECK(seen_from_outside(3, {}) == seen_from_outside(9, {wall(6.3, 2, 6.3, 9), wall(7, 0, 9, 9)}));
  CHECK(seen_from_outside(3, {}) != seen_from_outside(3, {wall(5.3, 2, 5.3, 9)}));
}

TEST_CASE("words in an unknown language are not sent, and neither is the language") {
  const auto overheard = [](const std::string& words, const std::string& language) {
    return transcript(two_rooms(), [=](Evening& evening) {
      evening.run(evening.dm(), Chat{words, evening.place("Ogre", {5, 8}), language});
    });
  };
  CHECK(overheard("/say Fee", "giant") == overheard("/say Fie, foe and fum", "orc"));
  CHECK(overheard("/say Fee", "common") != overheard("/say Fie", "common"));
}

TEST_CASE("a noise out of earshot leaves no trace") {
  const auto crash = [](Volume volume) -> Secret {
    return [=](Evening& evening) {
      evening.run(evening.dm(), MakeNoise{{}, *evening.dm().scene, {18, 5}, volume});
    };
  };
  CHECK_FALSE(shows(crash(Volume::normal)));
  CHECK(shows(crash(Volume::loud)));
}

TEST_CASE("a hider is not told who has noticed it") {
  const auto hiding_from = [](CreatureEdit guard, Overruling ruling) {
    return transcript(two_rooms(Brightness::dark), [=](Evening& evening) {
      const Handle ogre = evening.place("Ogre", {5, 8}, guard);
      evening.run(evening.dm(), Overrule{{}, ogre, evening.dm().handle("Ann"), ruling});
      evening.act(evening.tabs()[1], "Ann", "hide");
    });
  };
  const auto unnoticed = hiding_from({.perception = -9}, {});
  CHECK(unnoticed == hiding_from({.perception = 20, .traits = Ids{"keen-hearing"}}, {}));
  CHECK(unnoticed == hiding_from({.conditions = Ids{"blinded"}}, {.awareness = Awareness::seen}));
  CHECK(unnoticed != hiding_from({.conditions = Ids{"prone"}}, {}));
}

TEST_CASE("blindsight through a wall does not show what light a creature carries") {
  const auto sensed = [](Square at, const std::string& light) {
    Evening evening{two_rooms(Brightness::dark)};
    Tab& ann = evening.hero("Ann", {8, 2}, {.senses = Senses{{Sense::blindsight, 30_ft}}});
    evening.place("Goblin", at, {.light = light});
    REQUIRE(ann.has_token("Goblin"));
    return ann.frames();
  };
  CHECK(sensed({11, 2}, "torch") == sensed({11, 2}, ""));
  CHECK(sensed({5, 2}, "torch") != sensed({5, 2}, ""));
}

TEST_CASE("pointing at an old marker does not tell whose it is") {
  const auto for_bo = [](const std::string& comes_near, bool ann_points) {
    Evening evening{field(Brightness::dark)};
    Tab& ann = evening.hero("Ann", {14, 5});
    Tab& bo = evening.hero("Bo", {20, 5});
    evening.place("Orc", {0, 0});
    evening.place("Goblin", {2, 5});
    evening.walk(evening.dm(), "Goblin", {1, 5});
    evening.lift(comes_near, {30, 5});
    const Handle marker = ann.view.markers.begin()->first;
    if (ann_points) evening.run(ann, Act{ann.handle("Ann"), "point-out", {}, marker});
    return bo.frames();
  };
  CHECK(for_bo("Goblin", true) == for_bo("Orc", true));
  CHECK(for_bo("Goblin", true) != for_bo("Goblin", false));
}

TEST_CASE("another scene is unknown until the party is there") {
  const auto lair = [](bool visited) -> Secret {
    return [=](Evening& evening) {
      const Handle scene = *evening.run(evening.dm(), AddScene{{}, field()}).made;
      evening.run(evening.dm(), PlaceCreature{{}, scene, {2, 2}, {.name = "Dragon"}});
      if (visited) evening.run(evening.dm(), BringParty{{}, scene, {5, 5}});
    };
  };
  CHECK_FALSE(shows(lair(false)));
  CHECK(shows(lair(true)));
}

}  // namespace
}  // namespace earshot::test
