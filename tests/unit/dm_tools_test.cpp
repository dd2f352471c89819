#include <doctest/doctest.h>

#include "tests/support/evening.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

template <class Finding>
Finding found(Evening& evening, Tab& tab, const Query& query) {
  return std::get<Finding>(evening.ask(tab, query).value().finding.value());
}

std::vector<std::string> alerts_of(const Tab& tab) {
  std::vector<std::string> texts;
  for (const auto& [number, line] : tab.view.log) {
    if (const auto* alert = std::get_if<Alert>(&line.event)) texts.push_back(alert->text);
  }
  return texts;
}

char letter_at(const HidingPlaces& places, Square square) {
  const auto chunk = places.chunks.find(key_of(chunk_of(square)));
  return chunk == places.chunks.end() ? '.' : chunk->second.at(index_in_chunk(square));
}

TEST_CASE("the Eyes grid tells who perceives whom, both ways, and why") {
  Evening evening{field(Brightness::dark)};
  evening.hero("Ann", {2, 5});
  Tab& dm = evening.dm();
  const Handle goblin = evening.place("Goblin", {6, 5}, {.senses = darkvision, .hiding = 18});
  const std::vector<Sighting> expected{
      {dm.handle("Ann"), goblin, Awareness::hidden,
       "Stealth 18 against passive Perception 10; darkness"},
      {goblin, dm.handle("Ann"), Awareness::seen,
       "only lightly obscured; darkness, within darkvision 60 ft"}};
  CHECK(found<Eyes>(evening, dm, FindEyes{{}, *dm.scene}).sightings == expected);
}

TEST_CASE("a hiding place is where the creature, put down there, is hidden from the whole party") {
  for (const CreatureEdit& details :
       {CreatureEdit{.hiding = 14}, {}, {.size = Size::large, .light = "torch", .hiding = 25}}) {
    Evening evening{two_rooms(Brightness::dark)};
    evening.hero("Ann", {2, 5}, {.light = "candle"});
    evening.hero("Bo", {8, 1}, {.senses = Senses{{Sense::darkvision, 15_ft}}, .perception = 6});
    Tab& dm = evening.dm();
    const Handle goblin = evening.place("Goblin", {18, 8}, details);
    evening.edit("Goblin", {.veiled = true});
    const auto places = found<HidingPlaces>(evening, dm, FindHidingPlaces{{}, goblin});

    std::set<char> letters;
    for (const Square square : Squares{{0, 0}, {18, 8}}) {
      if (details.size && square.x == 9) continue;  // The wall would run through it.
      evening.lift("Goblin", square);
      if (!evening.attempt(dm, EditCreature{goblin, {.veiled = false}})) continue;
      Awareness best = Awareness::hidden;
      for (const auto& [member, awareness] : *dm.token("Goblin").noticed_by)
        best = std::max(best, awareness);
      INFO(square.x, ", ", square.y);
      CHECK(letter_at(places, square) ==
            std::string_view{"hl."}.at(static_cast<std::size_t>(best)));
      letters.insert(letter_at(places, square));
      evening.edit("Goblin", {.veiled = true});
    }
    CHECK(letters.size() > 1);
  }
}

TEST_CASE("the DM's route shows where a sneak would be noticed, and a careful walk stops short") {
  Evening evening{field(Brightness::dark)};
  Tab& ann = evening.hero("Ann", {2, 5}, {.light = "torch"});
  Tab& dm = evening.dm();
  const Handle goblin = evening.place("Goblin", {9, 5}, {.hiding = 25});
  ann.messages.clear();
  using Noticed = std::map<Handle, Awareness>;
  const Noticed by_ann{{dm.handle("Ann"), Awareness::seen}};
  CHECK(found<Route>(evening, dm, FindRoute{goblin, {5, 5}}).noticed_by ==
        std::vector<Noticed>{{}, {}, by_ann, by_ann});

  evening.run(dm, Walk{goblin, {9, 5}, {5, 5}, {}, /*careful=*/true});
  CHECK(dm.square_of("Goblin") == Square{7, 5});
  CHECK(ann.messages.empty());
  const auto [prompt, asked] = *dm.view.prompts.begin();
  CHECK(asked.question == "On the next square, Goblin would be seen by Ann.");
  evening.run(dm, AnswerPrompt{prompt, "Go on"});
  CHECK(ann.square_of("Goblin") == Square{5, 5});
}

