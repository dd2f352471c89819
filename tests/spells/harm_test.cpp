// The numbers here are the SRD's, with every die on its highest face.

#include <doctest/doctest.h>

#include "arena.hpp"
#include "rulesets/content/content.hpp"

namespace earshot::test {
namespace {

using enum DamageType;
using enum Ability;

/// What a spell comes to with its own slot, and with one of level 9; or for a cantrip, at levels 1
/// and 17.
struct Amounts {
  int least = 0;
  int most = 0;
};

/// Gives each amount with the mage and the slot that should bring it.
void at_both_ends(const std::string& id, Amounts amounts,
                  const std::function<void(const StatBlock&, std::optional<int>, int)>& check) {
  const bool is_cantrip = content::spells().at(id).level == 0;
  check(mage({id}), std::nullopt, amounts.least);
  StatBlock archmage = mage({id}, 17);
  archmage.statistics.overrides->proficiency = 2;
  check(archmage, is_cantrip ? std::nullopt : std::optional{9}, amounts.most);
}

StatBlock immune_to(DamageTypes types) {
  StatBlock block = dummy();
  block.statistics.defences = Defences{.immunities = std::move(types)};
  return block;
}

StatBlock good_at(Ability save) {
  StatBlock block = dummy();
  block.statistics.overrides->saves[save] = 3;
  return block;
}

TEST_CASE("spell attacks deal their damage on a hit") {
  struct Row {
    std::string id;
    DamageType type;
    Amounts amounts;
  };
  for (const Row& row : std::vector<Row>{{"chill-touch", necrotic, {8, 32}},
                                         {"eldritch-blast", force, {10, 10}},
                                         {"fire-bolt", fire, {10, 40}},
                                         {"produce-flame", fire, {8, 32}},
                                         {"ray-of-frost", cold, {8, 32}},
                                         {"shocking-grasp", lightning, {8, 32}},
                                         {"guiding-bolt", radiant, {24, 72}},
                                         {"inflict-wounds", necrotic, {30, 110}},
                                         {"acid-arrow", acid, {16, 44}},
                                         {"scorching-ray", fire, {12, 12}},
                                         {"spiritual-weapon", force, {11, 35}},
                                         {"vampiric-touch", necrotic, {18, 54}},
                                         {"arcane-sword", force, {30, 30}}}) {
    INFO(row.id);
    at_both_ends(row.id, row.amounts, [&](const StatBlock& caster, auto slot, int amount) {
      Arena arena{caster};
      const int darts = arena.offer(row.id).value().darts ? arena.most_targets(row.id, slot) : 1;
      arena.use(row.id, std::vector<std::string>(darts, "Foe"), {.level = slot});
      CHECK(arena.lost("Foe") == darts * amount);
    });

    Arena missed{mage({row.id})};
    missed.d20 = low;
    missed.use_on_foe(row.id);
    CHECK(missed.lost("Foe") == (row.id == "acid-arrow" ? 8 : 0));
    CHECK(missed.influences("Foe").empty());

    Arena immune{mage({row.id}), immune_to({row.type})};
    immune.use_on_foe(row.id);
    CHECK(immune.lost("Foe") == 0);
  }
}

TEST_CASE("spells with a save deal their damage to those who fail it") {
  struct Row {
    std::string id;
    Ability save;
    DamageTypes types;
    Amounts amounts;
    int on_success;
  };
  for (const Row& row :
       std::vector<Row>{{"acid-splash", dexterity, {acid}, {6, 24}, 0},
                        {"poison-spray", constitution, {poison}, {12, 48}, 0},
                        {"sacred-flame", dexterity, {radiant}, {8, 32}, 0},
                        {"vicious-mockery", wisdom, {psychic}, {4, 16}, 0},
                        {"burning-hands", dexterity, {fire}, {18, 66}, 9},
                        {"thunderwave", constitution, {thunder}, {16, 80}, 8},
                        {"shatter", constitution, {thunder}, {24, 80}, 12},
                        {"call-lightning", dexterity, {lightning}, {30, 90}, 15},
                        {"fireball", dexterity, {fire}, {48, 84}, 24},
                        {"lightning-bolt", dexterity, {lightning}, {48, 84}, 24},
                        {"wind-wall", strength, {bludgeoning}, {24, 24}, 12},
                        {"blight", constitution, {necrotic}, {64, 104}, 32},
                        {"ice-storm", dexterity, {bludgeoning, cold}, {40, 80}, 20},
                        {"wall-of-fire", dexterity, {fire}, {40, 80}, 20},
                        {"cone-of-cold", constitution, {cold}, {64, 96}, 32},
                        {"flame-strike", dexterity, {fire, radiant}, {48, 72}, 24},
                        {"insect-plague", constitution, {piercing}, {40, 80}, 20},
                        {"chain-lightning", dexterity, {lightning}, {80, 80}, 40},
                        {"circle-of-death", constitution, {necrotic}, {48, 84}, 24},
                        {"disintegrate", dexterity, {force}, {100, 154}, 0},
                        {"freezing-sphere", constitution, {cold}, {60, 78}, 30},
                        {"sunbeam", constitution, {radiant}, {48, 48}, 24},
                        {"finger-of-death", constitution, {necrotic}, {86, 86}, 43},
                        {"incendiary-cloud", dexterity, {fire}, {80, 80}, 40},
                        {"sunburst", constitution, {radiant}, {72, 72}, 36}}) {
    INFO(row.id);
    at_both_ends(row.id, row.amounts, [&](const StatBlock& caster, auto slot, int amount) {
      Arena arena{caster};
      arena.use_on_foe(row.id, slot);
      CHECK(arena.lost("Foe") == amount);
    });

    Arena saved{mage({row.id}), good_at(row.save)};
    saved.use_on_foe(row.id);
    CHECK(saved.lost("Foe") == row.on_success);
    CHECK(saved.influences("Foe").empty());

    Arena immune{mage({row.id}), immune_to(row.types)};
    immune.use_on_foe(row.id);
    CHECK(immune.lost("Foe") == 0);
  }
}

TEST_CASE("zones harm whoever spends a turn in them, and not before") {
  struct Row {
    std::string id;
    Ability save;
    Amounts amounts;
    int on_success;
  };
  for (const Row& row : std::vector<Row>{{"flaming-sphere", dexterity, {12, 54}, 6},
                                         {"moonbeam", constitution, {20, 90}, 10},
                                         {"spirit-guardians", wisdom, {24, 72}, 12},
                                         {"black-tentacles", dexterity, {18, 18}, 0},
                                         {"cloudkill", constitution, {40, 72}, 20},
                                         {"blade-barrier", dexterity, {60, 60}, 30}}) {
    INFO(row.id);
    const auto lost_in_a_round = [&](Arena&& arena, std::optional<int> slot) {
      arena.lift("Foe", {row.id == "spirit-guardians" ? 8 : 12, 5});
      arena.start_fight();
      arena.use_on_foe(row.id, slot);
      CHECK(arena.lost("Foe") == 0);
      arena.end_turn(2);
      CHECK(arena.lost("Hero") == 0);
      return arena.lost("Foe");
    };
    at_both_ends(row.id, row.amounts, [&](const StatBlock& caster, auto slot, int amount) {
      CHECK(lost_in_a_round(Arena{caster}, slot) == amount);
    });
    CHECK(lost_in_a_round(Arena{mage({row.id}), good_at(row.save)}, {}) == row.on_success);
  }
}

TEST_CASE("follow-ups strike as the spell was cast, without a slot") {
  struct Row {
    std::string id;
    std::string follow_up;
    Amounts amounts;
  };
  for (const Row& row : std::vector<Row>{{"shillelagh", "strike", {11, 11}},
                                         {"flame-blade", "strike", {18, 36}},
                                         {"flaming-sphere", "ram", {12, 54}},
                                         {"heat-metal", "again", {16, 72}},
                                         {"spiritual-weapon", "strike", {11, 35}},
                                         {"call-lightning", "again", {30, 90}},
                                         {"glyph-of-warding", "cold-runes", {40, 88}},
                                         {"vampiric-touch", "again", {18, 54}},
                                         {"wall-of-fire", "scorch", {40, 80}},
                                         {"sunbeam", "again", {48, 48}},
                                         {"arcane-sword", "strike", {30, 30}}}) {
    const std::string follow_up = row.id + '/' + row.follow_up;
    INFO(follow_up);
    at_both_ends(row.id, row.amounts, [&](const StatBlock& caster, auto slot, int amount) {
      Arena arena{caster};
      CHECK_FALSE(arena.offer(follow_up));
      if (row.id == "call-lightning") arena.lift("Foe", {10, 5});
      if (row.id == "wall-of-fire") {
        arena.use(row.id, {}, {.point = centre_of({7, 5}), .level = slot});
      } else {
        arena.use_on_foe(row.id, slot);
      }
      const int before = arena.lost("Foe");
      const auto slots = arena.sheet("Hero").vitals.slots_spent;
      arena.use_on_foe(follow_up);
      CHECK(arena.lost("Foe") - before == amount);
      CHECK(arena.sheet("Hero").vitals.slots_spent == slots);
    });
  }
}

TEST_CASE("healing spells heal the living, and not the undead") {
  for (const auto& row :
       std::vector<std::pair<std::string, Amounts>>{{"cure-wounds", {11, 75}},
                                                    {"healing-word", {7, 39}},
                                                    {"prayer-of-healing", {19, 75}},
                                                    {"mass-healing-word", {7, 31}},
                                                    {"mass-cure-wounds", {27, 59}},
                                                    {"heal", {70, 100}}}) {
    const std::string& id = row.first;
    INFO(id);
    at_both_ends(id, row.second, [&](const StatBlock& caster, auto slot, int amount) {
      Arena arena{caster};
      arena.hurt("Foe", 200);
      arena.use_on_foe(id, slot);
      CHECK(arena.lost("Foe") == 200 - amount);
    });

    Arena crypt{mage({id}), dummy("undead")};
    crypt.hurt("Foe", 200);
    crypt.use_on_foe(id);
    CHECK(crypt.lost("Foe") == 200);
  }
}

TEST_CASE("spells that add to a weapon's damage") {
  struct Row {
    std::string action;
    std::string target;
    int slot;
    int first_hit;
    int second_hit;
  };
  // A club deals 4.
  for (const Row& row : std::vector<Row>{{"divine-favor", "", 1, 8, 8},
                                         {"hunters-mark", "Foe", 1, 10, 10},
                                         {"branding-smite", "", 2, 16, 4},
                                         {"branding-smite", "", 4, 28, 4},
                                         {"magic-weapon", "Hero", 2, 5, 5},
                                         {"magic-weapon", "Hero", 4, 6, 6},
                                         {"magic-weapon", "Hero", 9, 7, 7},
                                         {"enlarge-reduce", "Hero", 2, 8, 8},
                                         {"enlarge-reduce/reduce", "Hero", 2, 0, 0},
                                         {"bestow-curse", "Foe", 3, 12, 12}}) {
    INFO(row.action, " with a slot of level ", row.slot);
    StatBlock caster = mage({row.action.substr(0, row.action.find('/'))});
    caster.statistics.inventory = adventurer("fighter", 1, {"club"}).statistics.inventory;
    Arena arena{caster};
    arena.use(row.action, row.target.empty() ? std::vector<std::string>{} : std::vector{row.target},
              {.level = row.slot});
    arena.use("club", {"Foe"});
    CHECK(arena.lost("Foe") == row.first_hit);
    arena.use("club", {"Foe"});
    CHECK(arena.lost("Foe") == row.first_hit + row.second_hit);
  }
}

TEST_CASE("magic missile never misses, and its darts can be shared out") {
  Arena arena{mage({"magic-missile"})};
  arena.add("Other", {9, 7}, dummy());
  arena.d20 = low;
  CHECK(arena.refusal_to_use("magic-missile", {"Foe", "Foe", "Foe", "Other"}) != "");
  arena.use("magic-missile", {"Foe", "Foe", "Foe", "Other"}, {.level = 2});
  CHECK(arena.lost("Foe") == 15);
  CHECK(arena.lost("Other") == 5);
}

TEST_CASE("acid arrow burns again as its target's next turn ends, once") {
  Arena arena{mage({"acid-arrow"})};
  arena.start_fight();
  arena.use("acid-arrow", {"Foe"}, {.level = 3});
  arena.end_turn();
  CHECK(arena.lost("Foe") == 20);
  arena.end_turn();
  CHECK(arena.lost("Foe") == 32);
  arena.end_turn(2);
  CHECK(arena.lost("Foe") == 32);
}

TEST_CASE("vampiric touch gives back half") {
  Arena arena{mage({"vampiric-touch"})};
  arena.hurt("Hero", 20);
  arena.use("vampiric-touch", {"Foe"});
  CHECK(arena.lost("Hero") == 11);
}

TEST_CASE("hellish rebuke answers whoever harms its caster") {
  Arena arena{mage({"hellish-rebuke"})};
  arena.start_fight({"Foe", "Hero"});
  arena.have("Foe", "unarmed-strike", {"Hero"});
  arena.accept();
  CHECK(arena.lost("Hero") == 1);
  CHECK(arena.lost("Foe") == 20);
}

TEST_CASE("spike growth cuts at every step") {
  Arena arena{mage({"spike-growth"})};
  arena.lift("Foe", {17, 5});
  arena.use("spike-growth", {}, toward({20, 5}));
  arena.walk(arena.dm(), "Foe", {20, 5});
  CHECK(arena.lost("Foe") == 3 * 8);
}

TEST_CASE("false life, aid and goodberry") {
  Arena arena{mage({"false-life", "aid", "goodberry"})};
  arena.use("false-life", {}, {.level = 3});
  CHECK(arena.sheet("Hero").vitals.temporary_hit_points == 18);

  arena.use("aid", {"Hero", "Foe"}, {.level = 4});
  CHECK(arena.sheet("Foe").derived.max_hit_points == dummys_hit_points + 15);
  CHECK(arena.lost("Foe") == 0);

  arena.hurt("Foe", 20);
  arena.use("goodberry");
  for (int berry = 0; berry < 10; ++berry) arena.use("goodberry/eat", {"Foe"});
  CHECK(arena.lost("Foe") == 10);
  CHECK(arena.refusal_to_use("goodberry/eat", {"Foe"}) != "");
}

TEST_CASE("the dying are spared, and the dead raised") {
  for (const std::string id : {"revivify", "raise-dead"}) {
    INFO(id);
    Arena arena{mage({"spare-the-dying", id})};
    arena.add("Friend", {5, 6}, dummy("humanoid", 10), Side::party);
    arena.hurt("Friend", 10);
    arena.use("spare-the-dying", {"Friend"});
    CHECK(arena.sheet("Friend").life == Life::stable);
    arena.hurt("Friend", 10);
    REQUIRE(arena.sheet("Friend").life == Life::dead);
    arena.use(id, {"Friend"});
    CHECK(arena.sheet("Friend").life == Life::up);
    CHECK(arena.sheet("Friend").vitals.hit_points == 1);
  }
}

}  // namespace
}  // namespace earshot::test
