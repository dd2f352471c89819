#include <doctest/doctest.h>

#include "protocol/limits.hpp"
#include "tests/support/evening.hpp"

namespace earshot::test {
namespace {

using namespace protocol;

const Rectangle band{point(6, 0), point(9, 12)};

Handle lay(Evening& evening, const AreaDraft& area) {
  return evening.run(evening.dm(), PlaceArea{{}, *evening.dm().scene, area}).made.value();
}

/// The square's letter in `SightChunk::air`.
char air_at(const Tab& tab, Square square) {
  const auto chunk = tab.view.sight.find(key_of(chunk_of(square)));
  if (chunk == tab.view.sight.end() || !chunk->second.air) return '.';
  return chunk->second.air->at(index_in_chunk(square));
}

TEST_CASE("a player is sent the near face of a fog bank, and neither its shape nor its depth") {
  Evening evening{field()};
  Tab& ann = evening.hero("Ann", {2, 5});
  evening.place("Goblin", {12, 5});
  const Handle fog = lay(evening, {AreaKind::fog, band});
  CHECK(air_at(ann, {6, 5}) == 'f');
  CHECK(air_at(ann, {7, 5}) == '.');
  CHECK(ann.level_at({12, 5}) == '.');
  CHECK(ann.view.areas.empty());
  CHECK(ann.markers(MarkerKind::located) == std::vector<Square>{{12, 5}});

  SUBCASE("and sees the goblin again when the DM moves the fog away") {
    evening.run(evening.dm(), EditArea{{}, fog, {}, Circle{point(30, 5), 10_ft}});
    CHECK(ann.has_token("Goblin"));
    CHECK(air_at(ann, {6, 5}) == '.');
    evening.undo();
    CHECK_FALSE(ann.has_token("Goblin"));
  }
  SUBCASE("or removes it") {
    evening.run(evening.dm(), RemoveArea{{}, fog});
    CHECK(ann.level_at({12, 5}) == 'b');
  }
}

TEST_CASE("magical darkness is drawn as such, also for one who sees through it") {
  Evening evening{field()};
  Tab& ann = evening.hero("Ann", {2, 5}, {.senses = darkvision});
  Tab& bo = evening.hero("Bo", {2, 6}, {.senses = Senses{{Sense::devils_sight, 120_ft}}});
  lay(evening, {AreaKind::darkness, band});
  CHECK(air_at(ann, {6, 5}) == 'm');
  CHECK(ann.level_at({7, 5}) == '.');
  CHECK(air_at(bo, {7, 5}) == 'm');
  CHECK(bo.level_at({7, 5}) == 'b');
}

TEST_CASE("a bullseye lantern lights the way that its bearer last walked") {
  Evening evening{field(Brightness::dark)};
  Tab& ann = evening.hero("Ann", {20, 5}, {.light = "bullseye-lantern"});
  evening.walk(ann, "Ann", {21, 5});
  CHECK(ann.level_at({30, 5}) == 'b');
  CHECK(ann.level_at({12, 5}) == '.');
  evening.walk(ann, "Ann", {20, 5});
  CHECK(ann.level_at({30, 5}) == '.');
  CHECK(ann.level_at({12, 5}) == 'b');
}

TEST_CASE("a blinded character keeps the explored map, the floor nearby and what it hears") {
  Evening evening{field()};
  Tab& ann = evening.hero("Ann", {2, 5});
  evening.place("Goblin", {8, 5});
  evening.edit("Ann", {.conditions = Ids{"blinded"}});
  CHECK(ann.level_at({3, 5}) == 'n');
  CHECK(ann.level_at({4, 5}) == '.');
  CHECK(ann.has_explored({30, 5}));
  CHECK(ann.markers(MarkerKind::located) == std::vector<Square>{{8, 5}});
}

TEST_CASE("an area that makes no sense is refused, and none is added") {
  Evening evening{field()};
  const auto is_refused = [&](const AreaDraft& area) {
    return !evening.attempt(evening.dm(), PlaceArea{{}, *evening.dm().scene, area});
  };
  CHECK(is_refused({AreaKind::fog, Polygon{}}));
  CHECK(is_refused({AreaKind::fog, Polygon{std::vector<Point>(limits::corners_of_area + 1)}}));
  CHECK(is_refused({AreaKind::fog, Circle{point(5, 5), Feet{-5}}}));
  CHECK(is_refused({AreaKind::fog, Rectangle{{0, 0}, {2'000'000'000, 5}}}));
  CHECK(is_refused({AreaKind::mist, band, {}, 49_ft}));
  CHECK(is_refused({AreaKind::mist, band, {}, 151_ft}));
  CHECK(evening.dm().view.areas.empty());
}

}  // namespace
}  // namespace earshot::test
