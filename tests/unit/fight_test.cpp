// What scenarios cannot say: groups, cards, restarts, undo, and what a player may change.

#include <doctest/doctest.h>

#include "tests/support/fighting.hpp"

namespace earshot::test {
namespace {

using namespace protocol;
using Lines = std::vector<std::string>;

FullSheet sheet_of(Skirmish& evening, Tab& tab, const std::string& name) {
  return std::get<FullSheet>(evening.ask(tab, ReadSheet{tab.handle(name)})->finding.value());
}

/// Ann, with a goblin on each side of her.
struct Surrounded {
  Skirmish evening{field()};
  Tab& dm = evening.dm();
  Tab& ann = evening.recruit("Ann", {5, 5}, adept());
  std::vector<Handle> goblins{evening.enlist("Nip", {4, 4}), evening.enlist("Tuck", {4, 5}),
                              evening.enlist("Snag", {4, 6})};

  Surrounded() { evening.run(ann, SetHabit{ann.handle("Ann"), "hellish-rebuke", false}); }

  Act by_all(const std::string& action) const {
    return {.creature = goblins[0],
            .action = action,
            .target = dm.handle("Ann"),
            .group = std::vector{goblins[1], goblins[2]}};
  }
};

TEST_CASE_FIXTURE(Surrounded, "a group's attack is one command, one line and one undo") {
  evening.run(ann, SetHabit{ann.handle("Ann"), "shield", false});
  evening.fight({{"Nip", "Tuck", "Snag"}, {"Ann"}});
  const std::size_t lines = ann.view.log.size();
  evening.load_dice({15, 2, 15, 1, 3});
  evening.run(dm, by_all("sword"));

  CHECK(ann.view.log.size() == lines + 1);
  CHECK(last_account(ann) == Lines{"Nip attacks Ann with Sword: a hit.",
                                   "Tuck attacks Ann with Sword: a miss.",
                                   "Snag attacks Ann with Sword: a hit.",
                                   "Ann takes 3 slashing damage.", "Ann takes 5 slashing damage."});
  CHECK(evening.refusal(dm, by_all("sword")) == "Nip has used its action.");
  evening.undo();
  CHECK(evening.hit_points_of("Ann") == 40);
  CHECK(dm.token("Snag").sheet->budget->actions == 1);
}

TEST_CASE_FIXTURE(Surrounded, "a group's Hide is one line, and those who cannot are left out") {
  evening.edit("Tuck", {.conditions = Ids{"stunned"}});
  const std::size_t lines = dm.view.log.size();
  evening.run(dm, by_all("hide"));
  CHECK(dm.view.log.size() == lines + 1);
  CHECK(last_account(dm) == Lines{"Nip rolls.", "Snag rolls."});
}

TEST_CASE_FIXTURE(Surrounded, "several hits offer shield once, with their totals") {
  evening.fight({{"Nip", "Tuck", "Snag"}, {"Ann"}});
  evening.load_dice({10, 2, 20, 1, 1});
  evening.run(dm, by_all("sword"));
  REQUIRE(ann.view.prompts.size() == 1);
  const auto lines = ann.view.prompts.begin()->second.lines.value();
  REQUIRE(lines.size() == 1);
  CHECK(lines[0].text == "Nip hits with 14. Snag hits with 24. Shield?");

  evening.answer(ann, "Yes");
  CHECK(evening.hit_points_of("Ann") == 36);
  CHECK(sheet_of(evening, ann, "Ann").vitals.slots_spent == std::vector{1});
  CHECK(ann.token("Ann").gauge->armour_class == 17);
  evening.end_turn(dm, "Nip");
  CHECK(ann.token("Ann").gauge->armour_class == 12);
}

TEST_CASE_FIXTURE(Surrounded,
                  "a move's opportunity attacks are one card, which outlives the server") {
  evening.run(ann, SetHabit{ann.handle("Ann"), "shield", false});
  evening.fight({{"Ann"}, {"Nip", "Tuck", "Snag"}});
  evening.walk(ann, "Ann", {8, 5});
  evening.restart();
  CHECK(ann.square_of("Ann") == Square{5, 5});
  REQUIRE(dm.view.prompts.size() == 1);
  const auto [card, prompt] = *dm.view.prompts.begin();
  CHECK(prompt.lines->size() == 3);

  evening.load_dice({15, 4});
  evening.run(dm, AnswerPrompt{card, "Yes", std::vector{1}});
  CHECK(evening.hit_points_of("Ann") == 34);
  CHECK(ann.square_of("Ann") == Square{8, 5});
  CHECK_FALSE(dm.token("Tuck").sheet->budget->reaction);
  CHECK(dm.token("Nip").sheet->budget->reaction);

  evening.undo();
  CHECK(evening.hit_points_of("Ann") == 40);
  CHECK(ann.square_of("Ann") == Square{5, 5});
}

TEST_CASE_FIXTURE(Surrounded, "an answer can become a habit") {
  evening.fight({{"Nip"}, {"Tuck"}, {"Ann"}});
  evening.walk(dm, "Nip", {2, 4});
  evening.run(ann, AnswerPrompt{ann.view.prompts.begin()->first, "No", {}, true});
  evening.end_turn(dm, "Nip");
  evening.walk(dm, "Tuck", {2, 5});
  CHECK(ann.view.prompts.empty());
  CHECK(dm.square_of("Tuck") == Square{2, 5});
}

TEST_CASE_FIXTURE(Surrounded, "the DM lets a refused action through, and can decide its result") {
  evening.fight({{"Nip"}, {"Ann"}});
  Act stab{ann.handle("Ann"), "sword", {}, ann.handle("Nip")};
  CHECK(evening.refusal(ann, stab) == "It is not Ann's turn.");
  stab.ruling = Ruling{.regardless = true, .succeeds = true};
  CHECK(evening.refusal(ann, stab) == "Only the DM can do that.");

  stab.creature = dm.handle("Ann");
  stab.target = dm.handle("Nip");
  evening.load_dice({2, 8});
  evening.run(dm, stab);
  CHECK(evening.hit_points_of("Nip") == 10);
}

TEST_CASE_FIXTURE(Surrounded, "without enforcement anyone acts at any time") {
  evening.run(dm, EditTable{.options = Options{{"enforce-turns", false}}});
  evening.fight({{"Nip"}, {"Ann"}});
  for (int i = 0; i < 2; ++i) CHECK(evening.refusal(ann, Act{ann.handle("Ann"), "dodge"}) == "");
}

TEST_CASE_FIXTURE(Surrounded, "a second click ends no second turn, and the dead leave the order") {
  evening.fight({{"Ann"}, {"Nip"}});
  evening.hurt("Nip", 20);
  CHECK(ann.view.order.ranks.size() == 1);
  const EndTurn end{ann.handle("Ann"), 1};
  evening.run(ann, end);
  CHECK(evening.refusal(ann, end) == "That turn is over.");
}

TEST_CASE_FIXTURE(Surrounded, "a turn passes on when its creature dies in it") {
  evening.fight({{"Nip"}, {"Ann"}});
  evening.hurt("Nip", 20);
  CHECK(ann.view.order.ranks.at(0).current);
}

TEST_CASE_FIXTURE(Surrounded, "a real die counts only where the table allows it") {
  const Act stab{.creature = ann.handle("Ann"),
                 .action = "sword",
                 .target = ann.handle("Nip"),
                 .faces = std::vector{20}};
  CHECK(evening.refusal(ann, stab) == "This table does not allow real dice.");
  evening.run(dm, EditTable{.options = Options{{"real-dice", true}}});
  evening.run(ann, stab);
  CHECK(last_account(ann).front() == "Ann attacks Nip with Sword: a critical hit.");
}

TEST_CASE_FIXTURE(Surrounded,
                  "the DM asks several players for a save, and they are not told the DC") {
  Tab& bob = evening.recruit("Bob", {9, 9});
  evening.run(dm, RollTest{.creatures = {dm.handle("Ann"), dm.handle("Bob")},
                           .test = {.ability = Ability::wisdom, .save = true},
                           .dc = 13,
                           .ask = true});
  evening.load_dice({12, 13});
  evening.answer(bob, "Roll");
  CHECK(last_account(ann) == Lines{"Bob rolls a Wisdom save, and fails."});
  evening.answer(ann, "Roll");
  CHECK(last_account(ann) == Lines{"Ann rolls a Wisdom save, and succeeds."});
  for (const std::string& frame : ann.frames()) CHECK(frame.find("DC 13") == std::string::npos);
}

TEST_CASE_FIXTURE(Surrounded, "a player's edit waits for consent only if it sharpens senses") {
  const auto edit = [&](const char* field, const Statistics& statistics) {
    evening.run(ann, EditStatistics{ann.handle("Ann"), {field}, statistics});
    return dm.view.prompts.size();
  };
  CHECK(edit("abilities", {.abilities = {{Ability::dexterity, 18}}}) == 0);
  CHECK(ann.token("Ann").sheet->stealth == 4);
  CHECK(edit("skills", {.skills = {Skill::perception}}) == 1);
  CHECK(edit("spells", {.spells = {{.id = "true-seeing"}}}) == 1);
  CHECK(ann.token("Ann").sheet->perception == 0);

  evening.answer(dm, "Allow");
  CHECK(ann.token("Ann").sheet->perception == 2);
  CHECK(sheet_of(evening, ann, "Ann").statistics.spells.size() == 1);
}

TEST_CASE_FIXTURE(Surrounded, "a sheet's mistakes are named") {
  const auto refusal = [&](const char* field, const Statistics& statistics) {
    return evening.refusal(ann, EditStatistics{ann.handle("Ann"), {field}, statistics});
  };
  CHECK(refusal("luck", {}) == "A sheet has no field called \"luck\".");
  CHECK(refusal("spells", {.spells = {{.id = "wishful"}}}) ==
        "There is no spell called \"wishful\".");
  CHECK(refusal("character_class", {.character_class = "cook"}) ==
        "There is no class called \"cook\".");
  CHECK(refusal("level", {.level = 21}) == "Level must be from 1 to 20.");
  const Power odd{.name = "Odd", .impact = Impact{.damage = {{"2d"}}}};
  CHECK(refusal("powers", {.powers = {odd}}).starts_with("\"2d\": "));
  CHECK(refusal("notes", {.notes = std::string(10'001, 'x')}).starts_with("Notes "));
}

TEST_CASE(
    "a player's character waits in their library, unknown to others, until the DM places it") {
  Skirmish evening{field()};
  Tab& ann = evening.recruit("Ann", {1, 1});
  Tab& newcomer = evening.join("Newcomer", std::nullopt);
  const std::size_t heard = ann.messages.size();
  const StatBlock thorn{.name = "Thorn", .statistics = {.character_class = "fighter", .level = 3}};
  const Handle entry = evening.run(newcomer, SaveBlock{{}, thorn}).made.value();
  CHECK(newcomer.view.library.at(entry).summary.name == "Thorn");
  CHECK(ann.messages.size() == heard);

  Tab& dm = evening.dm();
  evening.run(
      dm, PlaceCreature{.scene = *dm.scene, .at = {2, 1}, .entry = dm.view.library.begin()->first});
  CHECK(newcomer.token("Thorn").gauge->max_hit_points == 22);
  CHECK(newcomer.view.library.empty());
  CHECK(ann.token("Thorn").side == Side::party);
}

TEST_CASE("a form has its own hit points, and what is left over carries on to the true one") {
  Skirmish evening{field()};
  Tab& ann = evening.recruit("Ann", {1, 1});
  const StatBlock bear{.name = "Bear",
                       .size = Size::large,
                       .statistics = {.overrides = Overrides{.max_hit_points = 30}}};
  evening.run(evening.dm(), Transform{.creature = evening.dm().handle("Ann"), .block = bear});
  evening.hurt("Ann", 29);
  CHECK(ann.token("Ann").size == Size::large);
  evening.hurt("Ann", 6);
  CHECK(ann.token("Ann").size == Size::medium);
  CHECK(evening.hit_points_of("Ann") == 15);
}

TEST_CASE("a creature that grows spreads away from a wall, and sees nothing behind it") {
  Skirmish evening{two_rooms()};
  Tab& ann = evening.recruit("Ann", {9, 2});
  evening.enlist("Orc", {15, 2});
  SUBCASE("by a new form") {
    evening.run(evening.dm(), Transform{.creature = evening.dm().handle("Ann"),
                                        .block = {.name = "Bear", .size = Size::large}});
  }
  SUBCASE("by the DM's edit") {
    evening.edit("Ann", {.size = Size::large});
  }
  CHECK(ann.square_of("Ann") == Square{8, 2});
  CHECK_FALSE(ann.has_token("Orc"));
}

TEST_CASE("a Multiattack keeps the attacks that do not reach its target") {
  Skirmish evening{field()};
  StatBlock archer = soldier();
  archer.statistics.powers.push_back(
      {.id = "multiattack", .name = "Multiattack", .routine = {"bow", "sword"}});
  evening.recruit("Ann", {2, 5});
  evening.enlist("Orc", {5, 5}, archer);
  evening.fight({{"Orc"}, {"Ann"}});
  evening.use(evening.dm(), "Orc", "multiattack", "Ann");
  CHECK(evening.dm().token("Orc").sheet->budget->attacks == 1);
}

TEST_CASE("the end of a fight is told to those who knew of it") {
  Skirmish evening{two_rooms()};
  Tab& ann = evening.recruit("Ann", {2, 2});
  evening.enlist("Orc", {18, 2}, soldier(), {.silent = true});
  for (const std::string fighter : {"Orc", "Ann"}) {
    evening.fight({{fighter}});
    const std::size_t lines = ann.view.log.size();
    evening.run(evening.dm(), EndFight{{}, *evening.dm().scene});
    CHECK(evening.dm().last_line() == "The fight is over.");
    CHECK(ann.view.log.size() - lines == (fighter == "Ann" ? 1 : 0));
  }
}

TEST_CASE("outside a fight the dying save when they choose, or as time passes") {
  Skirmish evening{field()};
  Tab& ann = evening.recruit("Ann", {2, 2});
  evening.hurt("Ann", 20);
  evening.load_dice({5, 12, 12, 12});
  evening.act(ann, "Ann", "death-save");
  CHECK(sheet_of(evening, ann, "Ann").vitals.failures == 1);
  evening.run(evening.dm(), PassTime{{}, *evening.dm().scene, 1});
  CHECK(sheet_of(evening, ann, "Ann").life == Life::stable);
}

TEST_CASE("a third death save that is ticked on the sheet decides the matter") {
  Skirmish evening{field()};
  Tab& ann = evening.recruit("Ann", {2, 2});
  evening.hurt("Ann", 20);
  evening.run(ann, EditVitals{.creature = ann.handle("Ann"), .successes = 3});
  CHECK(sheet_of(evening, ann, "Ann").life == Life::stable);
  evening.run(ann, EditVitals{.creature = ann.handle("Ann"), .failures = 3});
  CHECK(sheet_of(evening, ann, "Ann").life == Life::dead);
}

TEST_CASE("a fog cloud stops at a wall") {
  Skirmish evening{two_rooms()};
  Tab& ann = evening.recruit("Ann", {2, 5}, adept());
  evening.enlist("Orc", {11, 3});
  evening.enlist("Imp", {11, 6});
  evening.enlist("Rat", {8, 5});
  evening.run(ann, Act{ann.handle("Ann"), "fog-cloud", Square{9, 4}});
  CHECK(evening.look("Ann", "Rat").obscurement == Obscurement::heavy);
  CHECK(evening.look("Orc", "Imp").obscurement == Obscurement::none);
}

TEST_CASE("fog and an illusory wall stay on their side of a wall that spans the map") {
  const auto shows_beyond = [](const std::string& spell, Square mage_at, Point aim) {
    Skirmish evening{{"Map", {20, 10}, Brightness::bright, {wall(10, 0, 10, 10)}}};
    Tab& ann = evening.recruit("Ann", {5, 5});
    const Handle mage = evening.enlist("Mage", mage_at, adept());
    const View before = ann.view;
    evening.run(evening.dm(), Act{.creature = mage, .action = spell, .point = aim, .level = 3});
    return ann.view.sight != before.sight || ann.view.walls != before.walls;
  };
  CHECK_FALSE(shows_beyond("fog-cloud", {19, 8}, point(18.5, 8.5)));
  CHECK_FALSE(shows_beyond("silent-image", {11, 8}, point(10.2, 3.5)));
}

}  // namespace
}  // namespace earshot::test
