#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>

#include "engine/sheet/weapons.hpp"
#include "importing.hpp"
#include "protocol/limits.hpp"

using namespace earshot;

namespace {

std::string sample(const std::string& file) {
  return text_of("tests/creatures/samples/" + file);
}

std::string replaced(std::string text, const std::string& old, const std::string& with) {
  REQUIRE(text.find(old) != std::string::npos);
  for (auto at = text.find(old); at != std::string::npos; at = text.find(old, at + with.size()))
    text.replace(at, old.size(), with);
  return text;
}

std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  for (std::size_t i = 0; i < times; ++i) all += text;
  return all;
}

void check_refused(const std::string& bytes, const std::string& cause) {
  const auto creatures = import::read_creatures(bytes);
  REQUIRE_MESSAGE(!creatures, "should be refused for: ", cause);
  CHECK_MESSAGE(creatures.error().reason.find(cause) != std::string::npos,
                creatures.error().reason);
}

void check_is_lurker(const protocol::ImportedCreature& creature) {
  const StatBlock& lurker = creature.block;
  const Derived derived = derived_of(lurker);
  CHECK(lurker.name == "Bog Lurker");
  CHECK(lurker.size == Size::large);
  CHECK(lurker.icon == "monster-grasp");
  CHECK(lurker.statistics.challenge == "3");
  CHECK(derived.armour_class == 14);
  CHECK(derived.max_hit_points == 52);
  CHECK(derived.hit_dice == HitDice{7, 10});
  CHECK(derived.speeds == Speeds{{Gait::walk, 20_ft}, {Gait::swim, 40_ft}});
  CHECK(lurker.statistics.abilities.at(Ability::intelligence) == 5);
  CHECK(derived.saves.at(Ability::constitution) == 4);
  CHECK(derived.saves.at(Ability::charisma) == -2);
  CHECK(derived.skills.at(Skill::perception) == 3);
  CHECK(derived.skills.at(Skill::sleight_of_hand) == 3);
  CHECK(derived.skills.at(Skill::stealth) == 5);
  CHECK(lurker.statistics.defences->resistances == DamageTypes{DamageType::cold});
  CHECK(lurker.statistics.defences->immunities == DamageTypes{DamageType::poison});
  CHECK(lurker.statistics.defences->conditions == Ids{"poisoned", "prone"});
  CHECK(lurker.senses == Senses{{Sense::darkvision, 60_ft}, {Sense::tremorsense, 30_ft}});
  CHECK(lurker.languages == Ids{"aquan", "sylvan"});
  CHECK(lurker.traits == Ids{"keen-smell"});

  CHECK(power_of(lurker, "multiattack").routine == std::vector<std::string>{"bite", "tendril"});
  CHECK(power_of(lurker, "bite").attack->bonus == 5);
  CHECK(damage_of(power_of(lurker, "bite").impact) == "2d6+3 piercing, 1d6 poison");
  CHECK(power_of(lurker, "tendril").reach == 15_ft);
  CHECK(power_of(lurker, "tendril").impact->influence->escape_dc == 13);
  const Power gas = power_of(lurker, "marsh-gas");
  CHECK(gas.uses == Uses{.recharge = Recharge::roll, .least_roll = 5});
  CHECK(gas.area == Template{Figure::cone, 15_ft});
  CHECK(gas.save == Save{.ability = Ability::constitution, .dc = 12, .halves = true});
  CHECK(damage_of(gas.on_failure) == "4d6 poison");
  CHECK(creature.warnings ==
        std::vector<std::string>{"Mud Walker: kept as text, for the DM to apply."});
}

}  // namespace

TEST_CASE("One creature is the same in every format") {
  for (const std::string file : {"5e-bits.json", "open5e.json", "improved-initiative.json",
                                 "foundry.json", "2014.md", "2014-pdf.txt", "2024.txt"}) {
    CAPTURE(file);
    const auto creatures = imported(sample(file));
    REQUIRE(creatures.size() == 1);
    check_is_lurker(creatures.front());
  }
}

TEST_CASE("Resistance to what is not magical survives being cut at commas and at lines") {
  for (const std::string file : {"improved-initiative.json", "2014-pdf.txt"}) {
    CHECK(imported(sample(file)).at(0).block.statistics.defences->mundane_resistances ==
          DamageTypes{DamageType::bludgeoning, DamageType::piercing, DamageType::slashing});
  }
}

