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
    evening.attempt(ann, Walk{ann.handle("Ann"), ann.square_of("Ann"), square});
  }
  for (std::uint32_t number = 1; number < 20; ++number) {
    evening.ask(ann, Look{ann.handle("Ann"), Handle{number}});
    evening.ask(ann, Follow{Handle{number}});
    evening.attempt(ann, SetDoor{Handle{number}, DoorState::closed});
    evening.attempt(ann, Act{Handle{number}, "stop-hiding"});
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
