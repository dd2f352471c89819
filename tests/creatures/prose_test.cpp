#include "importing.hpp"
#include "rulesets/content/prose/printed.hpp"

using namespace earshot;
using prose::Section;

namespace {

protocol::ImportedCreature with(std::vector<prose::Entry> entries) {
  prose::Printed printed{.name = "Newt",
                         .type = "Tiny beast",
                         .armour_class = "10",
                         .hit_points = "1",
                         .speed = "5 ft.",
                         .entries = std::move(entries)};
  for (int i = 0; i < 6; ++i) printed.abilities[static_cast<Ability>(i)] = "10";
  return prose::read_printed(printed).value();
}

protocol::ImportedCreature with_action(const std::string& text) {
  return with({{Section::actions, "Sting", text}});
}

Power action(const std::string& text) {
  return power_of(with_action(text).block, "sting");
}

std::string attack(const std::string& hit) {
  return "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: " + hit;
}

}  // namespace

TEST_CASE("A thrown weapon has both a reach and a range") {
  const Power spear = action(
      "Melee or Ranged Weapon Attack: −1 to hit, reach 10 ft. or range 20 ft./60 ft., one Large "
      "or smaller creature. Hit: 2 (1d6 − 1) piercing damage.");
  CHECK(spear.cost == Cost::attack);
  CHECK(spear.attack->bonus == -1);
  CHECK(spear.reach == 10_ft);
  CHECK(spear.range == 20_ft);
  CHECK(spear.long_range == 60_ft);
  CHECK(spear.largest == Size::large);
  CHECK(damage_of(spear.impact) == "1d6-1 piercing");
}

TEST_CASE("Damage that depends on something is left to the DM, with a warning") {
  for (const char* rest : {
           ", or 7 (1d10 + 2) slashing damage if used with two hands.",
           ", plus 2 (1d4) Slashing damage if the attack roll had Advantage.",
           (". If the newt moved 20+ feet, the target takes an extra 3 (1d6) Fire damage and has "
            "the Prone condition."),
           ", and the target is knocked prone if the newt is flying.",
           ". If the newt is hidden, the target must succeed on a DC 9 Wisdom saving throw or die.",
       }) {
    const std::string text = attack(std::string{"6 (1d8 + 2) slashing damage"} + rest);
    CAPTURE(text);
    CHECK(action(text).impact == Impact{.damage = {{"1d8+2", DamageType::slashing}}});
    CHECK(!action(text).save);
    CHECK(warns_of(with_action(text), "Sting: partly automated"));
  }
}

TEST_CASE("A save on a hit brings a condition, for a time or until a later save") {
  for (const std::string& text : {
           attack("1 piercing damage, and the target must succeed on a DC 12 Constitution saving "
                  "throw or be poisoned for 1 minute. The target can repeat the saving throw at "
                  "the end of each of its turns, ending the effect on itself on a success."),
           std::string{
               "Melee Attack Roll: +4, reach 5 ft. Hit: 1 Piercing damage. If the target is "
               "a creature, it is subjected to the following effect. Constitution Saving "
               "Throw: DC 12. Failure: The target has the Poisoned condition. It repeats "
               "the save at the end of each of its turns, ending the effect on itself on a "
               "success. After 1 minute, it succeeds automatically."},
       }) {
    CAPTURE(text);
    const Power sting = action(text);
    CHECK(damage_of(sting.impact) == "1 piercing");
    CHECK(sting.save == Save{.ability = Ability::constitution, .dc = 12});
    CHECK(sting.on_failure->influence ==
          Influence{.name = "Sting", .conditions = {"poisoned"}, .rounds = 10, .save_ends = true});
    CHECK(with_action(text).warnings.empty());
  }
}

TEST_CASE("A rider may be for only some sizes or kinds of target") {
  const std::string trip = attack(
      "1 cold damage. If the target is a Medium or smaller creature, it has the Prone condition.");
  CHECK(action(trip).largest == Size::medium);
  CHECK(action(trip).impact->conditions == Ids{"prone"});
  CHECK(with_action(trip).warnings.empty());

  const auto numbing = [](const std::string& whom) {
    return attack("1 cold damage. If the target is " + whom +
                  ", it must succeed on a DC 10 Constitution saving throw or be stunned.");
  };
  CHECK(action(numbing("a humanoid")).only_kinds == Ids{"humanoid"});
  CHECK(action(numbing("a creature other than an elf or undead")).spared_kinds == Ids{"undead"});
  CHECK(warns_of(with_action(numbing("a creature other than an elf or undead")), "partly"));
}

TEST_CASE("A duration counts the turns of whoever it names") {
  const auto tick = [](const std::string& until) {
    return action(attack("The target is blinded until the " + until)).impact->influence->tick;
  };
  CHECK(tick("end of its next turn.") == Tick::own_turn_ends);
  CHECK(tick("start of the target's next turn.") == Tick::own_turn_starts);
  CHECK(tick("end of the newt's next turn.") == Tick::sources_turn_ends);
}

TEST_CASE("A grapple holds, restrains and crushes until it is escaped") {
  const Power coil = action(
      attack("3 (1d6) cold damage, and the target is grappled (escape DC 14). Until this grapple "
             "ends, the target is restrained and takes 7 (2d6) acid damage at the start of each of "
             "its turns."));
  CHECK(damage_of(coil.impact) == "1d6 cold");
  CHECK(coil.impact->influence == Influence{.name = "Grappled",
                                            .conditions = {"grappled", "restrained"},
                                            .modifiers = Modifiers{.effects = {Effect::held}},
                                            .lingering_damage = Damage{"2d6", DamageType::acid},
                                            .tick = Tick::own_turn_starts,
                                            .escape_dc = 14});
}