TEST_CASE("Text may come from Windows, with odd spaces, or with a gap after every line") {
  const std::string text = sample("2014-pdf.txt");
  check_is_lurker(imported("\ufeff" + replaced(text, "\n", "\r\n")).at(0));
  check_is_lurker(imported(replaced(text, " ", "\t\r \u00a0")).at(0));
  check_is_lurker(imported(replaced(text, "\n", "\n\n")).at(0));
}

TEST_CASE("Any format may have a byte order mark, CRLF and accents") {
  for (const std::string file : {"5e-bits.json", "open5e.json", "improved-initiative.json",
                                 "foundry.json", "2014.md", "2014-pdf.txt", "2024.txt"}) {
    CAPTURE(file);
    const std::string saved = "\ufeff" + replaced(sample(file), "\n", "\r\n");
    check_is_lurker(imported(saved).at(0));
    CHECK(imported(replaced(saved, "Bog Lurker", "Rôdeur Écumé")).at(0).block.name ==
          "Rôdeur Écumé");
  }
}

TEST_CASE("A pasted stat block with a word processor's quotes reads like a typed one") {
  const std::string typed =
      replaced(sample("2024.txt"), "Bog Lurker", "Hag's Lurker") +
      "Hag's Grip. Melee Attack Roll: +5, reach 10'. Hit: 5 (1d4 + 3) Cold damage, and the\n"
      "target can't regain Hit Points.\n";
  const auto clean = imported(typed).at(0);
  CHECK(power_of(clean.block, "hags-grip").reach == 10_ft);
  const auto pasted = imported(replaced(typed, "'", "’")).at(0);
  CHECK(pasted.block == clean.block);
  CHECK(pasted.warnings == clean.warnings);
}

TEST_CASE("Labels and the names of actions may be in capitals, as small capitals are pasted") {
  std::string text = sample("2024.txt");
  for (const std::string word : {"Large Monstrosity", "Speed", "Skills", "Senses", "Darkvision",
                                 "Actions", "Keen Smell", "Multiattack", "Bite", "Piercing"})
    text = replaced(text, word, boost::to_upper_copy(word));
  check_is_lurker(imported(text).at(0));
}

TEST_CASE("A block may be all in lower case, or all in capitals") {
  for (const std::string file : {"2014.md", "2014-pdf.txt", "2024.txt"}) {
    for (const std::string& text :
         {boost::to_lower_copy(sample(file)), boost::to_upper_copy(sample(file))}) {
      CAPTURE(text);
      auto lurker = imported(text).at(0);
      boost::ireplace_first(lurker.block.name, "bog lurker", "Bog Lurker");
      for (std::string& warning : lurker.warnings)
        boost::ireplace_first(warning, "mud walker", "Mud Walker");
      check_is_lurker(lurker);
    }
  }
}

TEST_CASE("An action's options and a sneak attack are found in any letter case") {
  const std::string drake = R"(Fen Drake
Large dragon
Armor Class 16
Hit Points 75
Challenge 4
Sneak Attack (1/Turn). The drake deals an extra 7 (2d6) damage when it hits with advantage.
Actions
Breath Weapons (Recharge 5-6). The drake uses one of the following breath weapons.
Acid Breath. The drake exhales acid in a 30-ft. line. Each creature in that line must make a DC 13
Dexterity saving throw, taking 18 (4d8) acid damage on a failed save, or half as much on a success.
Reeking Breath. The drake exhales gas in a 15-ft. cone. Each creature in that area must succeed on
a DC 13 Constitution saving throw or be poisoned for 1 minute.
)";
  for (const std::string& text :
       {drake, boost::to_lower_copy(drake), boost::to_upper_copy(drake)}) {
    CAPTURE(text);
    const StatBlock block = imported(text).at(0).block;
    REQUIRE(block.statistics.powers.size() == 3);
    CHECK(power_of(block, "sneak-attack").needs_opening);
    for (const std::string breath : {"acid-breath", "reeking-breath"})
      CHECK(power_of(block, breath).uses.value().pool == "breath-weapons");
  }
}

