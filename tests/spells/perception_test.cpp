#include <doctest/doctest.h>

#include "arena.hpp"

namespace earshot::test {
namespace {

bool sees_foe(Arena& arena) {
  return arena.player().has_token("Foe");
}

bool is_seen(Arena& arena) {
  return arena.look("Foe", "Hero").awareness == Awareness::seen;
}

TEST_CASE("spells of light reach as far as they say") {
  struct Row {
    std::string action;
    std::vector<std::string> targets;
    std::optional<Square> place;
    int farthest_column;
  };
  for (const Row& row : std::vector<Row>{{"light", {"Hero"}, {}, 13},
                                         {"light/set-down", {}, Square{6, 5}, 14},
                                         {"continual-flame", {"Hero"}, {}, 13},
                                         {"produce-flame/hold", {}, {}, 9},
                                         {"flame-blade", {}, {}, 9},
                                         {"dancing-lights", {}, Square{20, 5}, 22},
                                         {"daylight", {}, Square{10, 5}, 34},
                                         {"daylight/carried", {"Hero"}, {}, 29}}) {
    INFO(row.action);
    Arena arena{mage({row.action.substr(0, row.action.find('/'))}), dummy(), Brightness::dark};
    arena.lift("Foe", {row.farthest_column - 1, 5});
    CHECK_FALSE(sees_foe(arena));
    arena.use(row.action, row.targets, row.place ? toward(*row.place) : protocol::Act{});
    CHECK(sees_foe(arena));
    arena.lift("Foe", {row.farthest_column + 1, 5});
    CHECK_FALSE(sees_foe(arena));
  }
}

TEST_CASE("darkvision sees in the dark, and only true seeing in darkness") {
  Arena arena{mage({"darkvision", "darkness", "true-seeing"}), dummy(), Brightness::dark};
  arena.lift("Foe", {15, 5});
  CHECK_FALSE(sees_foe(arena));
  arena.use("darkvision", {"Hero"});
  CHECK(sees_foe(arena));
  arena.use("darkness", {}, toward({15, 5}));
  CHECK_FALSE(sees_foe(arena));
  arena.use("true-seeing", {"Hero"});
  CHECK(sees_foe(arena));
}

TEST_CASE("carried darkness goes with its caster") {
  Arena arena{mage({"darkness"})};
  arena.lift("Foe", {25, 5});
  arena.use("darkness/carried");
  CHECK_FALSE(is_seen(arena));
  const std::size_t before = arena.player().beats().size();
  arena.walk(arena.player(), "Hero", {12, 5});
  CHECK(arena.dm().square_of("Hero") == Square{12, 5});
  CHECK_FALSE(is_seen(arena));

  // Not for one step has it been outside.
  const std::vector<protocol::Beat> beats = arena.player().beats();
  for (std::size_t i = before; i < beats.size(); ++i) {
    if (!beats[i].tokens) continue;
    for (const auto& [handle, token] : *beats[i].tokens) CHECK((!token || token->name == "Hero"));
  }
}

TEST_CASE("a fog cloud grows with its slot, and lifts with its spell") {
  Arena arena{mage({"fog-cloud"})};
  arena.lift("Foe", {14, 5});
  arena.use("fog-cloud", {}, toward({20, 5}));
  CHECK(sees_foe(arena));
  arena.use("fog-cloud", {}, {.point = centre_of({20, 5}), .level = 2});
  CHECK_FALSE(sees_foe(arena));
  arena.hurt("Hero", 40);
  CHECK(sees_foe(arena));
}

TEST_CASE("silence stops sound, and spells that are spoken") {
  Arena arena{mage({"silence", "fire-bolt"})};
  arena.lift("Foe", {11, 5});
  CHECK(arena.look("Foe", "Hero").audible);
  arena.use("silence", {}, toward({5, 5}));
  CHECK_FALSE(arena.look("Foe", "Hero").audible);
  arena.use("fire-bolt", {"Foe"});
  CHECK(arena.lost("Foe") == 0);
}

TEST_CASE("a verbal component gives a hidden caster away") {
  for (const std::string id : {"minor-illusion", "mage-hand"}) {
    INFO(id);
    Arena arena{mage({id}), dummy(), Brightness::dark};
    arena.lift("Foe", {9, 5});
    arena.edit("Hero", {.hiding = 25});
    arena.use(id, {}, toward({5, 7}));
    CHECK((arena.look("Foe", "Hero").awareness == Awareness::hidden) == (id == "minor-illusion"));
  }
}

TEST_CASE("invisibility ends with an attack or a spell, and greater invisibility does not") {
  for (const std::string id : {"invisibility", "greater-invisibility"}) {
    for (const std::string action : {"unarmed-strike", "mage-armor"}) {
      INFO(id, " and then ", action);
      Arena arena{mage({id, "mage-armor"})};
      arena.use(id, {"Hero"});
      CHECK_FALSE(is_seen(arena));
      arena.use(action, {"Foe"});
      CHECK(is_seen(arena) == (id == "invisibility"));
    }
  }
}

TEST_CASE("see invisibility, true seeing and faerie fire each show the invisible") {
  for (const std::string id : {"see-invisibility", "true-seeing", "faerie-fire"}) {
    INFO(id);
    Arena arena{mage({id})};
    arena.lift("Foe", {12, 5});
    arena.edit("Foe", {.conditions = Ids{"invisible"}});
    CHECK_FALSE(sees_foe(arena));
    protocol::Act how = toward({12, 5});
    if (id == "true-seeing") how = {.target = arena.player().handle("Hero")};
    arena.use(id, {}, how);
    CHECK(sees_foe(arena));
    CHECK(arena.mode_of("Hero", "Foe") == (id == "faerie-fire" ? Mode::advantage : Mode::normal));
  }
}

TEST_CASE("blindness takes sight, and deafness hearing") {
  Arena arena{mage({"blindness-deafness"})};
  arena.use("blindness-deafness", {"Foe"});
  CHECK(arena.look("Foe", "Hero").awareness == Awareness::located);
  arena.use("blindness-deafness/deafen", {"Foe"});
  CHECK_FALSE(arena.look("Foe", "Hero").audible);
}

TEST_CASE("a silent image of a wall stops sight, and nothing else") {
  Arena arena{mage({"silent-image"})};
  arena.lift("Foe", {12, 5});
  arena.use("silent-image", {}, {.point = point(9, 5.5)});
  CHECK_FALSE(is_seen(arena));
  arena.use("silent-image/move-the-wall", {}, {.point = point(2, 5.5)});
  CHECK(is_seen(arena));
  arena.walk(arena.player(), "Hero", {1, 5});
  CHECK_FALSE(is_seen(arena));
}

TEST_CASE("a silent image of a creature passes for one, and its player moves it") {
  Arena arena{mage({"silent-image"})};
  arena.use("silent-image/creature", {}, {.square = Square{9, 5}, .choice = "ogre"});
  arena.walk(arena.player(), "Ogre", {12, 5});
  const protocol::Token& image = arena.dm().token("Silent Image");
  CHECK(image.place->at == Square{12, 5});
  CHECK(image.size == Size::large);
  CHECK(image.sheet->disguise.value().name == "Ogre");
}

}  // namespace
}  // namespace earshot::test
