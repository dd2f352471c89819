#include "importing.hpp"

using namespace earshot;

namespace {

std::filesystem::path folder() {
  return "../shared/creatures";
}

/// The bonus and the damage of each attack, by its id.
std::map<std::string, std::string> attacks_of(const StatBlock& block) {
  std::map<std::string, std::string> attacks;
  for (const Power& power : block.statistics.powers) {
    if (power.attack)
      attacks[power.id] = std::to_string(power.attack->bonus) + damage_of(power.impact);
  }
  return attacks;
}

}  // namespace

TEST_CASE("Published monsters import as the bestiary has them" *
          doctest::skip(!std::filesystem::exists(folder()))) {
  for (const auto& [file, count] :
       std::map<std::string, std::size_t>{{"5e-bits.json", 10},
                                          {"open5e.json", 10},
                                          {"improved-initiative.json", 10},
                                          {"foundry-goblin.json", 1}}) {
    CAPTURE(file);
    const auto creatures = imported(text_of(folder() / file));
    CHECK(creatures.size() == count);
    for (const auto& [block, warnings] : creatures) {
      CAPTURE(block.name);
      const StatBlock& known = content::monsters().at(id_from(block.name));
      CHECK(derived_of(block) == derived_of(known));
      CHECK(block.size == known.size);
      CHECK(block.senses == known.senses);
      CHECK(block.traits == known.traits);
      CHECK(block.statistics.defences == known.statistics.defences);
      CHECK(block.statistics.spells == known.statistics.spells);
      CHECK(attacks_of(block) == attacks_of(known));
    }
  }
}

TEST_CASE("A published Foundry rogue imports with her known figures" *
          doctest::skip(!std::filesystem::exists(folder()))) {
  const StatBlock rogue = imported(text_of(folder() / "foundry-rogue.json")).at(0).block;
  const Derived derived = derived_of(rogue);
  CHECK(derived.armour_class == 13);
  CHECK(derived.max_hit_points == 11);
  CHECK(derived.skills.at(Skill::stealth) == 6);
  CHECK(derived.speeds.at(Gait::walk) == 25_ft);
  CHECK(rogue.senses == Senses{{Sense::darkvision, 60_ft}});
  CHECK(rogue.statistics.character_class == "rogue");
}
