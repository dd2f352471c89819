#include <doctest/doctest.h>

#include "tests/support/evening.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

std::string refusal_of_frame(const std::string& frame) {
  const auto request = read_request(frame);
  return request ? "" : request.error().reason;
}

std::string doing(const std::string& command) {
  return R"({"type":"do","id":"1","command":)" + command + "}";
}

TEST_CASE("a frame is read into its command") {
  const auto request = read_request(doing(R"({"type":"set-door","door":3,"state":"open"})"));
  CHECK(std::get<SetDoor>(std::get<Do>(request.value()).command) ==
        SetDoor{Handle{3}, DoorState::open});
}

TEST_CASE("a bad frame is refused with the place of its mistake") {
  CHECK(refusal_of_frame("{") == "The message is not JSON.");
  CHECK(refusal_of_frame(doing(R"({"type":"fly"})")) == R"("command.type" cannot be "fly".)");
  CHECK(refusal_of_frame(doing(R"({"type":"chat"})")) == R"("command.text" is missing.)");
  CHECK(refusal_of_frame(doing(R"({"type":"chat","text":"a","to":1})")) ==
        R"("command.to" is not a known key.)");
  CHECK(refusal_of_frame(doing(R"({"type":"dismiss-marker","marker":-1})")) ==
        R"("command.marker" is out of range.)");
  CHECK(refusal_of_frame(std::string(20, '[') + std::string(20, ']')) ==
        "The message nests deeper than 16 levels.");
  CHECK(refusal_of_frame(std::string(70'000, ' ')) ==
        "The message is over the limit of 65536 bytes.");
}

TEST_CASE("values past a limit are refused") {
  Evening evening{two_rooms()};
  Tab& dm = evening.dm();
  const auto placing = [&](Square at, CreatureEdit details) {
    if (!details.name) details.name = "Ogre";
    return evening.refusal(dm, PlaceCreature{{}, *dm.scene, at, details});
  };
  CHECK(placing({19, 0}, {.size = Size::large}) == "Ogre would be off the map.");
  CHECK(placing({1, 1}, {.name = std::string(61, 'a')}) ==
        "A creature's name can have at most 60 characters.");
  CHECK(placing({1, 1}, {.name = "Two\nlines"}) ==
        "A creature's name must be one line of plain text.");
  CHECK(placing({1, 1}, {.elevation = 1001_ft}) == "Elevation must be from 0 to 1000 ft.");
  CHECK(placing({1, 1}, {.stealth = 51}) == "Stealth must be from -50 to +50.");
  CHECK(placing({1, 1}, {.light = "sun"}) == "There is no light source called \"sun\".");
  CHECK(evening.refusal(dm, Chat{std::string(2001, 'a')}) ==
        "A message can have at most 2000 characters.");
  CHECK(evening.refusal(dm, AddScene{{}, {"Vast", {2501, 1}}}) ==
        "A map has from 1 to 2500 squares a side.");
  CHECK(evening.refusal(dm, EditTable{.options = Options{{"diagonals", "7"}}}) ==
        "\"diagonals\" is one of 5, 5-10-5.");
  CHECK(dm.view.tokens.empty());
}

TEST_CASE("the farthest squares and points are refused like any off the map") {
  Evening evening{two_rooms()};
  Tab& dm = evening.dm();
  const Handle ogre = evening.place("Ogre", {1, 1}, {.size = Size::large});
  for (const int far : {std::numeric_limits<int>::min(), std::numeric_limits<int>::max()}) {
    const Square square{far, far};
    for (const Command& command : std::vector<Command>{
             Walk{ogre, {1, 1}, square}, Walk{ogre, {1, 1}, {2, 2}, {{square}}},
             Walk{ogre, {1, 1}, square, std::vector<Square>{}}, Lift{{}, ogre, *dm.scene, square},
             BringParty{{}, *dm.scene, square}, PlaceLight{{}, *dm.scene, {{far, far}}}}) {
      CHECK(evening.refusal(dm, command).ends_with("off the map."));
    }
  }
}

}  // namespace
}  // namespace earshot::test
