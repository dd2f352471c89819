// What the DM does while an action waits on someone's answer.

#include <doctest/doctest.h>

#include "tests/support/fighting.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

TEST_CASE("an attack misses a target that is in another scene by the time that it answers") {
  Skirmish evening{field()};
  Tab& dm = evening.dm();
  Tab& ann = evening.recruit("Ann", {2, 5}, adept());
  const Handle orc = evening.enlist("Orc", {3, 5});
  evening.load_dice({15});
  evening.use(dm, "Orc", "sword", "Ann");
  const Handle cellar = evening.run(dm, AddScene{{}, field()}).made.value();
  evening.run(dm, Lift{{}, orc, cellar, {1, 1}});

  evening.answer(ann, "No");
  CHECK(ann.view.prompts.empty());
  CHECK(ann.token("Ann").gauge->hit_points == 40);
}

TEST_CASE("a card goes on without a creature that is removed") {
  Skirmish evening{field()};
  evening.fix_dice([](int) { return 2; });
  Tab& dm = evening.dm();
  Tab& ann = evening.recruit("Ann", {2, 5}, adept());
  const Handle lich = evening.enlist("Lich", {12, 5}, adept());
  const Handle hag = evening.enlist("Hag", {13, 5}, adept());
  evening.enlist("Orc", {14, 5});
  evening.run(ann, Act{ann.handle("Ann"), "fireball", Square{13, 5}});
  REQUIRE(dm.view.prompts.begin()->second.lines->size() == 2);

  evening.run(dm, RemoveCreature{{}, lich});
  REQUIRE(dm.view.prompts.size() == 1);
  CHECK(dm.view.prompts.begin()->second.lines->size() == 1);
  evening.run(dm, RemoveCreature{{}, hag});
  CHECK(dm.view.prompts.empty());
  CHECK(evening.hit_points_of("Orc") == 4);
}

TEST_CASE("whoever is put first in a fight that is still held has the first turn") {
  Skirmish evening{field()};
  Tab& dm = evening.dm();
  Tab& ann = evening.recruit("Ann", {2, 5});
  const Entrant orc{.creatures = {evening.enlist("Orc", {8, 5})}, .initiative = 10};
  Entrant hero{.creatures = {dm.handle("Ann")}, .initiative = 5};
  evening.run(dm, RollInitiative{.entrants = {orc, hero}, .hold = true});
  hero.initiative = 22;
  evening.run(dm, RollInitiative{.entrants = {hero}});
  evening.run(dm, HoldTurn{{}, *dm.scene, Hold::none});
  CHECK(evening.refusal(ann, Act{ann.handle("Ann"), "dodge"}) == "");
}

TEST_CASE("a retort sets off no retort") {
  Skirmish evening{field()};
  StatBlock thorny = soldier();
  thorny.statistics.powers.push_back({.id = "thorns",
                                      .name = "Thorns",
                                      .cost = Cost::free,
                                      .trigger = Occurrence::is_harmed,
                                      .range = 30_ft,
                                      .impact = Impact{.damage = {{"1"}}}});
  Tab& ann = evening.recruit("Ann", {2, 5}, thorny);
  evening.enlist("Orc", {3, 5}, thorny);
  evening.load_dice({15, 1});
  evening.use(ann, "Ann", "sword", "Orc");
  CHECK(evening.hit_points_of("Orc") == 17);
  CHECK(evening.hit_points_of("Ann") == 19);
}

TEST_CASE("a paused walk is over once its walker is in a fight") {
  Skirmish evening{field(Brightness::dark)};
  Tab& ann = evening.recruit("Ann", {2, 5});
  evening.enlist("Orc", {18, 5});
  evening.walk(ann, "Ann", {12, 5});
  REQUIRE(ann.view.prompts.size() == 1);
  evening.fight({{"Orc"}, {"Ann"}});
  CHECK(ann.view.prompts.empty());
}

}  // namespace
}  // namespace earshot::test
