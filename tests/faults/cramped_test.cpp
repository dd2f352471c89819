#include <doctest/doctest.h>

#include "tests/fuzz/stages.hpp"
#include "tests/support/fighting.hpp"

namespace earshot::test {
namespace {

TEST_CASE("A form that is larger than its map breaks nothing") {
  for (unsigned seed = 1; seed <= seeds(2); ++seed) {
    CAPTURE(seed);
    Skirmish evening{
        {"Any passage", seed % 2 == 0 ? MapSize{8, 2} : MapSize{2, 8}, Brightness::dim}};
    evening.recruit("Any Ann", {0, 0});
    evening.enlist("Any mage", seed % 2 == 0 ? Square{7, 1} : Square{1, 7}, adept());
    StatBlock whale = adept();
    whale.size = Size::gargantuan;
    evening.run(evening.dm(),
                protocol::Transform{.creature = evening.dm().handle("Any Ann"), .block = whale});
    CHECK(evening.look("Any mage", "Any Ann").awareness == Awareness::seen);
    CHECK(evening.look("Any Ann", "Any mage").awareness == Awareness::seen);
    evening.fight({{"Any Ann"}, {"Any mage"}});

    // A fault throws.
    Gambler gambler = fuzz::gambler(seed);
    Chance chance{seed};
    for (int move = 0; move < 150; ++move) {
      Tab& tab = evening.tabs().at(chance.between(0, 1));
      evening.attempt(tab, fuzz::next_command(evening, tab, gambler, chance));
      evening.ask(tab, gambler.query(tab));
    }
  }
}

}  // namespace
}  // namespace earshot::test
