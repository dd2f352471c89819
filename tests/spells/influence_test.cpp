#include <doctest/doctest.h>

#include "arena.hpp"

namespace earshot::test {
namespace {

using enum Ability;

StatBlock caster_of(const std::string& action) {
  return mage({action.substr(0, action.find('/'))});
}

TEST_CASE("spells impose their conditions on those who fail the save") {
  struct Row {
    std::string action;
    Ability save;
    Ids conditions;
    bool repeats_save = false;
  };
  for (const Row& row :
       std::vector<Row>{{"animal-friendship", wisdom, {"charmed"}},
                        {"charm-person", wisdom, {"charmed"}},
                        {"command/grovel", wisdom, {"prone"}},
                        {"entangle", strength, {"restrained"}},
                        {"grease", dexterity, {"prone"}},
                        {"hideous-laughter", wisdom, {"incapacitated", "prone"}, true},
                        {"blindness-deafness", constitution, {"blinded"}, true},
                        {"blindness-deafness/deafen", constitution, {"deafened"}, true},
                        {"hold-person", wisdom, {"paralyzed"}, true},
                        {"web", dexterity, {"restrained"}},
                        {"fear", wisdom, {"frightened"}},
                        {"hypnotic-pattern", wisdom, {"charmed", "incapacitated"}},
                        {"sleet-storm", dexterity, {"prone"}},
                        {"black-tentacles", dexterity, {"restrained"}},
                        {"hold-monster", wisdom, {"paralyzed"}, true},
                        {"sunburst", constitution, {"blinded"}, true}}) {
    for (const bool saves : {false, true}) {
      INFO(row.action, std::string{saves ? ", saved" : ", failed"});
      StatBlock foe = dummy(row.action == "animal-friendship" ? "beast" : "humanoid");
      foe.statistics.overrides->saves[row.save] = saves ? 3 : 2;
      Arena arena{caster_of(row.action), foe};
      arena.lift("Foe", {row.action == "sleet-storm" || row.action == "sunburst" ? 20 : 10, 5});
      arena.start_fight();
      arena.use_on_foe(row.action);
      arena.end_turn();
      CHECK(arena.conditions("Foe") == (saves ? Ids{} : row.conditions));
      if (saves) continue;

      arena.d20 = high;
      arena.end_turn();
      Ids left = row.conditions;
      if (row.repeats_save) std::erase_if(left, [](const auto& id) { return id != "prone"; });
      CHECK(arena.conditions("Foe") == left);
    }
  }
}

TEST_CASE("a spell for one kind of creature does nothing to another") {
  for (const std::string id :
       {"animal-friendship", "charm-person", "command", "hold-person", "hold-monster", "sleep"}) {
    INFO(id);
    Arena arena{mage({id}), dummy("undead", 5)};
    arena.lift("Foe", {11, 5});
    arena.use_on_foe(id);
    CHECK(arena.influences("Foe").empty());
  }
}

TEST_CASE("sleep and color spray take the weakest first") {
  for (const auto& [id, condition, pool] :
       {std::tuple{"sleep", "unconscious", 40}, {"color-spray", "blinded", 60}}) {
    for (const int slot : {1, 2}) {
      INFO(std::string{id}, " with a slot of level ", slot);
      Arena arena{mage({id}), dummy("humanoid", pool - 5)};
      arena.add("Weak", {7, 5}, dummy("humanoid", 10));
      arena.use_on_foe(id, slot);
      CHECK(arena.conditions("Weak").contains(condition));
      CHECK(arena.conditions("Foe").contains(condition) == (slot == 2));
    }
  }
}

TEST_CASE("damage wakes a sleeper, and breaks a charm") {
  for (const std::string id : {"sleep", "charm-person", "hypnotic-pattern"}) {
    INFO(id);
    Arena arena{mage({id}), dummy("humanoid", 20)};
    arena.lift("Foe", {11, 5});
    arena.use_on_foe(id);
    REQUIRE(arena.influences("Foe").size() == 1);
    arena.hurt("Foe", 1);
    CHECK(arena.influences("Foe").empty());
  }
}

TEST_CASE("the charmed cannot lay hands on their charmer") {
  Arena arena{mage({"charm-person"})};
  arena.use("charm-person", {"Foe"});
  for (const char* action : {"unarmed-strike", "grapple", "shove"}) {
    CHECK(arena.refusal(arena.dm(), arena.deed("Foe", action, {"Hero"})) ==
          "Foe is charmed by it, and cannot harm it.");
  }
}

TEST_CASE("power word stun takes only the weak, who then save to end it") {
  Arena strong{mage({"power-word-stun"}), dummy("humanoid", 151)};
  strong.use("power-word-stun", {"Foe"});
  CHECK(strong.conditions("Foe").empty());

  Arena arena{mage({"power-word-stun"}), dummy("humanoid", 150)};
  arena.start_fight();
  arena.d20 = high;
  arena.use("power-word-stun", {"Foe"});
  CHECK(arena.conditions("Foe") == Ids{"stunned"});
  arena.end_turn(2);
  CHECK(arena.conditions("Foe").empty());
}

TEST_CASE("spells change armour class and speed") {
  struct Row {
    std::string id;
    int armour_class;
    Feet speed;
  };
  for (const Row& row : std::vector<Row>{{"ray-of-frost", 10, 20_ft},
                                         {"longstrider", 10, 40_ft},
                                         {"mage-armor", 13, 30_ft},
                                         {"shield-of-faith", 12, 30_ft},
                                         {"warding-bond", 11, 30_ft},
                                         {"haste", 12, 60_ft},
                                         {"slow", 8, 15_ft}}) {
    INFO(row.id);
    Arena arena{mage({row.id})};
    arena.use_on_foe(row.id);
    CHECK(arena.sheet("Foe").derived.armour_class == row.armour_class);
    CHECK(arena.sheet("Foe").derived.speeds.at(Gait::walk) == row.speed);
  }
}

TEST_CASE("spells add to checks and saves") {
  const protocol::Test check{.skill = Skill::stealth};
  const protocol::Test save{.ability = dexterity, .save = true};
  struct Row {
    std::string id;
    protocol::Test test;
    int first;
    int second;
  };
  for (const Row& row : std::vector<Row>{{"guidance", check, 14, 10},
                                         {"resistance", save, 14, 10},
                                         {"bless", save, 14, 14},
                                         {"bless", check, 10, 10},
                                         {"bane", save, 6, 6},
                                         {"warding-bond", save, 11, 11},
                                         {"slow", save, 8, 8}}) {
    INFO(row.id);
    Arena arena{mage({row.id})};
    arena.use_on_foe(row.id);
    CHECK(arena.total_of("Foe", row.test) == row.first);
    CHECK(arena.total_of("Foe", row.test) == row.second);
  }
}

TEST_CASE("spells give advantage and disadvantage on checks and saves") {
  struct Row {
    std::string action;
    protocol::Test test;
    int kept;
  };
  const protocol::Test athletics{.skill = Skill::athletics};
  for (const Row& row :
       std::vector<Row>{{"enhance-ability", athletics, high},
                        {"enhance-ability/charisma", {.skill = Skill::deception}, high},
                        {"enlarge-reduce", athletics, high},
                        {"enlarge-reduce/reduce", athletics, low},
                        {"enthrall", {.skill = Skill::perception}, low},
                        {"heat-metal", athletics, low},
                        {"bestow-curse/wisdom", {.ability = wisdom, .save = true}, low},
                        {"haste", {.ability = dexterity, .save = true}, high},
                        {"foresight", athletics, high}}) {
    INFO(row.action);
    Arena arena{caster_of(row.action)};
    arena.use_on_foe(row.action);
    arena.load_dice({row.kept == high ? low : high, row.kept});
    CHECK(arena.total_of("Foe", row.test) == row.kept);
  }
}

TEST_CASE("pass without trace and beacon of hope aid the caster's side") {
  Arena arena{mage({"pass-without-trace", "beacon-of-hope"})};
  arena.add("Friend", {5, 11}, dummy(), Side::party);
  arena.use("pass-without-trace");
  CHECK(arena.total_of("Hero", {.skill = Skill::stealth}) == 20);
  CHECK(arena.total_of("Friend", {.skill = Skill::stealth}) == 20);
  CHECK(arena.total_of("Foe", {.skill = Skill::stealth}) == 10);

  arena.use("beacon-of-hope");
  arena.load_dice({low, high});
  CHECK(arena.total_of("Friend", {.ability = wisdom, .save = true}) == high);
  CHECK(arena.influences("Foe").empty());
}

TEST_CASE("spells give advantage and disadvantage on attacks") {
  struct Row {
    std::string id;
    Mode heros;
    Mode foes;
  };
  for (const Row& row : std::vector<Row>{{"true-strike", Mode::advantage, Mode::normal},
                                         {"vicious-mockery", Mode::normal, Mode::disadvantage},
                                         {"guiding-bolt", Mode::advantage, Mode::normal},
                                         {"blur", Mode::normal, Mode::disadvantage},
                                         {"heat-metal", Mode::normal, Mode::disadvantage},
                                         {"foresight", Mode::disadvantage, Mode::advantage}}) {
    INFO(row.id);
    Arena arena{mage({row.id})};
    arena.use_on_foe(row.id);
    CHECK(arena.mode_of("Hero", "Foe") == row.heros);
    CHECK(arena.mode_of("Foe", "Hero") == row.foes);
  }
}

TEST_CASE("brief effects last for the turns that they should") {
  // Hero casts in its own turn, and the turns alternate.
  for (const auto& [id, turns] : std::vector<std::pair<std::string, int>>{{"shocking-grasp", 1},
                                                                          {"chill-touch", 2},
                                                                          {"ray-of-frost", 2},
                                                                          {"vicious-mockery", 2},
                                                                          {"command", 2},
                                                                          {"color-spray", 2},
                                                                          {"heat-metal", 2},
                                                                          {"sunbeam", 2},
                                                                          {"guiding-bolt", 3},
                                                                          {"bless", 20}}) {
    Arena arena{mage({id}), dummy("humanoid", 60)};
    const std::string name = id;
    INFO(name);
    arena.start_fight();
    arena.use_on_foe(id);
    arena.end_turn(turns - 1);
    CHECK(arena.influences("Foe").size() == 1);
    arena.end_turn();
    CHECK(arena.influences("Foe").empty());
  }
}

TEST_CASE("chill touch stops healing") {
  Arena arena{mage({"chill-touch", "cure-wounds"})};
  arena.use("chill-touch", {"Foe"});
  arena.use("cure-wounds", {"Foe"});
  CHECK(arena.lost("Foe") == 8);
}

TEST_CASE("wards halve damage") {
  for (const auto& [action, type] : {std::pair{"protection-from-energy", DamageType::acid},
                                     {"protection-from-energy/fire", DamageType::fire},
                                     {"protection-from-poison", DamageType::poison},
                                     {"warding-bond", DamageType::psychic}}) {
    Arena arena{caster_of(action)};
    arena.use(action, {"Foe"});
    arena.hurt("Foe", 10, type);
    CHECK(arena.lost("Foe") == 5);
  }
}

TEST_CASE("lesser restoration ends the one condition that is chosen") {
  Arena arena{mage({"lesser-restoration", "blindness-deafness"})};
  arena.edit("Foe", {.conditions = Ids{"poisoned"}});
  arena.use("blindness-deafness", {"Foe"});
  arena.use("lesser-restoration/blinded", {"Foe"});
  CHECK(arena.conditions("Foe") == Ids{"poisoned"});
  arena.use("lesser-restoration", {"Foe"});
  CHECK(arena.conditions("Foe").empty());
}

TEST_CASE("ray of enfeeblement allows no save until its target's turn ends") {
  Arena arena{mage({"ray-of-enfeeblement"}), adventurer("fighter", 1, {"maul"})};
  arena.start_fight();
  arena.d20 = high;
  arena.use("ray-of-enfeeblement", {"Foe"});
  arena.end_turn();
  arena.have("Foe", "maul", {"Hero"});
  CHECK(arena.lost("Hero") == 7);
  arena.end_turn();
  CHECK(arena.influences("Foe").empty());
}

TEST_CASE("shield turns a hit into a miss, until its caster's turn") {
  Arena arena{mage({"shield"})};
  arena.start_fight({"Foe", "Hero"});
  arena.have("Foe", "unarmed-strike", {"Hero"});
  arena.accept();
  CHECK(arena.lost("Hero") == 0);
  CHECK(arena.sheet("Hero").derived.armour_class == 15);
  CHECK(arena.sheet("Hero").vitals.slots_spent.at(0) == 1);
  arena.end_turn();
  CHECK(arena.sheet("Hero").derived.armour_class == 10);
}

TEST_CASE("haste gives one more attack") {
  Arena arena{mage({"haste"})};
  arena.use("haste", {"Hero"});
  arena.start_fight();
  arena.use("unarmed-strike", {"Foe"});
  arena.use("unarmed-strike", {"Foe"});
  CHECK(arena.refusal_to_use("unarmed-strike", {"Foe"}) != "");
}

TEST_CASE("a hasted creature can attack and then cast") {
  Arena arena{mage({"haste", "fire-bolt"})};
  arena.use("haste", {"Hero"});
  arena.start_fight();
  arena.use("unarmed-strike", {"Foe"});
  CHECK(arena.refusal_to_use("fire-bolt", {"Foe"}) == "");
}

TEST_CASE("a stinking cloud and a command to halt each cost a turn") {
  for (const std::string action : {"stinking-cloud", "command/halt"}) {
    INFO(action);
    Arena arena{caster_of(action)};
    arena.lift("Foe", {12, 5});
    arena.start_fight();
    arena.use_on_foe(action);
    arena.end_turn();
    CHECK(arena.refusal(arena.dm(), arena.deed("Foe", "dodge")) != "");
    arena.d20 = high;
    arena.end_turn(2);
    CHECK(arena.refusal(arena.dm(), arena.deed("Foe", "dodge")) == "");
  }
}

TEST_CASE("thunderwave and gust of wind push") {
  Arena wave{mage({"thunderwave"})};
  wave.use_on_foe("thunderwave");
  CHECK(wave.dm().square_of("Foe") == Square{8, 5});

  Arena gust{mage({"gust-of-wind"})};
  gust.start_fight();
  gust.use_on_foe("gust-of-wind");
  CHECK(gust.dm().square_of("Foe") == Square{6, 5});
  gust.end_turn();
  CHECK(gust.dm().square_of("Foe") == Square{9, 5});
}

}  // namespace
}  // namespace earshot::test