TEST_CASE("Without capitals, a name may follow a list of spells, but not half a sentence") {
  const StatBlock hag = imported(
                            "bog hag\nmedium fey\nac 14\nhp 52\ncr 3\n"
                            "innate spellcasting. the hag can cast these spells:\n"
                            "at will: light, mage\n"
                            "hand\n"
                            "magic resistance. the hag has advantage on saves against\n"
                            "magical effects. the hag floats.\n")
                            .at(0)
                            .block;
  CHECK(hag.statistics.spells.size() == 2);
  CHECK(hag.traits == Ids{"magic-resistance"});
  CHECK(hag.statistics.features.size() == 2);
}

TEST_CASE("Attacks may have been run together, and JSON may have a fence around it") {
  check_is_lurker(imported(replaced(sample("2024.txt"), "\nTendril. ", " Tendril. ")).at(0));
  check_is_lurker(imported("```json\n" + sample("5e-bits.json") + "```\n").at(0));
}

TEST_CASE("A website's badge or page number under the name is not the name") {
  for (const std::string tag : {"Legacy", "MM p12", "Swamps, pg. 104"}) {
    CAPTURE(tag);
    const std::string text = replaced(sample("2024.txt"), "\nLarge", '\n' + tag + "\nLarge");
    const auto creatures = imported(text + '\n' + text);
    REQUIRE(creatures.size() == 2);
    for (const auto& creature : creatures) check_is_lurker(creature);
  }
  CHECK(imported(replaced(sample("2024.txt"), "Bog Lurker", "Legacy")).at(0).block.name ==
        "Legacy");
}

TEST_CASE("A block that was typed in haste may have its labels in lower case") {
  const StatBlock block = imported(
                              "bog lurker\nlarge monstrosity\nac: 14\nhp 52\nspeed 20ft\n"
                              "str 17, dex 12, con 15, int 5, wis 13, cha 6\n")
                              .at(0)
                              .block;
  CHECK(block.name == "bog lurker");
  CHECK(derived_of(block).armour_class == 14);
  CHECK(derived_of(block).max_hit_points == 52);
  CHECK(derived_of(block).speeds.at(Gait::walk) == 20_ft);
  CHECK(block.statistics.abilities.at(Ability::strength) == 17);
}

TEST_CASE("Feet may follow their number without a space") {
  check_is_lurker(imported(replaced(sample("2014.md"), " ft.", "ft.")).at(0));
  check_is_lurker(imported(replaced(sample("2014.md"), "40 ft.", "40feet")).at(0));
}

TEST_CASE("Abilities may have a row for their saves") {
  const std::string text = sample("2024.txt");
  check_is_lurker(imported(text.substr(0, text.find("MOD")) +
                           "| | STR | DEX | CON | INT | WIS | CHA |\n"
                           "| Score | 17 | 12 | 15 | 5 | 13 | 6 |\n"
                           "| Save | +3 | +1 | +4 | -3 | +1 | -2 |\n" +
                           text.substr(text.find("Skills")))
                      .at(0));
}

TEST_CASE("Several stat blocks in one text are told apart") {
  const auto creatures = imported("# Swamps\n\nBeware.\n\n" + sample("2014.md") +
                                  sample("2024.txt") + sample("2014-pdf.txt"));
  REQUIRE(creatures.size() == 3);
  for (const auto& creature : creatures) check_is_lurker(creature);
}

TEST_CASE("A Foundry character's numbers follow from its class, race and gear") {
  const auto tamsin = imported(sample("foundry-character.json")).at(0);
  const Statistics& statistics = tamsin.block.statistics;
  const Derived derived = derived_of(tamsin.block);
  CHECK(statistics.character_class == "fighter");
  CHECK(statistics.level == 3);
  CHECK(derived.armour_class == 14 + 2 + 2 + 1);
  CHECK(derived.max_hit_points == (10 + 6 + 2) + 3 * (2 + 1));
  CHECK(derived.speeds.at(Gait::walk) == 25_ft);
  CHECK(derived.skills.at(Skill::arcana) == 1);
  CHECK(statistics.coins.at(Coin::gp) == 12);

  std::vector<Power> attacks;
  for (const WeaponAttack& attack : weapon_attacks(statistics, derived))
    attacks.push_back(attack.power);
  REQUIRE(attacks.size() == 2);
  CHECK(attacks[0].attack->bonus == 3 + 2 + 1);
  CHECK(damage_of(attacks[0].impact) == "1d6+4 bludgeoning");
  CHECK(attacks[1].attack->bonus == 3);
  CHECK(!warns_of(tamsin, "Second Wind"));
  CHECK(warns_of(tamsin, "Lucky Charm"));
}

