#include <algorithm>
#include <array>

#include <doctest/doctest.h>

#include "engine/dice/formula.hpp"
#include "engine/sheet/derived.hpp"
#include "engine/sheet/sums.hpp"
#include "rulesets/content/content.hpp"

namespace earshot {
namespace {

const Spell& spell_of(const std::string& id) {
  return content::spells().at(id);
}

Power cast_with_slot(const Spell& spell, const Power& power, int slot, int intelligence = 16) {
  const Statistics wizard{.level = 20, .abilities = {{Ability::intelligence, intelligence}}};
  return cast_at(spell, power, slot, wizard, derive(wizard, nullptr));
}

Power cast_with_slot(const std::string& id, int slot) {
  return cast_with_slot(spell_of(id), spell_of(id).powers.front(), slot);
}

bool mentions(const Spell& spell, std::initializer_list<const char*> words) {
  return std::ranges::any_of(
      words, [&](const char* word) { return spell.text.find(word) != std::string::npos; });
}

TEST_CASE("every spell of the SRD is there, with its facts") {
  std::array<int, 10> of_level{};
  Ids powers;
  for (const auto& [id, spell] : content::spells()) {
    INFO(spell.name);
    ++of_level.at(spell.level);
    CHECK(spell.powers.at(0).id == id);
    CHECK_FALSE(spell.powers.at(0).follows_up);
    CHECK(spell.text.size() > 40);
    CHECK((spell.lasts || !spell.concentration));
    CHECK_FALSE(spell.classes.empty());
    for (const auto& its_class : spell.classes) CHECK(content::classes().contains(its_class));
    for (const Power& power : spell.powers) {
      CHECK(powers.insert(power.id).second);
      CHECK((spell.lasts || !(power.follows_up || power.zone || power.summons)));
      CHECK((power.area || !power.zone));
      CHECK((power.save || !power.on_failure));
    }
  }
  CHECK(of_level == std::array{24, 49, 54, 42, 31, 37, 31, 20, 16, 15});
}

TEST_CASE("the package's words become numbers") {
  const Spell& hold = spell_of("hold-person");
  CHECK(hold.summary ==
        "1 action · 60 feet · V, S, M (A small, straight piece of iron) · "
        "Concentration, up to 1 minute");
  CHECK(hold.rounds == 10);
  CHECK(hold.concentration);
  CHECK(hold.verbal);
  CHECK(hold.powers[0].range == 60_ft);
  CHECK(mentions(hold, {"\n\nAt higher levels: "}));

  CHECK(spell_of("mage-armor").rounds == 4'800);
  CHECK(spell_of("mage-armor").powers[0].reach == 5_ft);
  CHECK(spell_of("continual-flame").lasts);
  CHECK_FALSE(spell_of("continual-flame").rounds);
  CHECK_FALSE(spell_of("hypnotic-pattern").verbal);
  CHECK(spell_of("healing-word").powers[0].cost == Cost::bonus_action);
  CHECK(spell_of("shield").powers[0].cost == Cost::reaction);
  CHECK(spell_of("identify").powers[0].cost == Cost::time);
  CHECK(spell_of("identify").ritual);
  CHECK(spell_of("meteor-swarm").powers[0].range == 5280_ft);
}

TEST_CASE("the package's slips are corrected") {
  CHECK(spell_of("faerie-fire").classes == Ids{"bard", "druid"});
  CHECK(spell_of("revivify").school == "Necromancy");
  for (const auto& [id, spell] : content::spells()) {
    INFO(spell.name);
    CHECK_FALSE(mentions(spell, {"dlO", " o f ", "&amp;"}));
  }
}

TEST_CASE("every formula of a spell works out with every slot") {
  for (const auto& [id, spell] : content::spells()) {
    for (const Power& power : spell.powers) {
      for (int slot = spell.level; slot <= (spell.level == 0 ? 0 : 9); ++slot) {
        for (const int intelligence : {8, 20}) {
          INFO(power.name, " with a slot of level ", slot);
          Power cast = cast_with_slot(spell, power, slot, intelligence);
          CHECK(cast.targets.value_or(1) >= 1);
          if (cast.summons) CHECK(challenge_rating(cast.summons->challenge.value()));
          for_each_formula(cast, [](const std::string& formula) {
            CHECK(roll_formula(formula, [](int) { return 1; }));
          });
        }
      }
    }
  }
}

TEST_CASE("with its own slot, a spell rolls only dice that its text names") {
  const Statistics novice;
  int checked = 0;
  for (const auto& [id, spell] : content::spells()) {
    for (const Power& power : spell.powers) {
      Power cast = cast_at(spell, power, spell.level, novice, derive(novice, nullptr));
      for_each_formula(cast, [&, &spell = spell](std::string formula) {
        if (formula.find('d') == std::string::npos) return;
        if (formula.starts_with('-')) formula.erase(0, 1);
        const std::string dice = formula.substr(0, formula.find('+'));
        const std::string one_die = "a " + dice.substr(1);
        INFO(cast.name, " rolls ", dice);
        CHECK((mentions(spell, {dice.c_str()}) ||
               (dice.starts_with("1d") && mentions(spell, {one_die.c_str()}))));
        ++checked;
      });
    }
  }
  CHECK(checked > 90);
}

TEST_CASE("a spell whose text names an area has one") {
  // Their radius is that of a light, a sense, or a part of the target.
  const Ids without{"animate-objects", "commune-with-nature", "conjure-elemental",
                    "disintegrate",    "fire-shield",         "flame-blade",
                    "light",           "produce-flame",       "silent-image",
                    "teleport"};
  // These pick up to six creatures out of an area, which the table keeps to.
  const Ids picking{"mass-cure-wounds", "slow"};
  for (const auto& [id, spell] : content::spells()) {
    if (!mentions(spell, {"radius", "foot cube", "foot cone", "foot square"})) continue;
    INFO(spell.name);
    CHECK((spell.powers[0].area || without.contains(id) || picking.contains(id)));
  }
}

TEST_CASE("up to level 3, what deals damage, heals or imposes a condition is automated") {
  const std::map<std::string, std::string> exceptions{
      {"alter-self", "It changes the die of an unarmed strike, and deals nothing itself."},
      {"calm-emotions", "It suspends conditions, and imposes none."},
      {"feather-fall", "It prevents falling damage, which is the DM's."},
      {"gaseous-form", "It resists damage, and changes how a creature moves."},
      {"heroism", "It gives temporary hit points turn by turn, and prevents a condition."},
      {"magic-circle", "It prevents conditions."},
      {"meld-into-stone", "Its damage comes only if the stone is broken."},
      {"mending", "It repairs objects."},
      {"phantom-steed", "Damage ends it."},
      {"protection-from-evil-and-good", "It prevents conditions."},
      {"speak-with-plants", "It can ask plants to let go."},
      {"suggestion", "Damage ends it, and what it makes a creature do is the DM's."},
      {"unseen-servant", "The hit points are the servant's."},
      {"water-walk", "The damage is that of lava."},
  };
  for (const auto& [id, spell] : content::spells()) {
    const bool acts = mentions(
        spell, {" damage", "regain", "restores", "hit points", "blinded", "charmed", "deafened",
                "frightened", "grappled", "incapacitated", "becomes invisible", "paralyzed",
                "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious"});
    if (spell.level > 3 || !acts) continue;
    INFO(spell.name);
    CHECK(spell.automated != exceptions.contains(id));
  }
}

TEST_CASE("the spells that touch perception, and the common aids, are automated") {
  for (const std::string id : {"light",
                               "daylight",
                               "darkness",
                               "fog-cloud",
                               "silence",
                               "invisibility",
                               "greater-invisibility",
                               "see-invisibility",
                               "darkvision",
                               "true-seeing",
                               "faerie-fire",
                               "pass-without-trace",
                               "blindness-deafness",
                               "silent-image",
                               "bless",
                               "bane",
                               "guidance",
                               "shield",
                               "mage-armor",
                               "shield-of-faith",
                               "aid",
                               "haste",
                               "misty-step",
                               "hunters-mark"}) {
    INFO(id);
    CHECK(spell_of(id).automated);
  }
  CHECK_FALSE(spell_of("wish").automated);
}

TEST_CASE("a higher slot gives more targets, a wider area or a mightier servant") {
  CHECK(cast_with_slot("bless", 1).targets == 3);
  CHECK(cast_with_slot("bless", 4).targets == 6);
  CHECK(cast_with_slot("hold-monster", 7).targets == 3);
  CHECK(cast_with_slot("eldritch-blast", 0).targets == 4);
  CHECK(cast_with_slot("etherealness", 7).targets == 1);
  CHECK(cast_with_slot("etherealness", 9).targets == 6);
  CHECK(cast_with_slot("fog-cloud", 3).area->size == 60_ft);
  CHECK(cast_with_slot("conjure-elemental", 7).summons->challenge == "7");

  const Spell& animals = spell_of("conjure-animals");
  CHECK(cast_with_slot(animals, animals.powers.at(1), 4).targets == 2);
  CHECK(cast_with_slot(animals, animals.powers.at(1), 5).targets == 4);
}

}  // namespace
}  // namespace earshot
