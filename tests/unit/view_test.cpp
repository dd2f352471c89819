#include <doctest/doctest.h>

#include "tests/support/evening.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

TEST_CASE("one goblin is seen by darkvision, and only heard without it") {
  Evening evening{field(Brightness::dark)};
  Tab& elf = evening.hero("Elf", {1, 4}, {.senses = darkvision});
  Tab& ann = evening.hero("Ann", {1, 8});
  evening.place("Goblin", {9, 5});

  CHECK(elf.square_of("Goblin") == Square{9, 5});
  CHECK_FALSE(elf.token("Goblin").sheet);
  CHECK(ann.view.markers.begin()->second == Marker{MarkerKind::located, {{9, 5}}});
  CHECK(evening.dm().token("Goblin").noticed_by ==
        std::map<Handle, Awareness>{{evening.dm().handle("Elf"), Awareness::seen},
                                    {evening.dm().handle("Ann"), Awareness::located}});
  CHECK(evening.look("Elf", "Goblin").reasons.obscurement == "darkness, within darkvision 60 ft");
}

TEST_CASE("each square is drawn as it is ruled") {
  Evening evening{field(Brightness::dark)};
  Tab& ann = evening.hero("Ann", {0, 5}, {.light = "torch"});
  Tab& elf = evening.hero("Elf", {0, 6}, {.senses = darkvision});
  Tab& bo = evening.hero("Bo", {30, 5});
  const auto row = [](const Tab& tab, int first) {
    std::string levels;
    for (int x = first; x < first + 15; ++x) levels += tab.level_at({x, 5});
    return levels;
  };
  CHECK(row(ann, 0) == "bbbbbdddd......");
  CHECK(row(elf, 0) == "bbbbbbbbbgggg..");
  CHECK(row(bo, 25) == "....nnn........");
}

TEST_CASE("ground that is left behind stays explored") {
  Evening evening{field(Brightness::dark)};
  Tab& ann = evening.hero("Ann", {1, 5}, {.light = "candle"});
  evening.walk(ann, "Ann", {12, 5});
  CHECK(ann.level_at({1, 5}) == '.');
  CHECK(ann.has_explored({1, 5}));
  CHECK_FALSE(ann.has_explored({6, 0}));
}

TEST_CASE("a creature that slips away leaves a marker, and comes back under a new handle") {
  Evening evening{field(Brightness::dark)};
  Tab& ann = evening.hero("Ann", {0, 5}, {.light = "torch"});
  evening.place("Goblin", {6, 5});
  const Handle first = ann.handle("Goblin");

  evening.walk(evening.dm(), "Goblin", {11, 5});
  CHECK(ann.view.markers.at(first) == Marker{MarkerKind::located, {{11, 5}}, "Goblin"});
  evening.walk(evening.dm(), "Goblin", {20, 5});
  CHECK(ann.markers(MarkerKind::last_known) == std::vector<Square>{{12, 5}});

  SUBCASE("which its player may dismiss") {
    evening.run(ann, DismissMarker{ann.view.markers.begin()->first});
  }
  SUBCASE("which goes when the creature is found") {
    evening.walk(evening.dm(), "Goblin", {6, 5});
    CHECK(ann.handle("Goblin") != first);
  }
  CHECK(ann.view.markers.empty());
}

TEST_CASE("a friend never vanishes") {
  Evening evening{two_rooms()};
  Tab& ann = evening.hero("Ann", {1, 1});
  evening.hero("Bo", {18, 1});
  CHECK(ann.square_of("Bo") == Square{18, 1});
  CHECK(ann.token("Bo").out_of_sight);
  CHECK_FALSE(ann.has_explored({18, 1}));
}

TEST_CASE("with shared sight a player sees what a friend sees") {
  Evening evening{two_rooms()};
  Tab& ann = evening.hero("Ann", {1, 1});
  evening.hero("Bo", {18, 1});
  evening.place("Goblin", {18, 8});
  CHECK_FALSE(ann.has_token("Goblin"));
  evening.run(evening.dm(), EditTable{.options = Options{{"party-sight", "shared"}}});
  CHECK(ann.has_token("Goblin"));
}

TEST_CASE("players follow their characters to another scene") {
  Evening evening{two_rooms()};
  Tab& ann = evening.hero("Ann", {1, 1});
  const Handle scene = *evening.run(evening.dm(), AddScene{{}, field()}).made;
  evening.run(evening.dm(), BringParty{{}, scene, {30, 5}});
  CHECK(ann.view.scenes.at(*ann.scene).size == field().size);
  CHECK(ann.square_of("Ann") == Square{30, 5});
}

TEST_CASE("the demo has a torch, darkvision, a hider and a veiled goblin") {
  const Surroundings none{[] { return std::chrono::system_clock::time_point{}; }, {}};
  std::map<std::pair<std::string, std::string>, Row> latest;
  for (const Write& write : Table::found_demo(none).outcome.writes) {
    latest[{write.row.kind, write.row.key}] = write.row;
  }
  std::vector<Row> rows;
  for (const auto& [name, row] : latest) rows.push_back(row);
  Evening evening{rows};
  Tab& dm = evening.open_tab(founding_seat);
  Tab& torch = evening.join("One", "Brenna");
  Tab& elf = evening.join("Two", "Ilvane");

  CHECK(elf.has_token("Goblin lookout"));
  CHECK(torch.markers(MarkerKind::located) == std::vector{dm.square_of("Goblin lookout")});
  CHECK(dm.token("Goblin sneak").sheet->hiding);
  CHECK(dm.token("Goblin boss").sheet->veiled);
  CHECK(elf.view.tokens.size() == 3);
}

TEST_CASE("where dim light obscures a creature for every eye, that is the reason given") {
  Evening evening{{"Post", {20, 10}, Brightness::dim, {wall(6, 5.2, 6, 7)}}};
  evening.place("Ann", {4, 5});
  evening.place("Goblin", {8, 5});
  const Facts facts = evening.look("Ann", "Goblin");
  CHECK(facts.obscurement == Obscurement::light);
  CHECK(facts.reasons.obscurement == "dim light");
}

}  // namespace
}  // namespace earshot::test
