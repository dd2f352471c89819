#include <doctest/doctest.h>

#include "tests/support/fighting.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

struct Inspired : Skirmish {
  Inspired() : Skirmish{field(), {{"inspiration", "reroll"}}} {
    enlist("Orc", {3, 5});
    run(dm(),
        Judge{.judgement = "inspiration", .creatures = {dm().handle("Ann")}, .choice = "grant"});
  }

  std::vector<Term> rolls() {
    for (const Offer& offer : sheet_of(ann, ann.handle("Ann")).offers) {
      if (offer.action == "reroll") return offer.choices;
    }
    return {};
  }

  /// The first on offer that starts with these words.
  void ask_to_reroll(const std::string& words) {
    const std::vector<Term> offered = rolls();
    const auto roll = std::ranges::find_if(
        offered, [&](const Term& one) { return one.label.starts_with(words); });
    REQUIRE(roll != offered.end());
    run(ann, Act{.creature = ann.handle("Ann"), .action = "reroll", .choice = roll->id});
  }

  Tab& ann = recruit("Ann", {2, 5}, adept());
};

TEST_CASE_FIXTURE(Inspired, "a miss that is rerolled can hit, for the same action") {
  fight({{"Ann"}, {"Orc"}});
  load_dice({2});
  use(ann, "Ann", "sword", "Orc");
  ask_to_reroll("Ann attacks Orc");
  restart();
  load_dice({15, 6});
  answer(dm(), "Reroll");
  CHECK(hit_points_of("Orc") == 12);
  CHECK(ann.token("Ann").sheet->budget->actions == 0);
  CHECK(rolls().empty());
  CHECK(std::ranges::count_if(ann.view.log, [](const auto& line) { return line.second.struck; }) ==
        1);
}

TEST_CASE_FIXTURE(Inspired, "rerolling damage leaves the attack roll as it fell") {
  load_dice({15, 1});
  use(ann, "Ann", "sword", "Orc");
  ask_to_reroll("Ann rolls for damage");
  load_dice({8});
  answer(dm(), "Reroll");
  CHECK(hit_points_of("Orc") == 10);
}

TEST_CASE_FIXTURE(Inspired, "an enemy's hit can be rerolled, though a card came between") {
  load_dice({15, 8});
  use(dm(), "Orc", "sword", "Ann");
  answer(ann, "No");
  while (!ann.view.prompts.empty()) answer(ann, "No");
  REQUIRE(hit_points_of("Ann") == 30);
  ask_to_reroll("Orc attacks Ann");
  load_dice({2});
  answer(dm(), "Reroll");
  CHECK(hit_points_of("Ann") == 40);
}

TEST_CASE_FIXTURE(Inspired, "an enemy's save is not on offer, even where its dice show") {
  run(dm(), EditTable{.options = Options{{"enemy-numbers", true}}});
  fix_dice([](int) { return 1; });
  run(ann, Act{ann.handle("Ann"), "breath", {}, ann.handle("Orc")});
  const std::vector<Term> offered = rolls();
  CHECK(std::ranges::none_of(
      offered, [](const Term& one) { return one.label.find("save") != std::string::npos; }));
  CHECK(offered.front().label == "Ann rolls for damage. (2)");
}

TEST_CASE_FIXTURE(Inspired, "once play has built on a roll, the DM is told why it must stand") {
  load_dice({15, 1});
  use(ann, "Ann", "sword", "Orc");
  ask_to_reroll("Ann rolls for damage");
  hurt("Orc", 2);
  CHECK(refusal(dm(), AnswerPrompt{dm().view.prompts.begin()->first, "Reroll"}) ==
        "That roll cannot be made again. Cannot undo Ann's Sword, because of what befell Orc.");
  answer(dm(), "Too late");
  CHECK(hit_points_of("Orc") == 15);
  CHECK_FALSE(rolls().empty());
}

TEST_CASE_FIXTURE(Inspired, "the DM can allow a reroll during a pause, and undo it") {
  load_dice({15, 1});
  use(ann, "Ann", "sword", "Orc");
  ask_to_reroll("Ann rolls for damage");
  run(dm(), SetPause{});
  load_dice({8});
  answer(dm(), "Reroll");
  CHECK(hit_points_of("Orc") == 10);
  CHECK(dm().view.table.paused);
  undo();
  CHECK(hit_points_of("Orc") == 17);
  CHECK_FALSE(rolls().empty());
}

}  // namespace
}  // namespace earshot::test