TEST_CASE("a player who holds a sneak is never warned of who would notice it") {
  Evening evening{field(Brightness::dark)};
  evening.hero("Ann", {2, 5}, {.light = "torch"});
  Tab& bo = evening.join("Bo", {});
  evening.run(evening.dm(),
              GiveCreature{{}, evening.place("Spy", {9, 5}, {.hiding = 25}), bo.seat});
  CHECK_FALSE(found<Route>(evening, bo, FindRoute{bo.handle("Spy"), {5, 5}}).noticed_by);
  evening.run(bo, Walk{bo.handle("Spy"), {9, 5}, {5, 5}, {}, /*careful=*/true});
  CHECK(bo.square_of("Spy") == Square{5, 5});
}

TEST_CASE("viewing as a player gives that player's view, beat for beat, but not private talk") {
  Evening evening{two_rooms()};
  Tab& ann = evening.hero("Ann", {9, 5});
  Tab& bo = evening.hero("Bo", {1, 1});
  evening.place("Orc", {15, 5});
  Tab& borrowed = evening.open_tab(founding_seat);
  REQUIRE(evening.ask(borrowed, ViewAs{{}, ann.seat}));
  CHECK(std::get<FreshView>(borrowed.messages.at(1)).viewing_as ==
        ViewingAs{"Ann's player", evening.dm().scene});
  CHECK(borrowed.view == ann.view);

  ann.messages.clear();
  borrowed.messages.clear();
  evening.run(ann, SetDoor{ann.door_at(point(10, 5)), DoorState::open});
  evening.walk(evening.dm(), "Orc", {12, 2});
  CHECK(borrowed.beats() == ann.beats());
  CHECK(evening.refusal(borrowed, Chat{"Hello"}) == "Go back to your own view first.");
  evening.run(bo, Chat{"/w Ann's player The DM is bluffing"});
  CHECK(borrowed.view.log.size() + 1 == ann.view.log.size());

  SUBCASE("going back") {
    REQUIRE(evening.ask(borrowed, ViewAs{}));
  }
  SUBCASE("the seat is revoked") {
    evening.carry_out(evening.table().remove_seat(ann.seat).value());
  }
  CHECK(borrowed.view == evening.dm().view);
}

TEST_CASE("viewing as an enemy shows what it perceives now, and no friend of the party's") {
  Evening evening{two_rooms(Brightness::dark)};
  Tab& ann = evening.hero("Ann", {2, 5});
  evening.hero("Bo", {18, 8});
  const Handle orc = evening.place("Orc", {6, 5});
  Tab& borrowed = evening.open_tab(founding_seat);
  REQUIRE(evening.ask(borrowed, ViewAs{{}, {}, orc}));
  CHECK(borrowed.view.tokens.size() == 1);
  CHECK(borrowed.markers(MarkerKind::located) == std::vector<Square>{{2, 5}});

  evening.run(ann, EditCreature{ann.handle("Ann"), {.light = "torch"}});
  CHECK(borrowed.has_token("Ann"));
  CHECK(borrowed.level_at({2, 5}) == 'b');
  CHECK(borrowed.view.doors.size() == 1);
  CHECK_FALSE(borrowed.has_explored({15, 5}));

  evening.run(evening.dm(), RemoveCreature{{}, orc});
  CHECK(borrowed.view == evening.dm().view);
}

TEST_CASE("the DM rolls Perception for the whole party, and nobody else is told") {
  Evening evening{field()};
  Tab& ann = evening.hero("Ann", {2, 5}, {.perception = 4});
  evening.hero("Bo", {2, 6}, {.perception = -1});
  ann.messages.clear();
  evening.load_dice({10, 20});
  evening.run(evening.dm(), RollForParty{{}, PartySkill::perception});
  std::map<std::string, std::int64_t> totals;
  for (const auto& [number, line] : evening.dm().view.log) {
    if (const auto* roll = std::get_if<Roll>(&line.event))
      totals[roll->roller] = roll->result.total;
  }
  CHECK(totals == std::map<std::string, std::int64_t>{{"Ann", 14}, {"Bo", 19}});
  CHECK(ann.messages.empty());
}

