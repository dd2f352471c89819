// The secrets that house rules could give away. Each has a control, in which the bytes must differ.

#include <functional>

#include <doctest/doctest.h>

#include "tests/support/fighting.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

/// What Ann's player receives. She is at (2, 5), and every die falls as `face` or its highest.
std::vector<std::string> sent(const Options& options,
                              const std::function<void(Skirmish&, Tab& ann)>& story, int face = 10,
                              Brightness light = Brightness::bright) {
  Skirmish evening{field(light), options};
  evening.fix_dice([face](int sides) { return std::min(face, sides); });
  Tab& ann = evening.recruit("Ann", {2, 5}, adept());
  story(evening, ann);
  evening.sheet_of(ann, ann.handle("Ann"));
  evening.restart();
  return ann.frames();
}

void attack(Skirmish& evening, Tab& ann, const std::string& weapon) {
  const Act act{ann.handle("Ann"), weapon, {}, ann.handle("Orc")};
  evening.ask(ann, Preview{act});
  evening.run(ann, act);
}

CreatureEdit as_ally(CreatureEdit edit) {
  edit.side = Side::ally;
  edit.silent = true;
  return edit;
}

TEST_CASE("an unknown creature gives neither cover in melee nor a flank") {
  for (const auto& [options, weapon, orc] :
       {std::tuple{Options{{"melee-cover", true}}, "bow", Square{8, 5}},
        std::tuple{Options{{"flanking", "opposite"}}, "sword", Square{3, 5}}}) {
    const auto beside = [&, &options = options, weapon = weapon,
                         orc = orc](const std::optional<CreatureEdit>& how) {
      return sent(options, [&](Skirmish& evening, Tab& ann) {
        evening.enlist("Orc", orc);
        if (how) evening.enlist("Sprite", orc + Square{1, 0}, soldier(), as_ally(*how));
        attack(evening, ann, weapon);
      });
    };
    CHECK(beside(lurking) == beside(std::nullopt));
    CHECK(beside(CreatureEdit{}) != beside(std::nullopt));
  }
}

TEST_CASE("a hider is not told that an unknown enemy has spoilt its hiding for all") {
  for (const char* rule : {"dc15", "group"}) {
    const auto watched = [&](const std::optional<CreatureEdit>& owl) {
      return sent(
          {{"hiding", rule}},
          [&](Skirmish& evening, Tab& ann) {
            if (owl) evening.enlist("Owl", {6, 5}, soldier(), *owl);
            evening.act(ann, "Ann", "hide");
            const auto notes = evening.sheet_of(evening.dm(), evening.dm().handle("Ann")).notes;
            CHECK((std::ranges::count(notes, "Found", &Feature::name) == 1) == owl.has_value());
          },
          18, Brightness::dark);
    };
    CHECK(watched(CreatureEdit{.senses = darkvision, .perception = 20, .silent = true}) ==
          watched(std::nullopt));
    CHECK(watched(CreatureEdit{.senses = darkvision, .perception = 20}) != watched(std::nullopt));
  }
}

TEST_CASE("the cover roll for a guessed square falls the same whether or not anyone is there") {
  for (const int face : {3, 11}) {
    const auto guessed = [&](const std::optional<CreatureEdit>& imp) {
      return sent(
          {{"cover", "roll"}, {"conditions", "graded"}},
          [&](Skirmish& evening, Tab& ann) {
            StatBlock armoured = soldier();
            armoured.statistics.overrides->armour_class = 25;
            if (imp) evening.enlist("Imp", {6, 5}, armoured, *imp);
            evening.run(ann, Act{ann.handle("Ann"), "bow", Square{6, 5}});
          },
          face);
    };
    CHECK(guessed(CreatureEdit{.conditions = Ids{"invisible", "prone"}, .hiding = 30}) ==
          guessed(std::nullopt));
    CHECK(guessed(CreatureEdit{}) != guessed(std::nullopt));
  }
}

TEST_CASE("an enemy's failed cover roll reads as any miss, and so tells nothing of its eyes") {
  const auto shot = [](const Senses& senses, int face) {
    return sent(
        {{"cover", "roll"}},
        [&](Skirmish& evening, Tab&) {
          evening.enlist("Orc", {8, 5}, soldier(), {.senses = senses});
          evening.use(evening.dm(), "Orc", "bow", "Ann");
        },
        face, Brightness::dim);
  };
  CHECK(shot({}, 3) == shot(darkvision, 3));
  CHECK(shot({}, 3) != shot({}, 15));
}

TEST_CASE("an attitude, a safe place and a secret table stay with the DM") {
  const Options options{
      {"npc-attitude", true}, {"long-rest", "safe"}, {"lingering-injuries", true}};
  const auto talked = [&](bool prepared, bool secret) {
    return sent(options, [&](Skirmish& evening, Tab& ann) {
      const Handle orc = evening.enlist("Orc", {4, 5});
      if (prepared) {
        evening.run(evening.dm(),
                    Judge{.judgement = "attitude", .creatures = {orc}, .choice = "friendly"});
        evening.run(evening.dm(),
                    Judge{.judgement = "safe-place", .scene = evening.dm().scene, .choice = "2"});
        evening.run(evening.dm(),
                    RollTable{.table = "lingering-injuries", .secret = secret, .creature = orc});
      }
      evening.use(ann, "Ann", "persuade", "Orc");
      evening.ask(ann, ReadRules{});
    });
  };
  CHECK(talked(true, true) == talked(false, true));
  CHECK(talked(true, false) != talked(false, false));
}

TEST_CASE("inspiration that is granted unannounced shows to its own player alone") {
  const auto granted = [](const char* how) {
    return sent({{"inspiration", "reroll"}}, [&](Skirmish& evening, Tab&) {
      evening.recruit("Bob", {3, 5});
      evening.run(evening.dm(), Judge{.judgement = "inspiration",
                                      .creatures = {evening.dm().handle("Bob")},
                                      .choice = how});
    });
  };
  CHECK(granted("quietly") == granted("take"));
  CHECK(granted("grant") != granted("take"));
}

TEST_CASE("the rolls that inspiration offers to reroll are only those that were seen") {
  const auto offered = [](const std::optional<CreatureEdit>& imp) {
    return sent(
        {{"inspiration", "reroll"}},
        [&](Skirmish& evening, Tab& ann) {
          evening.run(evening.dm(), Judge{.judgement = "inspiration",
                                          .creatures = {evening.dm().handle("Ann")},
                                          .choice = "grant"});
          evening.enlist("Orc", {12, 5});
          if (imp) evening.enlist("Imp", {13, 6}, adept(), *imp);
          evening.run(ann, Act{ann.handle("Ann"), "fireball", Square{12, 5}});
          if (imp)
            evening.run(evening.dm(), RollTest{.creatures = {evening.dm().handle("Imp")},
                                               .test = {.skill = Skill::stealth}});
        },
        1);
  };
  CHECK(offered(lurking) == offered(std::nullopt));
  CHECK(offered(CreatureEdit{}) != offered(std::nullopt));
}

}  // namespace
}  // namespace earshot::test
