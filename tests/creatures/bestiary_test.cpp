#include "importing.hpp"
#include "rulesets/content/icons.hpp"

using namespace earshot;

namespace {

const StatBlock& monster(const std::string& id) {
  return content::monsters().at(id);
}

}  // namespace

TEST_CASE("The bestiary has the SRD's monsters, and no others") {
  CHECK(content::monsters().size() == 323);
  CHECK(!content::monsters().contains("carrion-crawler"));
  CHECK(!content::monsters().contains("adult-blue-dracolich"));
  for (const Feature& feature : monster("green-hag").statistics.features)
    CHECK(feature.name.find("Coven") == std::string::npos);
}

TEST_CASE("Every monster has all of its numbers, and the hit points of its dice") {
  for (const auto& [id, block] : content::monsters()) {
    CAPTURE(block.name);
    Statistics rolled = block.statistics;
    rolled.overrides.value().max_hit_points.reset();
    CHECK(derive(rolled, nullptr).max_hit_points == block.statistics.overrides->max_hit_points);
    CHECK(block.statistics.overrides->armour_class.has_value());
    CHECK(block.statistics.abilities.size() == 6);
    CHECK(block.statistics.challenge.has_value());
    CHECK(block.statistics.kind.has_value());
  }
}

TEST_CASE("The package's slips are put right") {
  CHECK(derived_of(monster("giant-elk")).armour_class == 14);
  CHECK(monster("bone-devil").statistics.challenge == "9");
  CHECK(monster("shrieker").statistics.defences->conditions ==
        Ids{"blinded", "deafened", "frightened"});
  CHECK(power_of(monster("kraken"), "bite").attack->bonus == 17);
  CHECK(damage_of(power_of(monster("iron-golem"), "poison-breath").on_failure) == "10d8 poison");
  CHECK(power_of(monster("red-dragon-wyrmling"), "fire-breath").save->dc == 13);
}

TEST_CASE("The client has every icon that a creature can be given") {
  const std::string names = text_of("web-client/src/icons/names.ts");
  const std::string token_icons = names.substr(0, names.find(']'));
  std::vector<std::string> icons = content::creature_icons();
  for (const auto& [id, block] : content::monsters()) icons.push_back(block.icon);
  for (const std::string& icon : icons)
    CHECK_MESSAGE(token_icons.find('\'' + icon + '\'') != std::string::npos, icon);
}

TEST_CASE("An icon goes by a whole word of the name, and otherwise by the kind") {
  CHECK(monster("swarm-of-rats").icon == "rat");
  CHECK(monster("minotaur-skeleton").icon == "skeleton");
  CHECK(monster("giant-wolf-spider").icon == "spider-alt");
  CHECK(content::icon_for("Pirate", "humanoid") == "person");
  CHECK(content::icon_for("Ochre Jelly", "ooze") == "slime");
}

TEST_CASE("Traits that the rules know are read into them") {
  CHECK(monster("wolf").traits == Ids{"keen-hearing", "keen-smell", "pack-tactics"});
  CHECK(monster("goblin").traits == Ids{"nimble-escape"});
  CHECK(monster("bat").traits.contains("echolocation"));
  CHECK(monster("ghost").traits.contains("incorporeal"));
  CHECK(monster("deva").traits == Ids{"magic-resistance", "magic-weapons"});
  CHECK(monster("imp").senses.at(Sense::devils_sight) == 120_ft);
  CHECK(monster("fire-elemental").light->bright == 30_ft);
  CHECK(monster("gargoyle").statistics.false_appearance == "statue");
  CHECK(monster("roper").statistics.false_appearance == "stalagmite");
  CHECK(power_of(monster("spy"), "sneak-attack").needs_opening);
}

TEST_CASE("Monsters cast with their own slots, uses and numbers") {
  const StatBlock& mage = monster("mage");
  CHECK(derived_of(mage).slots == std::vector{4, 3, 3, 3, 1});
  CHECK(derived_of(mage).spell_dc == 14);
  CHECK(derived_of(mage).spell_attack == 6);
  CHECK(mage.statistics.level == 9);
  CHECK(mage.statistics.spells.size() == 16);

  CHECK(monster("drow").statistics.spells ==
        std::vector<KnownSpell>{{.id = "dancing-lights", .at_will = true},
                                {.id = "darkness", .per_day = 1},
                                {.id = "faerie-fire", .per_day = 1}});
  CHECK(monster("ice-mephit").statistics.spells ==
        std::vector<KnownSpell>{{.id = "fog-cloud", .per_day = 1}});
  CHECK(std::ranges::count(monster("lich").statistics.spells, "acid-arrow", &KnownSpell::id) == 1);
}

TEST_CASE("A brass dragon has its routine, two breaths on one recharge, and legendary powers") {
  const StatBlock& dragon = monster("ancient-brass-dragon");
  CHECK(derived_of(dragon).attacks == 3);
  CHECK(power_of(dragon, "multiattack").routine ==
        std::vector<std::string>{"bite", "claw", "claw"});
  CHECK(power_of(dragon, "frightful-presence").cost == Cost::free);

  const Uses breath{.recharge = Recharge::roll, .least_roll = 5, .pool = "breath-weapons"};
  CHECK(power_of(dragon, "fire-breath").uses == breath);
  CHECK(power_of(dragon, "fire-breath").area == Template{Figure::line, 90_ft, 10_ft});
  CHECK(power_of(dragon, "sleep-breath").uses == breath);
  CHECK(power_of(dragon, "sleep-breath").on_failure->influence->ends_when ==
        std::set{Occurrence::is_harmed});

  CHECK(dragon.statistics.legendary_actions == 3);
  CHECK(power_of(dragon, "legendary-resistance").uses->count == 3);
  CHECK(power_of(dragon, "tail-attack-legendary").attack == power_of(dragon, "tail").attack);
  CHECK(power_of(dragon, "wing-attack-legendary").legendary_actions == 2);
}

TEST_CASE("Naming another action in passing does not make a copy of it") {
  const Power invisibility = power_of(monster("quasit"), "invisibility");
  CHECK(!invisibility.save);
  CHECK(invisibility.impact->influence->conditions == Ids{"invisible"});
}

TEST_CASE("What befalls only a creature at 0 hit points does not befall every target") {
  CHECK(!power_of(monster("swarm-of-centipedes"), "bites").impact->influence);
  CHECK(!power_of(monster("giant-spider"), "bite").on_failure->influence);
}
