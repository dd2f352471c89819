// Random encounters, played by the engine and by the oracle side by side.

#include <doctest/doctest.h>

#include "director.hpp"
#include "encounter_of.hpp"
#include "messy_maps.hpp"
#include "refereed_evening.hpp"
#include "tests/support/gambler.hpp"
#include "variety.hpp"

namespace earshot::test {
namespace {

using protocol::name_of;

void check_every_pair(RefereedEvening& game, Variety& variety) {
  const oracle::Referee& referee = game.referee();
  INFO(describe(referee.encounter()));
  for (const oracle::Figure& viewer : referee.encounter().figures) {
    for (const oracle::Figure& target : referee.encounter().figures) {
      if (viewer.name == target.name) continue;
      const protocol::Facts found = game.evening().look(viewer.name, target.name);
      INFO(viewer.name, " looks at ", target.name, ": ", found.reasons.cover, "; ",
           found.reasons.obscurement, "; ", found.reasons.audible, "; ", found.reasons.awareness);
      if (target.sheet.veiled) REQUIRE(name_of(found.awareness) == "hidden");
      if (target.sheet.veiled || viewer.sheet.veiled) continue;

      const oracle::Facts& due = referee.facts().at({viewer.name, target.name});
      REQUIRE(name_of(found.cover) == name_of(due.cover));
      REQUIRE(name_of(found.obscurement) == name_of(due.obscurement));
      REQUIRE(found.audible == due.audible);
      REQUIRE(name_of(found.awareness) == name_of(due.awareness));
      variety.add(due);
      if (target.sheet.hiding && due.obscurement == Obscurement::light) {
        variety.add("a lightly obscured hider is", due.awareness);
      }
    }
  }
}

void check_facts_in(Chance& chance, const protocol::SceneDraft& map, const Squares& region,
                    Variety& variety) {
  RefereedEvening game{map};
  Director director{chance, game.evening().dm(), region};
  if (!chance.one_in(3)) REQUIRE(game.attempt(director.house_rule(), chance));
  for (int turn = 1; turn <= 80; ++turn) {
    const protocol::Command command = director.command();
    const auto* act = std::get_if<protocol::Act>(&command);
    const std::string kind = act != nullptr ? act->action : std::string{tag_of(command)};
    INFO("turn ", turn, ": ", kind);
    if (!game.attempt(command, chance)) continue;
    variety.add(kind);
    check_every_pair(game, variety);
  }
}

TEST_CASE("on messy maps, every pair has the oracle's facts after every command") {
  Variety variety;
  for (unsigned seed = 1; seed <= seeds(40); ++seed) {
    CAPTURE(seed);
    Chance chance{seed};
    const protocol::SceneDraft map = messy_map(chance);
    check_facts_in(chance, map, squares_of(map.size), variety);
  }
  variety.check_has_every_fact();
  variety.check_has({"a lightly obscured hider is hidden", "a lightly obscured hider is seen"});
  variety.check_has({"walk", "lift", "hide", "hide-from-all", "allow-hiding", "search", "peek",
                     "chat", "set-door", "overrule", "place-area", "edit-area", "edit-light"});
}

TEST_CASE("on published maps, every pair has the oracle's facts after every command" *
          doctest::skip(real_maps().empty())) {
  Variety variety;
  for (protocol::SceneDraft map : real_maps()) {
    for (unsigned seed = 1; seed <= seeds(2); ++seed) {
      INFO(map.name, ", seed ", seed);
      Chance chance{seed + static_cast<unsigned>(map.walls.size())};
      map.ambient = chance.up_to(Brightness::bright);
      check_facts_in(chance, map, busy_part(chance, map), variety);
    }
  }
  variety.check_has_every_fact();
}

}  // namespace
}  // namespace earshot::test
