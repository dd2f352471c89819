// The ground that a player is shown, against where the oracle would see a creature.

#include <doctest/doctest.h>

#include "director.hpp"
#include "encounter_of.hpp"
#include "messy_maps.hpp"
#include "tests/property/oracle/light.hpp"
#include "tests/property/oracle/sight.hpp"
#include "tests/property/oracle/walls.hpp"
#include "tests/support/evening.hpp"
#include "tests/support/gambler.hpp"
#include "variety.hpp"

namespace earshot::test {
namespace {

using oracle::Encounter;
using oracle::Figure;

Figure stranger_at(Square square) {
  return {.name = "Stranger", .at = square};
}

bool would_see(const Encounter& now, const Figure& viewer, Square square) {
  return obscurement_of(now, viewer, stranger_at(square)) != Obscurement::heavy;
}

/// The letter of a square in sight.
char level_due(const Encounter& now, const Figure& viewer, Square square) {
  const Brightness light = brightness_at(now, square, 0_ft);
  const auto has = [&](Sense sense) { return senses(viewer, sense, stranger_at(square)); };
  if (light == Brightness::bright || has(Sense::truesight)) return 'b';
  if (light == Brightness::dim) return has(Sense::darkvision) ? 'b' : 'd';
  return has(Sense::devils_sight) ? 'b' : 'g';
}

bool is_within_5_ft(const Figure& viewer, Square square) {
  return std::ranges::any_of(viewer.squares(), [&](Square own) {
    return oracle::reaches(5_ft, {{centre_of(own), viewer.sheet.elevation}, {centre_of(square)}});
  });
}

/// A wall cuts it, and a square beside it is in sight.
bool has_a_near_side(const Encounter& now, const Figure& viewer, Square square) {
  const auto cuts = [&](const oracle::Wall& wall) {
    return wall.properties.sight.grade == Cover::total &&
           clip({wall.from, wall.to}, box_of(square).grown(-1));
  };
  const auto in_sight = [&](Square direction) {
    const Square next = square + direction;
    return squares_of(now.size).contains(next) && would_see(now, viewer, next);
  };
  return std::ranges::any_of(now.walls, cuts) && std::ranges::any_of(directions, in_sight);
}

/// Whether no wall hides the square's centre from the centre of one of the viewer's.
bool is_in_the_open(const Encounter& now, const Figure& viewer, Square square) {
  return std::ranges::any_of(viewer.squares(), [&](Square own) {
    const oracle::Line line{{centre_of(own), viewer.sheet.elevation}, {centre_of(square)}};
    return std::ranges::none_of(now.walls,
                                [&](const auto& wall) { return crossing(wall, line).has_value(); });
  });
}

/// Checks one square, and says why it shows.
std::string check_square(const Encounter& now, const Figure& viewer, Square square, char level) {
  if (viewer.is_senseless()) {
    REQUIRE(level == '.');
    return "senseless";
  }
  if (would_see(now, viewer, square)) {
    REQUIRE(level == level_due(now, viewer, square));
    return {level};
  }
  const bool by_blindsight = senses(viewer, Sense::blindsight, stranger_at(square));
  if (by_blindsight || is_within_5_ft(viewer, square)) {
    if (is_in_the_open(now, viewer, square)) REQUIRE(level != '.');
    if (level != '.') return by_blindsight ? "blindsight" : "within 5 ft";
  }
  if (level == '.') return "unseen";
  REQUIRE(has_a_near_side(now, viewer, square));
  return "near side";
}

void check_ground_in(Chance& chance, const protocol::SceneDraft& map, const Squares& region,
                     Variety& variety) {
  Evening evening{map, {{"watch-when-down", false}}};
  Director director{chance, evening.dm(), region};
  protocol::PlaceCreature hero;
  do {
    hero = director.placing();
    hero.details.side = Side::party;
    hero.details.veiled = false;
  } while (!evening.attempt(evening.dm(), hero));
  const std::string name = hero.details.name.value();
  const Tab& player = evening.join("Player", name);

  for (int turn = 1; turn <= 60; ++turn) {
    evening.attempt(evening.dm(), director.command());
    if (!evening.dm().has_token(name)) return;
    if (turn % 6 != 0) continue;
    const Encounter now = encounter_of(map, evening.dm());
    const Figure& viewer = *std::ranges::find(now.figures, name, &Figure::name);
    if (viewer.sheet.veiled) continue;
    INFO("turn ", turn, ", as ", name, "\n", describe(now));
    for (const Square square : squares_touching(region.box().grown(units(20_ft)), map.size)) {
      INFO("square ", square.x, ",", square.y);
      variety.add(check_square(now, viewer, square, player.level_at(square)));
    }
  }
}

TEST_CASE("on messy maps, a square is shown where an ordinary creature on it would be seen") {
  Variety variety;
  for (unsigned seed = 1; seed <= seeds(60); ++seed) {
    CAPTURE(seed);
    Chance chance{seed + 200'000};
    const protocol::SceneDraft map = messy_map(chance);
    check_ground_in(chance, map, squares_of(map.size), variety);
  }
  variety.check_has(
      {"b", "d", "g", "unseen", "senseless", "blindsight", "within 5 ft", "near side"});
}

TEST_CASE("on published maps, a square is shown where an ordinary creature on it would be seen" *
          doctest::skip(real_maps().empty())) {
  Variety variety;
  for (protocol::SceneDraft map : real_maps()) {
    for (unsigned seed = 1; seed <= seeds(1); ++seed) {
      INFO(map.name, ", seed ", seed);
      Chance chance{seed + 200'000 + static_cast<unsigned>(map.walls.size())};
      map.ambient = chance.up_to(Brightness::bright);
      check_ground_in(chance, map, busy_part(chance, map), variety);
    }
  }
  variety.check_has({"b", "d", "unseen", "near side"});
}

}  // namespace
}  // namespace earshot::test
