// Two tables play the same random evening. At one of them the DM also plays in secret: in a vault
// that shares a wall with the party's cave, with veiled creatures among them, and in other scenes.

#include <set>

#include <doctest/doctest.h>

#include "tests/support/evening.hpp"
#include "tests/support/frames.hpp"
#include "tests/support/gambler.hpp"
#include "tests/support/house_rules.hpp"

namespace earshot::test {
namespace {

constexpr Squares cave{{0, 0}, {13, 13}};
constexpr Squares vault{{14, 0}, {21, 13}};

protocol::SceneDraft cave_and_vault(unsigned seed, unsigned vault_seed, bool sealed) {
  Chance chance{seed};
  Chance vault_chance{vault_seed};
  protocol::SceneDraft scene{"Map",
                             {22, 14},
                             chance.up_to(Brightness::bright),
                             random_walls(chance, {cave.first, cave.last - Square{1, 0}}, 8)};
  const auto secret = random_walls(vault_chance, {vault.first + Square{1, 0}, vault.last}, 4);
  scene.walls.insert(scene.walls.begin(), secret.begin(), secret.end());
  scene.walls.push_back(wall(14, 0, 14, 14, sealed ? WallKind::wall : WallKind::window));
  return scene;
}

/// Three tables in four have house rules.
Options options_for(unsigned seed) {
  Chance chance{seed};
  return seed % 4 == 0 ? Options{} : random_options(chance);
}

bool rewinds(const protocol::Command& command) {
  return std::holds_alternative<protocol::Undo>(command) ||
         std::holds_alternative<protocol::Redo>(command);
}

class Twin {
 public:
  Twin(unsigned seed, bool has_secrets, bool sealed)
      : evening_{cave_and_vault(seed, has_secrets ? seed + 1 : seed, sealed), options_for(seed)},
        map_{evening_.dm().scene.value()},
        chance_{seed},
        in_the_open_{seed, {.region = cave, .prefix = "Open"}},
        at_the_table_{seed + 1, {.region = cave, .prefix = "Open"}},
        in_the_vault_{seed, {.region = vault, .prefix = "Secret", .in_secret = true}},
        under_the_veil_{seed,
                        {.region = cave, .prefix = "Veiled", .veiled = true, .in_secret = true}} {
    if (has_secrets) populate(in_the_vault_);
    if (has_secrets) populate(under_the_veil_);
    populate(in_the_open_);
    while (evening_.tabs().size() < 3) {
      auto placing = in_the_open_.placing(evening_.dm());
      placing.details.side = Side::party;
      placing.details.veiled = placing.details.alone = false;
      if (evening_.attempt(evening_.dm(), placing)) {
        evening_.join(*placing.details.name, placing.details.name);
      }
    }
    if (seed % 2 == 1) saddle_up(evening_.tabs()[1].seat);
    for (int round = 0; round < 40; ++round) {
      play_as_dm(in_the_open_);
      if (has_secrets) play_as_dm(round % 2 == 0 ? in_the_vault_ : under_the_veil_);
      for (int turn = 0; turn < 3; ++turn) {
        Tab& player = evening_.tabs()[chance_.between(1, 2)];
        evening_.ask(player, at_the_table_.query(player));
        attempt(player, at_the_table_.command(player));
      }
    }
    evening_.restart();
  }

  std::vector<std::string> frames_of(int tab) { return evening_.tabs()[tab].frames(); }
  std::set<std::string_view> accepted;
  int rides = 0;  ///< Walks that were taken in the saddle.

 private:
  void populate(Gambler& gambler) {
    for (int i = 0; i < 3; ++i) attempt(evening_.dm(), gambler.placing(evening_.dm()));
  }

  /// Where there is room, this player's character starts on a horse.
  void saddle_up(SeatId player) {
    Tab& dm = evening_.dm();
    const auto [hero, token] = *std::ranges::find(
        dm.view.tokens, player, [](const auto& entry) { return entry.second.holder; });
    const StatBlock block{
        .name = "Open horse",
        .size = Size::large,
        .traits = {"trained-mount"},
        .statistics = {.abilities = {{Ability::strength, 18}, {Ability::intelligence, 2}}}};
    const auto horse = evening_.attempt(
        dm, protocol::PlaceCreature{
                {}, map_, token.place.value().at + Square{1, 0}, {.side = Side::party}, block});
    if (horse) attempt(dm, protocol::Act{hero, "mount", {}, horse->made});
  }

  bool attempt(Tab& tab, const protocol::Command& command) {
    const bool done = evening_.attempt(tab, command).has_value();
    if (done) accepted.insert(tag_of(command));
    if (const auto* walk = std::get_if<protocol::Walk>(&command); done && walk != nullptr) {
      const auto token = tab.view.tokens.find(walk->creature);
      rides += token != tab.view.tokens.end() && token->second.mounted ? 1 : 0;
    }
    return done;
  }

  /// The twins' undo stacks differ, so only what was just placed is undone.
  void play_as_dm(Gambler& gambler) {
    Tab& dm = evening_.dm();
    const protocol::Command command = gambler.command(dm);
    if (!rewinds(command)) {
      attempt(dm, command);
    } else if (attempt(dm, gambler.placing(dm)) && attempt(dm, protocol::Undo{{}, map_})) {
      if (std::holds_alternative<protocol::Redo>(command)) attempt(dm, protocol::Redo{{}, map_});
    }
    REQUIRE(dm.scene == map_);
  }

  Evening evening_;
  Handle map_;
  Chance chance_;
  Gambler in_the_open_;
  Gambler at_the_table_;  ///< The players' own, whose luck nothing that the DM sees can change.
  Gambler in_the_vault_;
  Gambler under_the_veil_;
};

TEST_CASE("whatever the DM does in secret, players receive the same bytes") {
  std::set<std::string_view> accepted;
  int rides = 0;
  // A few kinds of command are seldom accepted, and may need more evenings.
  const auto goes_on = [&](unsigned seed) {
    return seed <= seeds(40) || (seed <= 120 && !tags_other_than(accepted).empty());
  };
  for (unsigned seed = 1; goes_on(seed); ++seed) {
    CAPTURE(seed);
    Twin plain{seed, /*has_secrets=*/false, /*sealed=*/true};
    Twin secretive{seed, /*has_secrets=*/true, /*sealed=*/true};
    for (const int player : {1, 2})
      check_same(plain.frames_of(player), secretive.frames_of(player));
    REQUIRE(plain.frames_of(0) != secretive.frames_of(0));
    accepted.merge(secretive.accepted);
    rides += secretive.rides;
  }
  CHECK(tags_other_than(accepted) == "");
  CHECK(rides > 20);
}

TEST_CASE("with a window into the vault, the same secrets do show") {
  int showed = 0;
  for (unsigned seed = 1; seed <= 10; ++seed) {
    showed += Twin{seed, false, /*sealed=*/false}.frames_of(1) !=
              Twin{seed, true, /*sealed=*/false}.frames_of(1);
  }
  CHECK(showed >= 8);
}

}  // namespace
}  // namespace earshot::test