TEST_CASE("enemies who have only heard a party member raise an alert when they first see it") {
  Evening evening{two_rooms(Brightness::bright)};
  Tab& ann = evening.hero("Ann", {9, 5});
  evening.place("Orc", {11, 5});
  evening.place("Orc", {12, 5});
  REQUIRE(alerts_of(evening.dm()).empty());

  for (const DoorState state : {DoorState::open, DoorState::closed, DoorState::open})
    evening.run(ann, SetDoor{ann.door_at(point(10, 5)), state});
  CHECK(alerts_of(evening.dm()) == std::vector<std::string>{"Orc sees Ann. Orc 2 sees Ann."});
}

TEST_CASE("an alert lists those who are seen as a sentence would") {
  Evening evening{two_rooms(Brightness::bright)};
  Tab& ann = evening.hero("Ann", {9, 5});
  evening.hero("Bo", {8, 5});
  evening.hero("Cy", {7, 5});
  evening.place("Orc", {11, 5});
  evening.run(ann, SetDoor{ann.door_at(point(10, 5)), DoorState::open});
  CHECK(alerts_of(evening.dm()) == std::vector<std::string>{"Orc sees Ann, Bo and Cy."});
}

TEST_CASE(
    "the DM is alerted once when an enemy perceives a party member, and may have that pause") {
  for (const bool automatic : {false, true}) {
    Evening evening{field(Brightness::dark), {{"pause-on-alert", automatic}}};
    Tab& ann = evening.hero("Ann", {30, 5}, {.silent = true});
    evening.place("Orc", {2, 5}, {.senses = darkvision, .silent = true});
    evening.place("Boss", {3, 5}, {.senses = darkvision, .veiled = true});
    evening.walk(ann, "Ann", {10, 5});
    CHECK(alerts_of(evening.dm()) == std::vector<std::string>{"Orc sees Ann."});
    CHECK(alerts_of(ann).empty());
    CHECK(ann.view.table.paused == automatic);
    CHECK(ann.square_of("Ann") == Square{automatic ? 14 : 10, 5});
  }
}

TEST_CASE("a pause stops players' moves, and neither their talk nor the DM") {
  Evening evening{two_rooms()};
  Tab& ann = evening.hero("Ann", {9, 5});
  evening.run(evening.dm(), SetPause{});
  evening.restart();
  const Handle self = ann.handle("Ann");
  for (const Command& move :
       std::vector<Command>{Walk{self, {9, 5}, {8, 5}}, Act{self, "search"},
                            SetDoor{ann.door_at(point(10, 5)), DoorState::open}}) {
    CHECK(evening.refusal(ann, move) == "The DM has paused the game.");
  }
  evening.run(ann, Chat{"What happened?"});
  evening.walk(evening.dm(), "Ann", {8, 5});
  evening.run(evening.dm(), SetPause{{}, false});
  evening.walk(ann, "Ann", {7, 5});
  CHECK(ann.square_of("Ann") == Square{7, 5});
}

TEST_CASE(
    "a path through unexplored ground or past a hidden creature is as if nothing were there") {
  const auto preview = [](std::vector<WallDraft> walls, std::optional<CreatureEdit> lurker) {
    SceneDraft scene = field(Brightness::dark);
    scene.walls = std::move(walls);
    Evening evening{scene};
    Tab& ann = evening.hero("Ann", {2, 5});
    if (lurker) evening.place("Lurker", {4, 5}, *lurker);
    return found<Route>(evening, ann, FindRoute{ann.handle("Ann"), {12, 5}});
  };
  CHECK(preview({}, {}) == preview({wall(8, 3, 8, 8)}, CreatureEdit{.hiding = 30}));
  CHECK(preview({}, {}) == preview({}, CreatureEdit{.idle = true}));
  CHECK(preview({}, {}) != preview({}, CreatureEdit{}));
}

}  // namespace
}  // namespace earshot::test
