#include <doctest/doctest.h>

#include "tests/support/fighting.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

struct Tavern : Skirmish {
  Tavern() : Skirmish{SceneDraft{.name = "Tavern", .form = SceneForm::stage}} {
    enlist("Orc", {});
    enlist("Ogre", {}, soldier(), {.size = Size::gargantuan});
    fix_dice([](int sides) { return sides == 20 ? 10 : 1; });
  }

  Tab& ann = recruit("Ann", {}, adept());
};

TEST_CASE("a new table opens on a stage, which is not there to be undone") {
  const auto founded = Table::found({.name = "New", .stage = true},
                                    {.now = [] { return std::chrono::system_clock::time_point{}; },
                                     .die = [](int, std::string_view) { return 1; }});
  std::vector<Row> rows;
  for (const Write& write : founded.value().outcome.writes) rows.push_back(write.row);
  Evening evening{rows};
  Tab& dm = evening.open_tab(founding_seat);
  CHECK(dm.view.scenes.at(dm.scene.value()).form == SceneForm::stage);
  CHECK(evening.refusal(dm, Undo{{}, dm.scene}) == "There is nothing to undo.");
}

TEST_CASE_FIXTURE(Tavern, "on a stage everyone perceives everyone who is not veiled") {
  place("Thief", {}, {.conditions = Ids{"invisible"}, .hiding = 30});
  place("Ghost", {}, {.veiled = true});
  CHECK(ann.has_token("Thief"));
  CHECK(ann.has_token("Ogre"));
  CHECK_FALSE(ann.has_token("Ghost"));
  CHECK(refusal(ann, Walk{ann.handle("Ann"), {}, {1, 1}}) == "A stage has no map to walk on.");
}

TEST_CASE_FIXTURE(Tavern, "a sword and a bow both reach, and nobody is too close to shoot") {
  const auto done = ask(ann, Preview{{ann.handle("Ann"), "bow", {}, ann.handle("Orc")}});
  CHECK(write_message(done.value()).find("within 5 ft") == std::string::npos);
  use(ann, "Ann", "bow", "Orc");
  use(ann, "Ann", "sword", "Orc");
  CHECK(hit_points_of("Orc") == 14);
}

TEST_CASE_FIXTURE(Tavern, "an area strikes those who are named, and pushes nobody out of reach") {
  enlist("Bystander", {});
  fix_dice([](int) { return 1; });
  run(ann, Act{.creature = ann.handle("Ann"),
               .action = "thunderwave",
               .target = ann.handle("Orc"),
               .more_targets = {{ann.handle("Ogre")}}});
  CHECK(hit_points_of("Orc") == 18);
  CHECK(hit_points_of("Ogre") == 18);
  CHECK(hit_points_of("Bystander") == 20);
  CHECK(dm().square_of("Orc") == Square{});
}

TEST_CASE_FIXTURE(Tavern, "initiative and rests work on a stage") {
  fight({{"Ann"}, {"Orc"}});
  end_turn(ann, "Ann");
  CHECK(ann.view.order.ranks.at(1).current);
  run(dm(), EndFight{{}, dm().scene.value()});
  hurt("Ann", 3);
  run(dm(), Rest{{}, {dm().handle("Ann")}, RestKind::long_rest});
  CHECK(ann.token("Ann").gauge.value().hit_points == ann.token("Ann").gauge.value().max_hit_points);
}

TEST_CASE_FIXTURE(Tavern, "whoever is on a stage may fetch its backdrop") {
  const Handle stage = dm().scene.value();
  CHECK(refusal(dm(), EditScene{.scene = stage, .backdrop = "other.webp"}) ==
        "This table has no such picture.");
  CHECK_FALSE(table().may_see_image(ann.seat, any_image));
  run(dm(), EditScene{.scene = stage, .backdrop = any_image});
  CHECK(ann.view.scenes.begin()->second.backdrop == any_image);
  CHECK(table().may_see_image(ann.seat, any_image));
}

}  // namespace
}  // namespace earshot::test
