#include <doctest/doctest.h>

#include "arena.hpp"
#include "rulesets/content/content.hpp"

namespace earshot::test {
namespace {

using protocol::Aim;

/// The id of some monster that fits.
std::string monster_among(const Forms& forms) {
  const std::map<std::string, std::string> of_kind{{"beast", "cat"},
                                                   {"celestial", "pegasus"},
                                                   {"elemental", "steam-mephit"},
                                                   {"fey", "sprite"},
                                                   {"undead", "zombie"}};
  return forms.kinds.empty() ? "ogre" : of_kind.at(*forms.kinds.begin());
}

protocol::Act aimed(Arena& arena, const protocol::Offer& offer) {
  protocol::Act how = offer.aim == Aim::point ? toward({6, 5}) : protocol::Act{};
  if (offer.aim == Aim::square) how.square = Square{3, 3};
  if (offer.aim == Aim::target || offer.aim == Aim::foe) how.target = arena.player().handle("Foe");
  if (offer.forms) how.choice = monster_among(*offer.forms);
  return how;
}

TEST_CASE("every spell can be cast in each of its ways, for its slot") {
  for (const auto& entry : content::spells()) {
    const Spell& spell = entry.second;
    for (const Power& power : spell.powers) {
      if (power.follows_up) continue;
      INFO(power.name);
      Arena arena{mage({spell.id}, 20)};
      arena.d20 = 20;  // A caster who is caught in its own spell keeps concentrating.
      const protocol::Offer offer = arena.offer(power.id).value();
      CHECK(arena.refusal_to_use(power.id, {}, aimed(arena, offer)) == "");

      std::vector<int> spent(spell.level);
      if (spell.level > 0) spent.back() = 1;
      CHECK(arena.sheet("Hero").vitals.slots_spent == spent);
      const bool concentrates = arena.dm().token("Hero").sheet->concentration == spell.name;
      CHECK(concentrates == spell.concentration);
    }
  }
}

TEST_CASE("a spell keeps to its range, its targets and its caster's slots") {
  StatBlock caster = mage({"bless", "cure-wounds", "fireball"});
  caster.statistics.overrides->slots = {1, 1};
  Arena arena{caster};
  arena.add("Near", {11, 5}, dummy());
  arena.add("Far", {12, 7}, dummy());
  arena.add("Beside", {5, 6}, dummy());
  CHECK(arena.refusal_to_use("cure-wounds", {"Near"}).find("reaches 5 ft") != std::string::npos);
  CHECK(arena.refusal_to_use("bless", {"Far"}).find("reaches 30 ft") != std::string::npos);
  CHECK(arena.refusal_to_use("bless", {"Hero", "Foe", "Near", "Beside"}) ==
        "Bless has at most 3 targets.");
  CHECK(arena.refusal_to_use("fireball", {}, toward({20, 5})) ==
        "Hero has no slot of level 3 left.");
  arena.use("bless", {"Hero", "Foe", "Near", "Beside"}, {.level = 2});
  CHECK(arena.influences("Beside") == Ids{"Bless"});
}

TEST_CASE("a spell that is not automated leaves its targets to the DM") {
  Arena arena{mage({"meteor-swarm"})};
  arena.use("meteor-swarm", {}, toward({10, 5}));
  CHECK(arena.lost("Foe") == 0);
  CHECK(arena.sheet("Hero").vitals.slots_spent.at(8) == 1);
}

TEST_CASE("areas have their shapes") {
  struct Row {
    std::string id;
    Square aim;
    Square inside;
    Square outside;
  };
  for (const Row& row : std::vector<Row>{{"fireball", {20, 5}, {24, 5}, {25, 5}},
                                         {"flame-strike", {15, 5}, {15, 7}, {15, 8}},
                                         {"burning-hands", {9, 5}, {8, 6}, {6, 7}},
                                         {"lightning-bolt", {9, 5}, {25, 5}, {15, 6}},
                                         {"thunderwave", {9, 5}, {8, 6}, {9, 5}},
                                         {"wind-wall", {15, 5}, {15, 9}, {12, 5}},
                                         {"wind-wall", {5, 9}, {9, 9}, {5, 7}}}) {
    INFO(row.id);
    Arena arena{mage({row.id})};
    arena.lift("Foe", row.inside);
    arena.add("Bystander", row.outside, dummy());
    arena.use(row.id, {}, toward(row.aim));
    CHECK(arena.lost("Foe") > 0);
    CHECK(arena.lost("Bystander") == 0);
    CHECK(arena.lost("Hero") == 0);
  }
}

TEST_CASE("concentration ends with a second such spell, or a failed save") {
  Arena arena{mage({"bless", "web", "mage-armor"})};
  arena.use("bless", {"Foe"});
  arena.use("mage-armor", {"Foe"});
  CHECK(arena.influences("Foe") == Ids{"Bless", "Mage Armor"});
  arena.use("web", {}, toward({15, 5}));
  CHECK(arena.influences("Foe") == Ids{"Mage Armor"});

  arena.hurt("Hero", 21);
  CHECK(arena.dm().view.zones.size() == 1);
  arena.hurt("Hero", 22);
  CHECK(arena.dm().view.zones.empty());
}

TEST_CASE("casting a lasting cantrip or a spiritual weapon again replaces it") {
  Arena arena{mage({"light", "spiritual-weapon"})};
  arena.use("light", {"Foe"});
  arena.use("light", {"Hero"});
  CHECK(arena.influences("Foe").empty());

  arena.use("spiritual-weapon", {"Foe"});
  arena.use("spiritual-weapon", {"Foe"}, {.level = 4});
  const int before = arena.lost("Foe");
  arena.use("spiritual-weapon/strike", {"Foe"});
  CHECK(arena.lost("Foe") - before == 19);
}

TEST_CASE("a spiritual weapon and a mage hand have markers, which end with their spells") {
  for (const auto& [id, name] : std::map<std::string, std::string>{
           {"spiritual-weapon", "Spiritual Weapon"}, {"mage-hand", "Mage Hand"}}) {
    Arena arena{mage({id})};
    arena.use_on_foe(id);
    arena.use(id + "/marker", {}, {.square = Square{7, 6}});
    arena.walk(arena.player(), name, {9, 6});
    CHECK(arena.dm().square_of(name) == Square{9, 6});
    arena.use("end/" + id);
    CHECK_FALSE(arena.dm().has_token(name));
  }
}

TEST_CASE("a marker does nothing, finds nobody, and stays in its player's sight") {
  Arena arena{mage({"mage-hand"}), dummy(), Brightness::dark};
  arena.edit("Hero", {.light = "candle"});
  arena.edit("Foe", {.conditions = Ids{"invisible"}, .hiding = 30});
  arena.use("mage-hand", {}, toward({5, 6}));
  arena.use("mage-hand/marker", {}, {.square = Square{5, 6}});
  Tab& player = arena.player();
  const Handle hand = player.handle("Mage Hand");
  arena.walk(player, "Mage Hand", {6, 5});
  CHECK(player.square_of("Mage Hand") == Square{6, 5});
  CHECK(arena.sheet("Mage Hand").offers.empty());
  CHECK(arena.refusal(player, protocol::Act{hand, "search"}) == "Mage Hand cannot do that now.");
  CHECK(arena.refusal(player, protocol::Walk{hand, {6, 5}, {12, 5}}) ==
        "Mage Hand must stay in sight.");
}

TEST_CASE("a spell may be aimed at a creature that goes as it is cast") {
  Arena arena{mage({"conjure-animals", "bless"})};
  arena.use("conjure-animals", {}, {.square = Square{4, 5}, .choice = "wolf"});
  arena.use("bless", {"Wolf", "Hero"});
  CHECK_FALSE(arena.dm().has_token("Wolf"));
  CHECK(arena.influences("Hero") == Ids{"Bless"});
}

TEST_CASE("a moonbeam burns where it has been moved to") {
  Arena arena{mage({"moonbeam"})};
  arena.lift("Foe", {12, 5});
  arena.start_fight();
  arena.use("moonbeam", {}, toward({20, 5}));
  arena.end_turn(2);
  CHECK(arena.lost("Foe") == 0);
  arena.use("moonbeam/move", {}, toward({12, 5}));
  arena.end_turn();
  CHECK(arena.lost("Foe") == 20);
}

TEST_CASE("spirit guardians go with their caster, and spare its friends") {
  Arena arena{mage({"spirit-guardians"})};
  arena.lift("Foe", {12, 5});
  arena.add("Friend", {10, 6}, dummy(), Side::party);
  arena.start_fight({"Hero", "Friend", "Foe"});
  arena.use("spirit-guardians");
  arena.walk(arena.player(), "Hero", {9, 5});
  arena.end_turn(2);
  CHECK(arena.lost("Foe") == 24);
  CHECK(arena.lost("Friend") == 0);
}

TEST_CASE("a web stops whoever walks into it, until it breaks free") {
  Arena arena{mage({"web"})};
  arena.lift("Foe", {12, 5});
  arena.use("web", {}, {.point = point(15, 5)});
  arena.walk(arena.dm(), "Foe", {14, 5});
  CHECK(arena.dm().square_of("Foe").x == 13);
  arena.d20 = 12;
  arena.have("Foe", "escape");
  CHECK(arena.conditions("Foe") == Ids{"restrained"});
  arena.d20 = 13;
  arena.have("Foe", "escape");
  CHECK(arena.conditions("Foe").empty());
}

TEST_CASE("a creature that cannot be charmed is not held by a hypnotic pattern") {
  StatBlock foe = dummy();
  foe.statistics.defences = Defences{.conditions = {"charmed"}};
  Arena arena{mage({"hypnotic-pattern"}), foe};
  arena.lift("Foe", {15, 5});
  arena.use_on_foe("hypnotic-pattern");
  CHECK(arena.influences("Foe").empty());
}

TEST_CASE("misty step provokes nothing, and goes 30 ft") {
  Arena arena{mage({"misty-step"})};
  arena.start_fight();
  CHECK(arena.refusal_to_use("misty-step", {}, {.square = Square{12, 5}}) != "");
  arena.use("misty-step", {}, {.square = Square{11, 8}});
  CHECK(arena.dm().square_of("Hero") == Square{11, 8});
  CHECK(arena.dm().view.prompts.empty());
}

TEST_CASE("a familiar is its caster's player's, and there is only one") {
  Arena arena{mage({"find-familiar"})};
  CHECK(arena.refusal_to_use("find-familiar", {}, {.square = Square{4, 5}, .choice = "wolf"}) ==
        "Its challenge can be at most 0.");
  arena.use("find-familiar", {}, {.square = Square{4, 5}, .choice = "owl"});
  arena.walk(arena.player(), "Owl", {2, 2});
  CHECK(arena.dm().square_of("Owl") == Square{2, 2});
  CHECK_FALSE(arena.offer("find-familiar/more"));
}

TEST_CASE("as many creatures come as their challenge and the slot allow") {
  struct Row {
    std::string id;
    int slot;
    std::string monster;
    std::size_t count;
  };
  for (const Row& row : std::vector<Row>{{"conjure-animals", 3, "polar-bear", 1},
                                         {"conjure-animals", 3, "dire-wolf", 2},
                                         {"conjure-animals", 5, "dire-wolf", 4},
                                         {"conjure-animals", 3, "wolf", 8},
                                         {"conjure-minor-elementals", 4, "ice-mephit", 4},
                                         {"conjure-elemental", 6, "invisible-stalker", 1},
                                         {"animate-dead", 4, "skeleton", 3}}) {
    INFO(row.id, " of ", row.monster, " with a slot of level ", row.slot);
    Arena arena{mage({row.id})};
    arena.use(row.id, {}, {.square = Square{3, 3}, .level = row.slot, .choice = row.monster});
    for (const Square square :
         std::vector<Square>{{3, 5}, {3, 7}, {5, 3}, {5, 7}, {7, 3}, {7, 5}, {7, 7}, {9, 3}}) {
      if (arena.offer(row.id + "/more"))
        arena.refusal_to_use(row.id + "/more", {}, {.square = square, .choice = row.monster});
    }
    CHECK(arena.dm().view.tokens.size() - 2 == row.count);
  }
}

TEST_CASE("conjured creatures go with their spell") {
  Arena arena{mage({"conjure-animals"})};
  arena.use("conjure-animals", {}, {.square = Square{4, 5}, .choice = "wolf"});
  REQUIRE(arena.dm().has_token("Wolf"));
  arena.hurt("Hero", 40);
  CHECK_FALSE(arena.dm().has_token("Wolf"));
}

TEST_CASE("polymorph lends a beast's hit points, and the excess carries over") {
  Arena arena{mage({"polymorph"})};
  arena.d20 = high;
  arena.use("polymorph", {"Foe"}, {.choice = "wolf"});
  CHECK(arena.sheet("Foe").vitals.hit_points == dummys_hit_points);

  arena.d20 = middling;
  CHECK(arena.refusal_to_use("polymorph", {"Foe"}, {.choice = "mammoth"}) != "");
  arena.use("polymorph", {"Foe"}, {.choice = "wolf"});
  CHECK(arena.sheet("Foe").vitals.hit_points == 11);
  CHECK(arena.refusal(arena.dm(), arena.deed("Foe", "revert")) == "Foe cannot do that now.");
  arena.hurt("Foe", 15);
  CHECK(arena.sheet("Foe").vitals.hit_points == dummys_hit_points - 4);
}

TEST_CASE("polymorph does nothing for the dying") {
  Arena arena{mage({"polymorph"})};
  arena.add("Friend", {5, 6}, dummy("humanoid", 10), Side::party);
  arena.hurt("Friend", 10);
  arena.use("polymorph", {"Friend"}, {.choice = "wolf"});
  CHECK(arena.sheet("Friend").life == Life::dying);
}

TEST_CASE("dimension door goes where its caster cannot see, and misty step does not") {
  Arena arena{mage({"dimension-door", "misty-step"}), dummy(), Brightness::dark};
  CHECK(arena.refusal_to_use("misty-step", {}, {.square = Square{9, 8}}) ==
        "Hero must see the square.");
  arena.use("dimension-door", {}, {.square = Square{9, 8}});
  CHECK(arena.dm().square_of("Hero") == Square{9, 8});
}

}  // namespace
}  // namespace earshot::test