TEST_CASE("A failed save can push and knock prone, and a success avoids both") {
  const Power gust = action(
      "Each creature within 15 ft. of the newt must make a DC 13 Strength saving throw. On a "
      "failed save, a creature takes 7 (2d6) thunder damage and is pushed 10 feet away and knocked "
      "prone. On a successful save, it takes half the damage and isn't knocked prone.");
  CHECK(gust.area == Template{Figure::sphere, 15_ft});
  CHECK(gust.save->halves);
  CHECK(gust.on_failure ==
        Impact{.damage = {{"2d6", DamageType::thunder}}, .conditions = {"prone"}, .push = 10_ft});
}

TEST_CASE("The 2024 wording names an area after the DC") {
  const auto aimed = [](const std::string& whom) {
    return action("Dexterity Saving Throw: DC 11, " + whom + ". Failure: 3 (1d6) Acid damage.");
  };
  CHECK(aimed("each creature in a 60-foot-long, 10-foot-wide Line").area ==
        Template{Figure::line, 60_ft, 10_ft});
  CHECK(aimed("each enemy in a 20-foot Emanation originating from the newt").only ==
        Chosen::others);
  const Power burst =
      aimed("each creature in a 30-foot-radius Sphere centered on a point within 120 feet");
  CHECK(burst.area == Template{Figure::sphere, 30_ft});
  CHECK(burst.range == 120_ft);
  const Power ray = aimed("one creature the newt can see within 60 feet");
  CHECK(!ray.area);
  CHECK(ray.range == 60_ft);
  CHECK(ray.needs_sight);
}

TEST_CASE("A name's brackets give its uses") {
  const auto uses = [](const std::string& brackets) {
    const auto newt = with({{Section::actions, "Sting " + brackets, attack("1 cold damage.")}});
    return power_of(newt.block, "sting").uses;
  };
  CHECK(uses("(Recharge 4–6)") == Uses{.recharge = Recharge::roll, .least_roll = 4});
  CHECK(uses("(3/Day, or 4/Day in Lair)") == Uses{3, Recharge::long_rest});
  CHECK(uses("(Recharges after a Short or Long Rest)") == Uses{1, Recharge::short_rest});
  CHECK(uses("(Recharges after a Long Rest)") == Uses{1, Recharge::long_rest});
  CHECK(!uses("(Newt Form Only)"));
}

TEST_CASE("Multiattack has a routine only where one is clear") {
  const auto newt = [](const std::string& text) {
    return with({{Section::actions, "Multiattack", "The newt " + text},
                 {Section::actions, "Bite", attack("1 cold damage.")},
                 {Section::actions, "Claws", attack("1 cold damage.")}});
  };
  CHECK(power_of(newt("makes two claw attacks or three bite attacks.").block, "multiattack")
            .routine == std::vector<std::string>{"claws", "claws"});
  const StatBlock open = newt("makes three attacks, using Bite or Claws in any combination.").block;
  CHECK(derived_of(open).attacks == 3);
  CHECK(open.statistics.powers.size() == 2);
  CHECK(warns_of(newt("makes as many bite attacks as it has heads."), "Multiattack"));
}

TEST_CASE("The 2024 Spellcasting action is read, and a spell from elsewhere is named") {
  const auto newt = with(
      {{Section::actions, "Spellcasting",
        "The newt casts one of the following spells, using Charisma as the spellcasting ability "
        "(spell save DC 13): At Will: Light, Newt Storm 2/Day Each: Fireball (level 4 version)"},
       {Section::bonus_actions, "Misty Step (3/Day)",
        "The newt casts Misty Step, using the same ability."}});
  CHECK(newt.block.statistics.casting_ability == Ability::charisma);
  CHECK(newt.block.statistics.spells ==
        std::vector<KnownSpell>{{.id = "light", .at_will = true},
                                {.id = "fireball", .per_day = 2},
                                {.id = "misty-step", .per_day = 3}});
  CHECK(warns_of(newt, "Newt Storm"));
}

TEST_CASE("What cannot be automated stays as text, and a warning names it") {
  for (const std::string& text :
       {std::string{"The newt hums."}, attack("9 (99999d6) fire damage."),
        std::string{"Melee Weapon Attack: +99999999999999 to hit. Hit: 1 fire damage."}}) {
    const auto newt = with_action(text);
    CHECK(newt.block.statistics.powers.empty());
    CHECK(newt.block.statistics.features == std::vector<Feature>{{"Sting", text}});
    CHECK(warns_of(newt, "Sting: kept as text"));
  }
}

TEST_CASE("The clipped wording of some books is read too") {
  const auto newt =
      with({{Section::actions, "Multiattack", "Two Sting attacks."},
            {Section::actions, "Sting",
             "Melee or Ranged Weapon Attack: +6 to hit 10' or range 20/60' one target "
             "6 (1d4+4) piercing damage and 5 (2d4) poison and the target must make DC "
             "11 Con save or be poisoned for 1 min."}});
  const Power sting = power_of(newt.block, "sting");
  CHECK(sting.reach == 10_ft);
  CHECK(sting.long_range == 60_ft);
  CHECK(damage_of(sting.impact) == "1d4+4 piercing, 2d4 poison");
  CHECK(sting.save->dc == 11);
  CHECK(sting.on_failure->influence->rounds == 10);
  CHECK(derived_of(newt.block).attacks == 2);
}

TEST_CASE("Dice that disagree with their average are pointed out") {
  CHECK(warns_of(with_action(attack("45 (1d8) fire damage.")), "45 (1d8)"));
}
