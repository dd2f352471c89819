// Classes' features, and gear. An adventurer adds 3 to a weapon's damage.

#include <doctest/doctest.h>

#include "arena.hpp"
#include "rulesets/content/content.hpp"

namespace earshot::test {
namespace {

void rest(Arena& arena, protocol::RestKind kind) {
  arena.run(arena.dm(), protocol::Rest{{}, {arena.dm().handle("Hero")}, kind});
}

TEST_CASE("Sneak Attack needs an opening and a fitting weapon, once a turn") {
  Arena arena{adventurer("rogue", 5, {"shortsword", "dagger", "mace"})};
  arena.use("shortsword", {"Foe"});
  CHECK(arena.lost("Foe") == 9);
  arena.add("Friend", {7, 5}, dummy(), Side::party);
  arena.use("mace", {"Foe"});
  CHECK(arena.lost("Foe") == 18);

  arena.start_fight();
  arena.use("shortsword", {"Foe"});
  CHECK(arena.lost("Foe") == 18 + 9 + 18);
  arena.use("dagger/off-hand", {"Foe"});
  CHECK(arena.lost("Foe") == 45 + 4);
}

TEST_CASE("Cunning Action comes at level 2") {
  for (const int level : {1, 2}) {
    Arena arena{adventurer("rogue", level)};
    arena.start_fight();
    arena.use("dash");
    CHECK(arena.refusal_to_use("unarmed-strike", {"Foe"}).empty() == (level == 2));
  }
}

TEST_CASE("Extra Attack and Action Surge") {
  Arena arena{adventurer("fighter", 5, {"mace"})};
  arena.start_fight();
  for (int action = 0; action < 2; ++action) {
    arena.use("mace", {"Foe"});
    arena.use("mace", {"Foe"});
    CHECK(arena.refusal_to_use("mace", {"Foe"}) == "Hero has used its action.");
    CHECK(arena.refusal_to_use("action-surge").empty() == (action == 0));
  }
  CHECK(arena.lost("Foe") == 4 * 9);
}

TEST_CASE("Second Wind comes back with a short rest") {
  Arena arena{adventurer("fighter", 3)};
  arena.hurt("Hero", 40);
  arena.use("second-wind");
  CHECK(arena.lost("Hero") == 27);
  CHECK(arena.refusal_to_use("second-wind") == "Hero has no use of Second Wind left.");
  rest(arena, protocol::RestKind::short_rest);
  arena.use("second-wind");
  CHECK(arena.lost("Hero") == 14);
}

TEST_CASE("Rage adds to blows in melee, halves weapons' damage and ends concentration") {
  StatBlock barbarian = adventurer("barbarian", 9, {"greataxe", "javelin"});
  barbarian.statistics.spells = {{.id = "bless", .at_will = true}};
  Arena arena{barbarian};
  arena.use("bless", {"Foe"});
  arena.use("rage");
  CHECK(arena.influences("Foe").empty());
  CHECK(arena.refusal_to_use("bless", {"Foe"}) == "Hero cannot cast spells: Rage.");

  arena.use("greataxe", {"Foe"});
  CHECK(arena.lost("Foe") == 18);
  arena.lift("Foe", {9, 5});
  arena.use("javelin", {"Foe"});
  CHECK(arena.lost("Foe") == 18 + 9);
  arena.hurt("Hero", 10, DamageType::slashing);
  arena.hurt("Hero", 10, DamageType::fire);
  CHECK(arena.lost("Hero") == 15);
  arena.load_dice({low, high});
  CHECK(arena.total_of("Hero", {.skill = Skill::athletics}) == high + 3);
}

TEST_CASE("Rage ends when its barbarian is knocked out") {
  Arena arena{adventurer("barbarian", 1)};
  arena.use("rage");
  arena.hurt("Hero", dummys_hit_points - 1);
  CHECK(arena.influences("Hero") == Ids{"Rage"});
  arena.hurt("Hero", 1);
  CHECK(arena.influences("Hero").empty());
}

TEST_CASE("Reckless Attack gives advantage both ways, for a round") {
  Arena arena{adventurer("barbarian", 2)};
  arena.start_fight();
  arena.use("reckless-attack");
  CHECK(arena.mode_of("Hero", "Foe") == Mode::advantage);
  arena.end_turn();
  CHECK(arena.mode_of("Foe", "Hero") == Mode::advantage);
  arena.end_turn();
  CHECK(arena.mode_of("Hero", "Foe") == Mode::normal);
}

TEST_CASE("Unarmored Defense needs no armour") {
  for (const auto& [its_class, ability] :
       {std::pair{"barbarian", Ability::constitution}, {"monk", Ability::wisdom}}) {
    StatBlock hero = adventurer(its_class, 1);
    StatBlock foe = adventurer(its_class, 1, {"leather-armour"});
    hero.statistics.abilities[ability] = foe.statistics.abilities[ability] = 18;
    Arena arena{hero, foe};
    CHECK(arena.sheet("Hero").derived.armour_class == 17);
    CHECK(arena.sheet("Foe").derived.armour_class == 14);
  }
}

TEST_CASE("Divine Smite is offered after a hit, with a line for each slot") {
  struct Row {
    std::string kind;
    int level;
    int slot;
    int dice;
  };
  // From level 11, Improved Divine Smite adds one more.
  for (const Row& row : std::vector<Row>{{"humanoid", 5, 1, 2},
                                         {"humanoid", 5, 2, 3},
                                         {"undead", 5, 1, 3},
                                         {"humanoid", 17, 5, 6}}) {
    INFO(row.kind, " at level ", row.level, " with a slot of level ", row.slot);
    Arena arena{adventurer("paladin", row.level, {"mace"}), dummy(row.kind)};
    arena.use("mace", {"Foe"});
    const auto [handle, prompt] = *arena.player().view.prompts.begin();
    arena.run(arena.player(),
              protocol::AnswerPrompt{handle, prompt.choices.at(0), std::vector{row.slot - 1}});
    CHECK(arena.lost("Foe") == 9 + (8 * row.dice));
    CHECK(arena.sheet("Hero").vitals.slots_spent.at(row.slot - 1) == 1);
  }
}

TEST_CASE("Turn Undead is saved against the cleric's DC") {
  StatBlock cleric = adventurer("cleric", 2);
  cleric.statistics.abilities[Ability::wisdom] = 16;
  for (const int face : {12, 13}) {
    Arena arena{cleric, dummy("undead")};
    arena.add("Living", {5, 7}, dummy());
    arena.d20 = face;
    arena.use("turn-undead");
    CHECK(arena.influences("Foe") == (face == 12 ? Ids{"Turned"} : Ids{}));
    CHECK(arena.influences("Living").empty());
  }
}

TEST_CASE("Stillness of Mind ends fear") {
  Arena arena{adventurer("monk", 7)};
  arena.edit("Hero", {.conditions = Ids{"frightened"}});
  arena.use("stillness-of-mind");
  CHECK(arena.conditions("Hero").empty());
}

TEST_CASE("Wild Shape keeps the druid's mind, and goes by level") {
  StatBlock druid = adventurer("druid", 2);
  druid.statistics.abilities[Ability::wisdom] = 18;
  Arena arena{druid};
  CHECK(arena.refusal_to_use("wild-shape", {}, {.choice = "black-bear"}) ==
        "Its challenge can be at most 1/4.");
  arena.use("wild-shape", {}, {.choice = "wolf"});
  CHECK(arena.sheet("Hero").vitals.hit_points == 11);
  CHECK(arena.sheet("Hero").derived.modifiers.at(Ability::wisdom) == 4);
  arena.use("bite", {"Foe"});
  CHECK(arena.lost("Foe") == 10);

  arena.hurt("Hero", 14);
  CHECK(arena.sheet("Hero").vitals.hit_points == dummys_hit_points - 3);
  CHECK(arena.offer("wild-shape").value().uses.value().left == 1);

  arena.use("wild-shape", {}, {.choice = "wolf"});
  rest(arena, protocol::RestKind::long_rest);
  CHECK(arena.sheet("Hero").vitals.hit_points == dummys_hit_points);
}

TEST_CASE("a warlock's slots come back with a short rest, and a wizard's do not") {
  for (const std::string its_class : {"warlock", "wizard"}) {
    StatBlock caster = adventurer(its_class, 3);
    caster.statistics.spells = {{.id = "shatter"}};
    Arena arena{caster};
    for (int cast = 0; cast < 2; ++cast) arena.use("shatter", {}, toward({15, 5}));
    rest(arena, protocol::RestKind::short_rest);
    CHECK(arena.offer("shatter").value().barred.has_value() == (its_class == "wizard"));
  }
}

TEST_CASE("a potion of healing is drunk, or given, and is then gone") {
  for (const auto& [id, healing] : std::map<std::string, int>{{"potion-of-healing", 10},
                                                              {"potion-of-greater-healing", 20},
                                                              {"potion-of-superior-healing", 40},
                                                              {"potion-of-supreme-healing", 60}}) {
    for (const std::string drinker : {"Hero", "Foe"}) {
      Arena arena{adventurer("fighter", 1, {id})};
      arena.hurt(drinker, 100);
      arena.use(id, {drinker});
      CHECK(arena.lost(drinker) == 100 - healing);
      CHECK_FALSE(arena.offer(id));
    }
  }
}

TEST_CASE("a healer's kit stabilises without a roll") {
  Arena arena{adventurer("fighter", 1, {"healers-kit"})};
  arena.add("Friend", {5, 6}, dummy("humanoid", 10), Side::party);
  arena.hurt("Friend", 10);
  arena.d20 = low;
  arena.use("healers-kit", {"Friend"});
  CHECK(arena.sheet("Friend").life == Life::stable);
  CHECK(arena.carried("Healer's kit") == 9);
}

TEST_CASE("a net restrains what is Large or smaller, until a DC 10 check") {
  StatBlock giant = dummy();
  giant.size = Size::huge;
  Arena hall{adventurer("fighter", 1, {"net"}), giant};
  hall.use("net", {"Foe"});
  CHECK(hall.conditions("Foe").empty());

  Arena arena{adventurer("fighter", 1, {"net"})};
  arena.use("net", {"Foe"});
  CHECK(arena.lost("Foe") == 0);
  CHECK(arena.carried("Net") == 0);
  arena.d20 = 9;
  arena.have("Foe", "escape");
  CHECK(arena.conditions("Foe") == Ids{"restrained"});
  arena.d20 = 10;
  arena.have("Foe", "escape");
  CHECK(arena.conditions("Foe").empty());
}

TEST_CASE("a lance has disadvantage up close, and reaches 10 ft") {
  Arena arena{adventurer("fighter", 1, {"lance"})};
  arena.load_dice({high, low});
  arena.use("lance", {"Foe"});
  CHECK(arena.lost("Foe") == 0);
  arena.lift("Foe", {7, 5});
  arena.use("lance", {"Foe"});
  CHECK(arena.lost("Foe") == 15);
}

TEST_CASE("a bow shoots only the arrows that there are") {
  StatBlock archer = adventurer("ranger", 1, {"longbow", "arrow"});
  archer.statistics.inventory.back().count = 1;
  Arena arena{archer};
  arena.use("longbow", {"Foe"});
  CHECK(arena.lost("Foe") == 11);
  CHECK(arena.refusal_to_use("longbow", {"Foe"}) != "");
}

TEST_CASE("each ready character is placed, and can take every attack and spell on its sheet") {
  for (const StatBlock& character : content::characters()) {
    Arena arena{character};
    std::size_t spells = 0;
    for (const protocol::Offer& offer : arena.sheet("Hero").offers) {
      INFO(character.name, ": ", offer.label);
      if (offer.kind != protocol::OfferKind::attack && !offer.spell) continue;
      CHECK(offer.barred.value_or("") == "");
      spells += offer.action == offer.spell ? 1 : 0;
    }
    CHECK(spells == character.statistics.spells.size());
  }
}

}  // namespace
}  // namespace earshot::test
