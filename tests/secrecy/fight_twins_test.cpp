// Secrets in a fight. Each has a control, in which it can be perceived and must change the bytes.

#include <functional>

#include <doctest/doctest.h>

#include "tests/support/fighting.hpp"

namespace earshot::test {
namespace {

using namespace protocol;
using Frames = std::vector<std::string>;
using Story = std::function<void(Skirmish&, Tab& ann)>;

/// What Ann's player receives. She is an adept at (2, 5), and every die falls as `face` or its
/// highest.
Frames sent(const Story& story, int face = 10) {
  Skirmish evening{field()};
  evening.fix_dice([face](int sides) { return std::min(face, sides); });
  Tab& ann = evening.recruit("Ann", {2, 5}, adept());
  story(evening, ann);
  evening.restart();
  return ann.frames();
}

void peace(Skirmish& /*evening*/, Tab& /*ann*/) {}

Act at_square(const Tab& ann, const std::string& power, Square square) {
  return {ann.handle("Ann"), power, square};
}

TEST_CASE("a hidden creature that takes damage leaves no number and no line") {
  const auto burnt = [](const CreatureEdit& how) {
    return sent([&](Skirmish& evening, Tab&) {
      evening.enlist("Imp", {6, 5}, soldier(), how);
      evening.hurt("Imp", 7);
    });
  };
  CHECK(burnt(lurking) == sent(peace));
  CHECK(burnt({}) != sent([](Skirmish& evening, Tab&) { evening.enlist("Imp", {6, 5}); }));
}

TEST_CASE("a fireball reports only the victims that are known") {
  const auto blasted = [](const std::optional<CreatureEdit>& imp) {
    return sent(
        [&](Skirmish& evening, Tab& ann) {
          evening.enlist("Orc", {12, 5});
          // It could resist, and could retort.
          if (imp) evening.enlist("Imp", {13, 6}, adept(), *imp);
          evening.ask(ann, Preview{at_square(ann, "fireball", {12, 5})});
          evening.run(ann, at_square(ann, "fireball", {12, 5}));
          if (imp == lurking) CHECK(evening.hit_points_of("Imp") < 40);
        },
        3);
  };
  CHECK(blasted(lurking) == blasted(std::nullopt));
  CHECK(blasted(CreatureEdit{}) != blasted(std::nullopt));
}

TEST_CASE("a zone that strikes a hidden creature rolls nothing that its caster sees") {
  const auto crossed = [](const std::optional<CreatureEdit>& imp) {
    return sent(
        [&](Skirmish& evening, Tab& ann) {
          if (imp) evening.enlist("Imp", {13, 5}, adept(), *imp);
          evening.run(ann, at_square(ann, "spike-growth", {14, 5}));
          if (!imp) return;
          evening.walk(evening.dm(), "Imp", {15, 5});
          CHECK(evening.hit_points_of("Imp") < 40);
        },
        3);
  };
  CHECK(crossed(lurking) == crossed(std::nullopt));
  CHECK(crossed(CreatureEdit{}) != crossed(std::nullopt));
}

TEST_CASE("a spell on a hidden creature looks like one on its caster") {
  const auto healed = [](const std::string& patient, const CreatureEdit& imp) {
    return sent([&](Skirmish& evening, Tab&) {
      evening.enlist("Priest", {8, 5}, adept(), {.senses = Senses{{Sense::truesight, 30_ft}}});
      evening.enlist("Imp", {9, 5}, soldier(), imp);
      evening.use(evening.dm(), "Priest", "cure-wounds", patient);
    });
  };
  CHECK(healed("Imp", lurking) == healed("Priest", lurking));
  CHECK(healed("Imp", {}) != healed("Priest", {}));
}

TEST_CASE("the name of an enemy's power does not tell what it is") {
  const auto stared = [](const std::string& name, int dc) {
    return sent([&](Skirmish& evening, Tab&) {
      StatBlock maid = soldier();
      maid.statistics.powers = {
          {.id = "gaze",
           .name = name,
           .range = 30_ft,
           .save = Save{.dc = dc},
           .on_failure = Impact{.influence = Influence{.name = "Gaze (" + name + ")"}}}};
      evening.enlist("Maid", {5, 5}, maid);
      evening.use(evening.dm(), "Maid", "gaze", "Ann");
    });
  };
  CHECK(stared("Possession", 5) == stared("Charm", 5));
  CHECK(stared("Possession", 15) == stared("Charm", 15));
  CHECK(stared("Charm", 15) != stared("Charm", 5));
}

TEST_CASE("a miss on a square looks like an attack on an empty one, whatever is there") {
  const auto shot = [](const std::optional<CreatureEdit>& imp, int face) {
    return sent(
        [&](Skirmish& evening, Tab& ann) {
          if (imp) evening.enlist("Imp", {6, 5}, soldier(), *imp);
          evening.ask(ann, Preview{at_square(ann, "bow", {6, 5})});
          evening.run(ann, at_square(ann, "bow", {6, 5}));
        },
        face);
  };
  const CreatureEdit bound{.conditions = Ids{"invisible", "restrained", "deafened"}, .hiding = 30};
  CHECK(shot(lurking, 5) == shot(std::nullopt, 5));
  CHECK(shot(bound, 5) == shot(std::nullopt, 5));
  CHECK(shot(lurking, 15) != shot(std::nullopt, 15));
}

TEST_CASE("an enemy's resistance does not show in the number, unless the table shows it") {
  const auto struck = [](bool resists, bool shown) {
    return sent([&](Skirmish& evening, Tab& ann) {
      evening.run(evening.dm(), EditTable{.options = Options{{"enemy-numbers", shown}}});
      StatBlock troll = soldier();
      troll.statistics.overrides->max_hit_points = 100;
      if (resists) troll.statistics.defences = Defences{.resistances = {DamageType::slashing}};
      evening.enlist("Troll", {3, 5}, troll);
      evening.use(ann, "Ann", "sword", "Troll");
      CHECK(evening.hit_points_of("Troll") == (resists ? 95 : 90));
    });
  };
  CHECK(struck(true, false) == struck(false, false));
  CHECK(struck(true, true) != struck(false, true));
}

TEST_CASE("an enemy's AC and attack bonus show only in what hits") {
  const auto duel = [](int armour_class, int bonus) {
    return sent([&](Skirmish& evening, Tab& ann) {
      StatBlock knight = soldier();
      knight.statistics.overrides->armour_class = armour_class;
      knight.statistics.powers.front().attack->bonus = bonus;
      evening.run(ann, SetHabit{ann.handle("Ann"), "shield", false});
      evening.enlist("Knight", {3, 5}, knight);
      evening.ask(ann, Preview{{ann.handle("Ann"), "sword", {}, ann.handle("Knight")}});
      evening.use(ann, "Ann", "sword", "Knight");
      evening.use(evening.dm(), "Knight", "sword", "Ann");
    });
  };
  CHECK(duel(10, 3) == duel(14, 9));
  CHECK(duel(10, 3) != duel(15, 3));
  CHECK(duel(10, 3) != duel(10, 1));
}

TEST_CASE("cover that a hidden creature gives against an enemy's shot is not told") {
  const auto shot = [](const std::optional<CreatureEdit>& imp) {
    return sent(
        [&](Skirmish& evening, Tab&) {
          evening.enlist("Archer", {10, 5}, soldier(),
                         {.senses = Senses{{Sense::truesight, 60_ft}}});
          if (imp) evening.enlist("Imp", {6, 5}, soldier(), *imp);
          CHECK(evening.look("Archer", "Ann").cover == (imp ? Cover::half : Cover::none));
          evening.use(evening.dm(), "Archer", "bow", "Ann");
        },
        2);
  };
  CHECK(shot(lurking) == shot(std::nullopt));
  CHECK(shot(CreatureEdit{}) != shot(std::nullopt));
}

TEST_CASE("a preview does not tell whether its target has noticed the attacker") {
  const auto aimed = [](const Senses& senses, bool shoots) {
    return sent([&](Skirmish& evening, Tab& ann) {
      evening.edit("Ann", {.conditions = Ids{"invisible"}});
      evening.enlist("Guard", {8, 5}, soldier(), {.senses = senses});
      evening.ask(ann, Preview{{ann.handle("Ann"), "bow", {}, ann.handle("Guard")}});
      evening.ask(ann, ReadSheet{ann.handle("Ann")});
      if (shoots) evening.use(ann, "Ann", "bow", "Guard");
    });
  };
  const Senses truesight{{Sense::truesight, 60_ft}};
  CHECK(aimed({}, false) == aimed(truesight, false));
  CHECK(aimed({}, true) != aimed(truesight, true));
}

TEST_CASE("a gargoyle that poses as a statue is aimed at like one, and has no turn") {
  const auto faced = [](const CreatureEdit& thing) {
    return sent(
        [&](Skirmish& evening, Tab& ann) {
          evening.enlist("Thing", {3, 5}, soldier(), thing);
          evening.fight({{"Ann"}, {"Thing"}});
          const Handle seen = ann.view.tokens.rbegin()->first;
          evening.ask(ann, Preview{{ann.handle("Ann"), "bow", {}, seen}});
          evening.run(ann, Act{ann.handle("Ann"), "sword", {}, seen});
        },
        2);
  };
  const Frames statue = faced({.shown_name = "Statue", .object = true});
  CHECK(faced({.disguise = Disguise{.name = "Statue", .object = true}}) == statue);
  CHECK(faced({.shown_name = "Statue"}) != statue);
}

TEST_CASE("a creature under a false name has that name in the order and the log") {
  const auto met = [](const std::string& name) {
    return sent(
        [&](Skirmish& evening, Tab&) {
          const Handle stranger = evening.enlist(name, {3, 5}, soldier(), {.shown_name = "Beggar"});
          evening.run(evening.dm(),
                      RollInitiative{.entrants = {{.creatures = {stranger}},
                                                  {.creatures = {evening.dm().handle("Ann")},
                                                   .initiative = 1}}});
          evening.run(evening.dm(), Act{stranger, "sword", {}, evening.dm().handle("Ann")});
        },
        2);
  };
  CHECK(met("Vampire") == met("Assassin"));
  CHECK(met("Vampire") != sent(peace, 2));
}

TEST_CASE("a secret roll uses up no guidance") {
  const auto rolled = [](std::optional<bool> secret) {
    return sent([&](Skirmish& evening, Tab&) {
      Tab& dm = evening.dm();
      evening.run(dm, Affect{.creatures = {dm.handle("Ann")}, .spell = "guidance"});
      if (!secret) return;
      evening.run(dm, RollTest{.creatures = {dm.handle("Ann")},
                               .test = {.skill = Skill::insight},
                               .secret = *secret});
    });
  };
  CHECK(rolled(true) == rolled(std::nullopt));
  CHECK(rolled(false) != rolled(std::nullopt));
}

TEST_CASE("a hidden creature has no row in the order, and one that is heard has an anonymous one") {
  Skirmish evening{field()};
  Tab& ann = evening.recruit("Ann", {2, 5});
  evening.enlist("Imp", {6, 5}, soldier(), lurking);
  evening.enlist("Stalker", {6, 7}, soldier(), {.conditions = Ids{"invisible"}});
  evening.fight({{"Ann"}, {"Imp"}, {"Stalker"}});

  REQUIRE(ann.view.order.ranks.size() == 2);
  const Rank& heard = ann.view.order.ranks.back();
  CHECK(ann.view.markers.at(heard.creatures.at(0)).name == std::nullopt);
  CHECK(heard.initiative == std::nullopt);
  CHECK(evening.dm().view.order.ranks.size() == 3);
}

TEST_CASE("waiting on an enemy's reaction shows as the DM having the turn") {
  Skirmish evening{field()};
  Tab& ann = evening.recruit("Ann", {2, 5});
  evening.enlist("Imp", {3, 5}, soldier(), lurking);
  evening.fight({{"Ann"}, {"Imp"}});
  evening.run(evening.dm(), HoldTurn{{}, *evening.dm().scene, Hold::now});
  const View held = ann.view;
  const std::string refusal = evening.refusal(ann, Act{ann.handle("Ann"), "dodge"});
  evening.run(evening.dm(), HoldTurn{{}, *evening.dm().scene, Hold::none});
  CHECK((ann.view != held));

  evening.walk(ann, "Ann", {0, 5});
  REQUIRE(evening.dm().view.prompts.size() == 1);
  CHECK((ann.view == held));
  CHECK(evening.refusal(ann, Act{ann.handle("Ann"), "dodge"}) == refusal);
}

}  // namespace
}  // namespace earshot::test