TEST_CASE("A Foundry item of an unknown type is named, not dropped silently") {
  const std::string json = sample("foundry-character.json");
  CHECK(!warns_of(imported(json).at(0), "left out"));
  CHECK(warns_of(imported(replaced(json, "\"equipment\"", "\"armoury.suit\"")).at(0),
                 "Scale Mail: left out"));
}

TEST_CASE("An active effect may choose how Foundry works out Armor Class") {
  const std::string json = replaced(sample("foundry-character.json"), "\"disabled\": true,", "");
  CHECK(derived_of(imported(json).at(0).block).armour_class == 13 + 3 + 2 + 1);
}

TEST_CASE("Where Foundry's numbers and its text differ, a warning says so") {
  CHECK(warns_of(imported(replaced(sample("foundry.json"), "+5 to hit", "+7 to hit")).at(0),
                 "Foundry rolls +5"));
}

TEST_CASE("A number that cannot be read is never taken silently") {
  const std::string json = sample("5e-bits.json");
  for (const std::string odd : {"\"lots\"", "-3", "1e9", "52.5", "null", "[]", "\"2d6\""}) {
    CAPTURE(odd);
    const auto lurker = imported(replaced(json, "52", odd)).at(0);
    CHECK(!lurker.block.statistics.overrides->max_hit_points);
    CHECK(warns_of(lurker, "hit points"));
  }
  const std::string text = sample("2014.md");
  CHECK(warns_of(imported(replaced(text, "|12 (+1)", "")).at(0), "ability scores"));
  CHECK(warns_of(imported(replaced(text, "20 ft., swim 40 ft.", "6 m")).at(0), "speed"));
  CHECK(warns_of(imported(replaced(text, "14 (natural", "14 + PB (natural")).at(0), "14 + PB"));
  CHECK(warns_of(imported(replaced(text, "Stealth", "Lurking")).at(0), "Lurking"));
}

TEST_CASE("One odd entry of a bestiary is named, and the others are imported") {
  const auto creatures = imported(R"([{"name": "Folder"}, )" + sample("5e-bits.json") + ", 7]");
  REQUIRE(creatures.size() == 1);
  CHECK(warns_of(creatures[0], "“Folder” cannot be imported"));
  CHECK(warns_of(creatures[0], "Entry 3 cannot be imported"));
}

TEST_CASE("What holds no creature is refused, with the cause") {
  check_refused(" \n", "empty");
  check_refused("[]", "empty");
  check_refused("Dear diary", "no stat block");
  check_refused("\x89PNG", "UTF-8");
  check_refused(sample("foundry.json").substr(0, 200), "cut short");
  check_refused(R"({"name": "Cellar", "walls": []})", "not a creature");
  check_refused("Armor Class 12\nHit Points 5", "no name");
}

TEST_CASE("Input past a limit is refused") {
  check_refused(std::string(import::creature_file_bytes + 1, ' '), "50 MB");
  check_refused(std::string(import::creature_text_bytes + 1, 'a'), "5 MB");
  check_refused('[' + repeated("{},", limits::library_entries) + "{}]", "3000 creatures");
  check_refused(sample("2024.txt") + repeated("And so on.\n", 5'000), "40000 characters");
  check_refused(sample("2024.txt") + repeated("Hum. It hums.\n", 201), "200 traits and actions");
}

TEST_CASE("Text that repeats the start of a phrase without end is read or refused") {
  for (const std::string phrase :
       {"(", "1", "1d6 + ", "A ", "each ", "if the ", "is prone and ", "*", "plus 1 fire damage ",
        "DC 9 Wisdom saving throw ", "following: A. "}) {
    CAPTURE(phrase);
    const auto creatures = import::read_creatures(
        sample("2024.txt") + "Sting. Melee Attack Roll: +1, reach 5 ft. Hit: " +
        repeated(phrase, 9'000 / phrase.size()) + "\n\nHum. " +
        repeated(phrase, 9'000 / phrase.size()));
    if (creatures) {
      CHECK(power_of(creatures->at(0).block, "bite").attack->bonus == 5);
    } else {
      CHECK(creatures.error().reason.find("too intricate") != std::string::npos);
    }
  }
}
