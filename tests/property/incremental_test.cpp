// Random evenings, checked after every command against a table that starts from storage alone.

#include <doctest/doctest.h>

#include "from_nothing.hpp"
#include "tests/support/evening.hpp"
#include "tests/support/gambler.hpp"
#include "tests/support/house_rules.hpp"

namespace earshot::test {
namespace {

constexpr Squares whole_map{{0, 0}, {27, 19}};

void check_all_in_sight_is_explored(const Tab& player) {
  for (const Square square : whole_map) {
    if (player.level_at(square) != '.' && !player.has_explored(square)) {
      FAIL("unexplored: ", square.x, ",", square.y);
    }
  }
}

TEST_CASE("after any commands, what was kept up to date equals what is worked out from nothing") {
  std::set<std::string_view> accepted;
  // A few kinds of command are seldom accepted, and may need more evenings.
  const auto goes_on = [&](unsigned seed) {
    return seed <= seeds(30) || (seed <= 90 && !tags_other_than(accepted).empty());
  };
  for (unsigned seed = 1; goes_on(seed); ++seed) {
    CAPTURE(seed);
    Chance chance{seed};
    Evening evening{
        {"Map", {28, 20}, chance.up_to(Brightness::bright), random_walls(chance, whole_map, 16)},
        seed % 3 == 0 ? Options{} : random_options(chance)};
    Gambler gambler{seed, {.region = whole_map, .prefix = "Any", .through_walls = true}};
    while (evening.tabs().size() < 3) {
      auto placing = gambler.placing(evening.dm());
      placing.details.side = Side::party;
      placing.details.veiled = placing.details.alone = false;
      if (evening.attempt(evening.dm(), placing))
        evening.join(*placing.details.name, placing.details.name);
    }
    for (int i = 0; i < 6; ++i) evening.attempt(evening.dm(), gambler.placing(evening.dm()));

    Tab& dm = evening.dm();
    if (seed % 5 == 0) evening.run(dm, protocol::EditScene{.scene = *dm.scene, .simple = true});
    evening.add_screen();
    const Square landing = evening.tabs()[1].view.tokens.begin()->second.place.value().at;
    evening.run(dm, protocol::PlaceFixture{
                        .scene = *dm.scene,
                        .fixture = {.at = centre_of(landing),
                                    .look = Stairs{"Any stairs"},
                                    .leads_to = protocol::Destination{*dm.scene, {20, 10}}}});

    bool just_undone = false;
    for (int turn = 1; turn <= 120; ++turn) {
      const bool redoes = std::exchange(just_undone, false) && chance.one_in(2);
      Tab& tab = redoes ? dm : evening.tabs()[chance.pick<int>({0, 0, 1, 2})];
      evening.ask(tab, gambler.query(tab));
      const protocol::Command command =
          redoes ? protocol::Redo{{}, dm.scene} : gambler.command(tab);
      INFO("turn ", turn, ": ", std::string{tag_of(command)});
      if (!evening.attempt(tab, command)) continue;
      accepted.insert(tag_of(command));
      just_undone = std::holds_alternative<protocol::Undo>(command);
      check_patched_views_equal_fresh_ones(evening, /*with_deeds=*/turn % 20 == 0);
      check_every_pair_is_judged(without_deeds(evening.rows()));
      check_all_in_sight_is_explored(evening.tabs()[1]);
    }
  }
  CHECK(tags_other_than(accepted) == "");
}

}  // namespace
}  // namespace earshot::test
